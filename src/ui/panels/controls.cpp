#include "ui/panels/controls.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/actions/keys.hpp"
#include "ui/widgets/figures.hpp"

namespace chromalife::ui {
namespace {

/// Returns the value that the user has just given it, if any.
std::optional<Value> drawControl(const Parameter& row, const Value& value, const Tip& tip, float width) {
    const Domain& domain = row.domain;
    if (domain.kind == Domain::Kind::Flag) {
        if (bool on = get<bool>(value); toggle(row.label, on, tip, width)) return on;
    } else if (domain.kind == Domain::Kind::Colour) {
        std::uint32_t colour = coloursIn(toText(value)).at(0);
        if (colourWell(row.label, colour, tip, width)) return toText(std::span(&colour, 1));
    } else if (domain.kind == Domain::Kind::Whole) {
        auto number = static_cast<int>(get<double>(value));
        const Range range{static_cast<int>(domain.least), static_cast<int>(domain.most)};
        if (slider(row.label, number, range, fmt::format("{}{}", number, row.unit), tip, width)) return 1.0 * number;
    } else {
        const double span = domain.most - domain.least;
        auto share = static_cast<float>((get<double>(value) - domain.least) / span);
        const std::string shown = span == 1 ? percent(share) : fmt::format("{:.3g}{}", get<double>(value), row.unit);
        if (slider(row.label, share, shown, tip, width)) return domain.least + std::round(1e3 * share) / 1e3 * span;
    }
    return std::nullopt;
}

}  // namespace

Tip parameterTip(std::string_view name) {
    return {parameter(name).help, keysTurning(name)};
}

Tip actionTip(std::string_view name) {
    return {action(name)->help, action(name)->keys[0]};
}

void parameterControl(Host& host, std::string_view name, float width, std::optional<Tip> tip) {
    const Parameter& row = parameter(name);
    if (auto value = drawControl(row, row.get(host.session().setup()), tip.value_or(parameterTip(name)), width)) {
        host.send(app::command::Set{std::string(name), std::move(*value)});
    }
}

void parameterChoice(Host& host, std::string_view name, std::span<const Choice> choices) {
    const Parameter& row = parameter(name);
    const auto words = row.domain.choices;
    const auto present = std::ranges::find(words, toText(row.get(host.session().setup()))) - words.begin();
    if (const auto chosen = segments(choices, static_cast<int>(present))) {
        host.send(app::command::Set{std::string(name), std::string(words[*chosen])});
    }
}

float besidePin() {
    return shareOfLine(1) - px(kRowHeight + kGap);
}

void drawPin(Host& host, const char* pin, std::string_view what) {
    const bool pinned = host.session().pinned(pin);
    const std::string tip = pinned ? fmt::format("A new world keeps {}; unpin to roll again", what)
                                   : fmt::format("Pin {}, to be kept by each new world", what);
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + shareOfLine(1) - px(kRowHeight));
    ImGui::PushID(pin);
    if (iconButton(pinned ? Icon::PinFilled : Icon::Pin, {tip}, pinned ? Emphasis::Chosen : Emphasis::Quiet)) {
        host.send(app::command::SetPinned{pin, !pinned});
    }
    ImGui::PopID();
}

void pinnedSection(Host& host, std::string_view title, const char* pin, std::string_view what) {
    ImGui::Dummy({besidePin(), px(kRowHeight)});
    {
        const WithFont font(Font::Medium);
        drawText(lastItem(), title, colours::kMuted);
    }
    drawPin(host, pin, what);
}

void actionButton(Host& host, std::string_view name, const char* label, float width) {
    if (button(label, actionTip(name), width)) host.send(action(name));
}

void actionButton(Host& host, std::string_view name, Icon icon, Emphasis emphasis, float side) {
    if (iconButton(icon, actionTip(name), emphasis, side)) host.send(action(name));
}

}  // namespace chromalife::ui
