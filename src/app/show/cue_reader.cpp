#include "app/show/cue_reader.hpp"

#include <fmt/format.h>

#include "app/show/table_reader.hpp"
#include "core/error.hpp"
#include "core/rules/named_rules.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "library/library.hpp"
#include "platform/file_io.hpp"

namespace chromalife::app {
namespace {

constexpr std::size_t kLongestCueTitle = 100;
constexpr std::size_t kLongestCueDescription = 400;

struct CueDraft {
    const std::filesystem::path& folder;
    const PresetLibrary& presets;
    Cue cue;
    std::optional<Preset> preset;
    std::optional<double> fadeSeconds;
    std::string patternName;
};
using Node = const toml::node&;

void readPresetKey(CueDraft& draft, Node node) {
    const std::string given = textIn(node);
    const bool isPath = lowerCase(given).ends_with(".toml") || given.find('/') != std::string::npos;
    draft.preset = isPath ? readPreset(draft.folder / platform::pathFromUtf8(given)) : draft.presets.require(given);
}

void readPatternKey(CueDraft& draft, Node node) {
    const std::string given = textIn(node);
    const std::filesystem::path path = draft.folder / platform::pathFromUtf8(given);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored)) {
        draft.cue.pattern = platform::utf8(path);
        draft.patternName = platform::utf8(path.stem());
    } else if (const library::Entry* entry = library::find(given)) {
        draft.cue.pattern = entry->name;
        draft.patternName = entry->title;
    } else if (formats::looksLikeLink(given) || formats::looksLikeApgcode(given)) {
        draft.cue.pattern = given;
        draft.patternName = formats::looksLikeLink(given) ? "A link" : given;
    } else {
        throw InputError(fmt::format("{} is neither a built-in pattern nor a file in {}", inQuotes(given),
                                     platform::utf8(draft.folder)));
    }
}

void readRuleKey(CueDraft& draft, Node node) {
    GivenRule& rule = draft.cue.world.rule.emplace(GivenRule::read(textIn(node), draft.folder));
    rule.known = rule.find({.folder = draft.folder});
    if (const auto grid = rule.parts().grid) parseGridSuffix(*grid);
}

void readEdgesKey(CueDraft& draft, Node node) {
    draft.cue.world.edges = edgesNamed(lowerCase(textIn(node)));
    if (!draft.cue.world.edges)
        throw InputError("it must be one of wrap, dead, infinite, klein-bottle, cross-surface, sphere");
}

void readGlideKey(CueDraft& draft, Node node) {
    if (!node.is_table()) throw InputError("it must be a table, such as { cell-size = 3, turn = 20 }");
    for (const auto& [key, goal] : *node.as_table()) draft.cue.glide.add(usualKey(key.str()), valueOf(goal));
}

void readSlidersKey(CueDraft& draft, Node node) {
    if (!node.is_table()) throw InputError("it must be a table");
    for (const auto& [name, slider] : *node.as_table()) draft.cue.sliders.emplace(name.str(), valueOf(slider));
}

struct CueKey {
    std::string_view name;
    void (*read)(CueDraft& draft, Node node);
};

/// Any other key is a parameter.
// clang-format off
constexpr auto kCueKeys = std::to_array<CueKey>({
    {"seconds", [](CueDraft& to, Node node) { to.cue.seconds = numberIn(node, Cue::kShortestSeconds, Cue::kLongestSeconds); }},
    {"fade", [](CueDraft& to, Node node) { to.fadeSeconds = numberIn(node, 0, Cue::kLongestSeconds); }},
    {"hold", [](CueDraft& to, Node node) { to.cue.holdSeconds = numberIn(node, 0, Cue::kLongestSeconds); }},
    {"to", readGlideKey},
    {"title", [](CueDraft& to, Node node) { to.cue.title = formats::cleanText(textIn(node), kLongestCueTitle); }},
    {"description", [](CueDraft& to, Node node) { to.cue.description = formats::cleanText(textIn(node), kLongestCueDescription); }},
    {"label", [](CueDraft& to, Node node) { to.cue.label = textIn(node); }},
    {"preset", readPresetKey},
    {"pattern", readPatternKey},
    {"entry", [](CueDraft& to, Node node) { to.cue.entry = textIn(node); }},
    {"text", [](CueDraft& to, Node node) { to.cue.text = textIn(node); }},
    {"text-size", [](CueDraft& to, Node node) { to.cue.textSize = static_cast<int>(numberIn(node, 1, 4096)); }},
    {"fill", [](CueDraft& to, Node node) { to.cue.image.fill = numberIn(node, 0, 1); }},
    {"threshold", [](CueDraft& to, Node node) { to.cue.image.threshold = numberIn(node, 0, 1); }},
    {"invert", [](CueDraft& to, Node node) { to.cue.image.invert = flagIn(node); }},
    {"scale", [](CueDraft& to, Node node) { to.cue.image.scale = numberIn(node, 0.001, 64); }},
    {"rule", readRuleKey},
    {"size", [](CueDraft& to, Node node) { to.cue.world.size = sizeIn(node); }},
    {"resolution", [](CueDraft& to, Node node) { to.cue.resolution = sizeIn(node); }},
    {"edges", readEdgesKey},
    {"wrap", [](CueDraft& to, Node node) { to.cue.world.edges = flagIn(node) ? Edges::Wrap : Edges::Dead; }},
    {"shift", [](CueDraft& to, Node node) { to.cue.world.shift = pointIn(node); }},
    {"seed", [](CueDraft& to, Node node) { to.cue.world.seed = countIn(node); }},
    {"generations", [](CueDraft& to, Node node) { to.cue.generations = countIn(node); }},
    {"sliders", readSlidersKey},
});
// clang-format on

