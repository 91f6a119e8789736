#include "ui/control/midi_orders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::ui {
namespace {

/// For a parameter of whose range only a part is of use in a show, or whose small values matter most.
struct KnobCurve {
    std::string_view parameter;
    double (*valueAt)(double position);
};

constexpr auto kKnobCurves = std::to_array<KnobCurve>({
    {"cell-size", [](double position) { return std::pow(64, position); }},
    // Up is faster: from one generation a second to a thousand.
    {"interval", [](double position) { return std::pow(1000, 1 - position); }},
    {"turn", [](double position) { return 360 * position - 180; }},
    {"mutation", [](double position) { return std::pow(position, 3); }},
});

/// The values of a target that has few, in order. None for any other.
std::vector<Value> stepsOf(const Domain& domain) {
    if (domain.kind == Domain::Kind::Flag) return {false, true};
    std::vector<Value> steps;
    const auto addNames = [&](const auto& items) {
        for (const auto& item : items) steps.emplace_back(std::string(item.name));
    };
    if (domain.topic == "modes") addNames(modes());
    if (domain.topic == "looks") addNames(Catalogue<render::Look>::builtIn());
    if (domain.topic == "palettes") addNames(Catalogue<render::Palette>::builtIn());
    if (domain.kind == Domain::Kind::Choice && !domain.unset.empty()) steps.emplace_back(std::string(domain.unset));
    for (const std::string_view choice : domain.choices) steps.emplace_back(std::string(choice));
    return steps;
}

/// From black to white.
Value greyAt(double position) {
    const std::uint32_t grey = 0x010101U * static_cast<std::uint32_t>(std::lround(255 * position));
    return toText(std::span(&grey, 1));
}

Value knobValue(const RemoteTarget& target, double position) {
    const Domain& domain = target.domain;
    if (const std::vector<Value> steps = stepsOf(domain); !steps.empty())
        return steps[std::min(static_cast<std::size_t>(position * steps.size()), steps.size() - 1)];
    if (position == 0 && !domain.unset.empty()) return std::string(domain.unset);
    if (domain.kind == Domain::Kind::Colour) return greyAt(position);
    const auto curve = std::ranges::find(kKnobCurves, target.name, &KnobCurve::parameter);
    const double number =
        curve != kKnobCurves.end() ? curve->valueAt(position) : std::lerp(domain.least, domain.most, position);
    return domain.kind == Domain::Kind::Whole ? std::round(number) : number;
}

}  // namespace

bool suitsKnob(const RemoteTarget& target) {
    return target.domain.kind != Domain::Kind::Place && target.domain.kind != Domain::Kind::Colours;
}

void requireBindable(std::string_view name) {
    const bool ofShader = name.find('.') != std::string_view::npos;
    if (!ofShader && !suitsKnob(requireTarget(remoteTargets(nullptr), name)))
        throw InputError(fmt::format("{} is more than one knob can set", inQuotes(name)));
}

std::optional<RemoteOrder> orderOf(const remote::MidiEvent& event, double before, const RemoteTarget& target) {
    const bool pad = event.control.isPad();
    if (target.action == nullptr && (!pad || stepsOf(target.domain).empty()))
        return orderToSet(target, knobValue(target, event.position));
    // A knob fires as it passes its middle. Some buttons send the top of the range at each press, and nothing between.
    const bool pressed =
        pad ? event.position > 0 : event.position >= 0.5 && (before < 0.5 || (before == 1 && event.position == 1));
    return pressed ? std::optional(orderToPress(target)) : std::nullopt;
}

Value valueAfter(const RemoteTarget& target, const Value& present) {
    const std::vector<Value> steps = stepsOf(target.domain);
    const auto next = static_cast<std::size_t>(std::ranges::find(steps, present) - steps.begin()) + 1;
    return steps.at(next < steps.size() ? next : 0);
}

}  // namespace chromalife::ui
