#include "ui/control/remote_targets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/shader_folder.hpp"

namespace chromalife::ui {
namespace {

// Left out on purpose: files, the clipboard, dialogs and cards, the window and its overlay, the console and quitting;
// placing by nudges and phases; and undo and redo, since any change after an undo loses what was undone.
// clang-format off
constexpr auto kLightRemoteActions = std::to_array<std::string_view>({
    "pause", "faster", "slower", "step-back", "step", "sparks", "hold-cue", "stop-show",
    "toggle-persistence", "toggle-mutation", "new-colours",
    "fit", "toggle-grid-lines", "toggle-depth", "toggle-drift",
    "turn-left", "turn-right", "tilt-back", "tilt-forward", "level-camera",
    "orbit-tool", "draw-tool", "erase-tool", "select-tool", "text-tool", "shrink-brush", "grow-brush",
    "let-go"});
constexpr auto kHeavyRemoteActions = std::to_array<std::string_view>({
    "new-world", "previous-preset", "next-preset", "leave-preset", "play-show", "previous-cue", "next-cue",
    "shrink-cells", "grow-cells", "toggle-wrap", "clear", "select-all", "clear-selection", "fill-selection",
    "rotate", "rotate-back", "flip-across", "flip-down"});
// clang-format on

/// Any other kind of name might be that of a file.
constexpr auto kRemoteTopics = std::to_array<std::string_view>({"modes", "looks", "palettes"});
/// In bytes. The longest that means anything is a gradient.
constexpr std::size_t kLongestRemoteText = 256;

}  // namespace

std::vector<RemoteTarget> remoteTargets(const CustomMode* mode) {
    std::vector<RemoteTarget> targets;
    for (const Parameter& row : parameters()) {
        if (row.domain.kind != Domain::Kind::Name || std::ranges::count(kRemoteTopics, row.domain.topic) > 0)
            targets.push_back({std::string(row.name), std::string(row.help), nullptr, row.domain});
    }
    if (mode != nullptr) {
        for (const CustomMode::Slider& slider : mode->sliders)
            targets.push_back({mode->name + '.' + slider.name, slider.description, nullptr, domainOf(slider)});
    }
    for (const Action& row : actions()) {
        const bool heavy = std::ranges::count(kHeavyRemoteActions, row.name) > 0;
        if (heavy || std::ranges::count(kLightRemoteActions, row.name) > 0)
            targets.push_back({std::string(row.name), std::string(row.help), &row, {}, heavy});
    }
    return targets;
}

const RemoteTarget& requireTarget(const std::vector<RemoteTarget>& targets, std::string_view name) {
    if (const auto named = std::ranges::find(targets, name, &RemoteTarget::name); named != targets.end()) return *named;
    if (findParameter(name) != nullptr || std::ranges::count(actions(), name, &Action::name) > 0)
        throw InputError(fmt::format("{} is not open to remote control", inQuotes(name)));
    const std::string ending = fmt::format(".{}", name);
    for (const RemoteTarget& target : targets) {
        if (target.name.ends_with(ending)) return target;
    }
    throw InputError(fmt::format("there is no parameter or action {}", inQuotes(name)));
}

RemoteOrder orderToSet(const RemoteTarget& target, const Value& value) {
    try {
        const auto* text = std::get_if<std::string>(&value);
        if (text != nullptr && text->size() > kLongestRemoteText)
            throw InputError(fmt::format("the text is over {} bytes long", kLongestRemoteText));
        Value checked = target.domain.checked(value);
        if (target.domain.topic == "modes" && !modeNamed(toText(checked)))
            throw InputError(fmt::format("{} is not a built-in mode", inQuotes(toText(checked))));
        return {target.name, std::move(checked)};
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", target.name, error.what()));
    }
}

}  // namespace chromalife::ui