void readCueKey(CueDraft& draft, const std::string& key, Node node) {
    draft.cue.lines.emplace(key, lineOf(node));
    if (const auto own = std::ranges::find(kCueKeys, key, &CueKey::name); own != kCueKeys.end())
        return own->read(draft, node);
    const Parameter* row = findParameter(key);
    if (key == "repeat" || key == "shuffle" || key == "version")
        throw InputError("it is of the whole show, and must stand above the first [[cue]]");
    if (row == nullptr)
        throw InputError(
            "a cue has no such key; it takes seconds, fade, hold, to, preset, pattern, text, title, any world option "
            "and any parameter");
    if (!isOfPreset(*row) && key != "follow") throw InputError("it is a setting of the window, and no part of a cue");
    draft.cue.values.emplace(key, portableValue(*row, valueOf(node)));
}

/// What is wrong only beside another key.
void checkTogether(const CueDraft& draft) {
    const Cue& cue = draft.cue;
    const auto refuse = [&](std::string_view key, bool wrong, std::string_view why) {
        if (const auto line = cue.lines.find(key); wrong && line != cue.lines.end()) refuseKey(line->second, key, why);
    };
    refuse("text", cue.pattern.has_value(), "a cue has a text or a pattern, and not both");
    refuse("fade", draft.fadeSeconds > cue.seconds, fmt::format("it is longer than the cue's {} seconds", cue.seconds));
    refuse("entry", !cue.pattern, "the cue has no zip");
    refuse("text-size", !cue.text, "the cue has no text");
    for (const std::string_view key : {"fill", "shift"}) refuse(key, !cue.hasCells(), "the cue has no text or pattern");
    for (const std::string_view key : {"threshold", "invert", "scale"})
        refuse(key, !cue.pattern, "the cue has no image");
    for (const std::string_view key : {"soup", "density"})
        refuse(key, cue.hasCells(), "it is for a soup; `fill` is for a text or an image");
    refuse("generations", cue.generations > kMaxReplayGenerations,
           fmt::format("a cue can start at most {} generations in", withCommas(kMaxReplayGenerations)));
}

/// Gives it what it does not say itself.
void nameCue(CueDraft& draft) {
    Cue& cue = draft.cue;
    const Rule rule = cue.world.findRule();
    const NamedRule* named = findNamedRule(rule);
    const std::string usual = draft.preset       ? draft.preset->title
                              : named != nullptr ? std::string(named->title)
                                                 : toString(rule);
    for (std::string name : {cue.label, cue.title, cue.text.value_or(""), draft.patternName, usual}) {
        std::ranges::replace(name, '\n', ' ');
        cue.label = formats::cleanText(name, kLongestCueTitle);
        if (!cue.label.empty()) break;
    }
    if (cue.description.empty() && cue.label == usual)
        cue.description = draft.preset ? draft.preset->description : named != nullptr ? named->description : "";
}

void underlay(Cue& cue, Preset preset) {
    cue.preset = preset.name;
    if (!cue.world.rule && preset.rule) cue.world.rule = GivenRule{*preset.rule};
    if (!cue.values.contains("mode")) cue.sliders.merge(preset.sliders);
    if (cue.hasCells()) preset.values.erase("cell-size");  // It is fitted instead.
    cue.values = overlaid(std::move(preset.values), cue.values, cue.hasCells());
}

}  // namespace

Cue readCue(const toml::table& table, const std::filesystem::path& folder, const PresetLibrary& presets) {
    CueDraft draft{folder, presets};
    Cue& cue = draft.cue;
    cue.line = lineOf(table);
    cue.keys = tomlText(table);
    readKeys(table, "", [&](const std::string& key, Node node) { readCueKey(draft, key, node); });
    checkTogether(draft);
    cue.fadeSeconds = draft.fadeSeconds.value_or(std::min(Cue::kUsualFadeSeconds, cue.seconds / 2));
    nameCue(draft);
    if (draft.preset) underlay(cue, *draft.preset);
    return std::move(cue);
}

}  // namespace chromalife::app
