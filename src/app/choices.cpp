#include "app/choices.hpp"

namespace chromalife::app {

Choices Choices::of(Rule rule, const Values& values, const Collection& collection) {
    Choices choices;
    choices.rule = std::move(rule);
    return choices.with(values, collection);
}

Choices Choices::with(const Values& values, const Collection& collection) const {
    Choices choices = *this;
    Values others;
    for (const auto& [name, value] : values) {
        const Parameter& row = parameter(name);
        if (name == "mode") {
            choices.colourPins.mode = modeNamed(toText(value));
        } else {
            (row.coloursCells() ? choices.colourPins.values : others).insert_or_assign(name, value);
        }
        choices.palettePinned = choices.palettePinned || row.group == Parameter::Group::Palette;
    }
    applyValues(choices.setup, others, collection);
    return choices;
}

}  // namespace chromalife::app
