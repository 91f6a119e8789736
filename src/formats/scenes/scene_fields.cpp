#include "formats/scenes/scene_fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <type_traits>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/expansion.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/cell_states.hpp"
#include "formats/patterns/notes.hpp"
#include "formats/rules/rule_finder.hpp"
#include "formats/scanning.hpp"
#include "formats/scenes/packing.hpp"
#include "formats/scenes/scene_cells.hpp"
#include "formats/scenes/scene_checks.hpp"
#include "formats/scenes/scene_tree.hpp"

namespace chromalife::formats {
namespace {

using Comments = decltype(Notes::comments);
using Changes = decltype(View::changes);

/// A scene without its optional parts and its cells. The values here are what a missing field means, in every later
/// release too, so they are spelled out and do not follow the program's own defaults.
struct Settings {
    std::string name;
    Rule rule{BlockRule::counting({.birth = 0b1000, .survival = 0b1100})};
    Grid grid{.edges = Edges::Infinite};
    std::uint64_t generation = 0;
    std::uint64_t seed = 1;
    ColourSettings colour{
        .mode = Mode::Monochrome, .persistence = true, .mutation = 0, .spectrum = true, .repaints = 0};
    bool isSoup = false;
    Soup soup{.density = 0.45, .shape = SoupShape::Uniform};
    bool hasView = false;
    View view{.centreX = 0, .centreY = 0, .cellSize = 4, .intervalMs = 25, .gridLines = false};
    Notes notes;
};

/// Calls visit(name, letter, value) for each setting. Those that decide other defaults or other fields come first.
/// A reader passes over an unknown field of the view, which is named "view.…" and has a capital letter. 'z' ends a
/// link.
template <typename Visit>
void forEachSetting(Settings& settings, Visit visit) {
    visit("name", "n", settings.name);
    visit("rule", "r", settings.rule);
    visit("grid", "g", settings.grid);
    visit("generation", "t", settings.generation);
    visit("seed", "s", settings.seed);
    visit("soup", "o", settings.isSoup);
    if (settings.isSoup) {
        visit("soup.width", "w", settings.soup.size.width);
        visit("soup.height", "h", settings.soup.size.height);
        visit("soup.density", "d", settings.soup.density);
    }
    ColourSettings& colour = settings.colour;
    visit("colour.mode", "m", colour.mode);
    visit("colour.persistence", "p", colour.persistence);
    visit("colour.mutation", "u", colour.mutation);
    visit("colour.spectrum", "e", colour.spectrum);
    visit("colour.repaints", "a", colour.repaints);
    visit("colour.hue", "1h", colour.numbers.hue);
    visit("colour.repeats", "1r", colour.numbers.repeats);
    visit("colour.mirrored", "1m", colour.numbers.mirrored);
    visit("colour.vertical", "1v", colour.numbers.vertical);
    visit("colour.density-span", "1d", colour.numbers.densitySpan);
    visit("colour.density-radius", "1a", colour.numbers.densityRadius);
    visit("colour.density-full", "1f", colour.numbers.densityFull);
    visit("colour.sweep", "1s", colour.numbers.sweep);
    visit("colour.age-span", "1g", colour.numbers.ageSpan);
    visit("colour.age-steps", "1t", colour.numbers.ageSteps);
    visit("view", "v", settings.hasView);
    if (settings.hasView) {
        visit("view.x", "X", settings.view.centreX);
        visit("view.y", "Y", settings.view.centreY);
        visit("view.cell-size", "Z", settings.view.cellSize);
        visit("view.interval-ms", "I", settings.view.intervalMs);
        visit("view.palette", "P", settings.view.palette);
        visit("view.look", "L", settings.view.look);
        visit("view.grid-lines", "G", settings.view.gridLines);
    }
}

/// The same for the fields that a file too leaves out when they are empty, 0 or uniform. Notes are keyed as part of the
/// view so that a release which does not know them passes over them, but they count with or without a view.
template <typename Visit>
void forEachRareSetting(Settings& settings, Visit visit) {
    if (settings.isSoup) visit("soup.shape", "f", settings.soup.shape);
    if (settings.hasView) {
        visit("view.changes", "D", settings.view.changes);
        visit("view.turn", "R", settings.view.turn);
        visit("view.tilt", "T", settings.view.tilt);
        visit("view.depth", "N", settings.view.depth);
    }
    visit("view.author", "A", settings.notes.author);
    visit("view.comments", "C", settings.notes.comments);
}

Settings defaultsFor(std::uint64_t seed, const Grid& grid) {
    Settings defaults;
    defaults.colour.numbers = rollNumbers(seed);
    defaults.soup.size = grid.size;
    return defaults;
}

std::string toText(const Comments& comments) {
    std::string text;
    for (const std::string& line : comments) text.append(line) += '\n';
    return text;
}

std::string toText(const Changes& changes) {
    std::string text;
    for (const auto& [name, value] : changes)
        text += fmt::format("{}={}\n", name, cleanText(value, 2 * kMaxViewChangeBytes));
    return text;
}

/// Stops one past `most`, which is enough for a later check to refuse.
std::vector<std::string> linesOf(std::string_view text, std::size_t most) {
    std::vector<std::string> all;
    Lines lines(text);
    for (auto line = lines.next(); line && all.size() <= most; line = lines.next()) all.emplace_back(*line);
    return all;
}

std::optional<Changes> changesIn(std::string_view text) {
    Changes changes;
    for (const std::string& line : linesOf(text, kMaxViewChanges)) {
        std::string_view value = line;
        const std::string_view name = takeUntil(value, "=");
        if (name.empty() || !takePrefix(value, "=")) return std::nullopt;
        if (!changes.emplace(name, cleanText(value, 2 * kMaxViewChangeBytes)).second) return std::nullopt;
    }
    return changes;
}

template <typename Value>
std::string toText(const Value& value) {
    if constexpr (std::is_same_v<Value, Rule>) {
        return toString(value);
    } else if constexpr (std::is_same_v<Value, Grid>) {
        return value.edges != Edges::Infinite ? gridSuffix(value).substr(1) : "infinite";
    } else if constexpr (std::is_same_v<Value, ColourMode>) {
        return std::string(infoOf(value.portable()).name);
    } else if constexpr (std::is_same_v<Value, SoupShape>) {
        return std::string(infoOf(value).name);
    } else if constexpr (std::is_same_v<Value, bool>) {
        return value ? "1" : "0";
    } else {
        return fmt::format("{}", value);  // For a double, the shortest text that reads back exactly.
    }
}

template <typename Value>
std::optional<Value> fromText(std::string_view text) {
    if constexpr (std::is_same_v<Value, Grid>) {
        return text == "infinite" ? Grid{} : parseGridSuffix(cleanText(text, kMaxCommentBytes));
    } else if constexpr (std::is_same_v<Value, ColourMode>) {
        if (const auto mode = modeNamed(text)) return *mode;
        throw InputError(fmt::format("the colour mode {} needs a newer Chromalife", excerpt(text)));
    } else if constexpr (std::is_same_v<Value, SoupShape>) {
        if (const auto shape = soupShapeNamed(text)) return *shape;
        throw InputError(fmt::format("the shape of soup {} needs a newer Chromalife", excerpt(text)));
    } else if constexpr (std::is_same_v<Value, bool>) {
        return text == "0" || text == "1" ? std::optional(text == "1") : std::nullopt;
    } else if constexpr (std::is_same_v<Value, double>) {
        return parseDouble(text);
    } else if constexpr (std::is_same_v<Value, Comments>) {
        return cleanNotes({.comments = linesOf(text, kMaxComments)}).comments;
    } else if constexpr (std::is_same_v<Value, Changes>) {
        return changesIn(text);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return cleanText(text, kMaxNameBytes);
    } else {
        return parseInteger<Value>(text);
    }
}

Scene sceneOf(const Settings& settings) {
    return {.name = settings.name,
            .grid = settings.grid,
            .laws = {settings.rule, settings.colour, settings.seed},
            .generation = settings.generation,
            .soup = settings.isSoup ? std::optional(settings.soup) : std::nullopt,
            .view = settings.hasView ? std::optional(settings.view) : std::nullopt,
            .notes = settings.notes};
}

Settings settingsOf(const Scene& scene) {
    Settings settings{cleanText(scene.name, kMaxNameBytes),
                      scene.laws.rule,
                      scene.grid,
                      scene.generation,
                      scene.laws.seed,
                      scene.laws.colour,
                      scene.soup.has_value(),
                      scene.soup.value_or(Soup{}),
                      scene.view.has_value(),
                      scene.view.value_or(View{}),
                      cleanNotes(scene.notes)};
    // A camera that has strayed is no reason to refuse to save.
    for (double* centre : {&settings.view.centreX, &settings.view.centreY})
        *centre = std::clamp(*centre, -kViewReach, kViewReach);
    return settings;
}

std::string_view nameOf(Container container) {
    return container == Container::File ? "scene" : "link";
}

std::string keyFor(Container container, std::string_view name, std::string_view letter) {
    return std::string(container == Container::File ? name : letter);
}

/// Hands out each field once, so that what is left at the end is unknown.
class FieldReader {
public:
    FieldReader(const std::vector<Field>& fields, Container container) : container_(container) {
        for (const Field& field : fields) {
            if (!unread_.emplace(field.key, field.value).second) refuse(field.key, "is there twice");
        }
    }

    std::optional<std::string_view> take(std::string_view name, std::string_view letter) {
        const auto field = unread_.extract(keyFor(container_, name, letter));
        return field ? std::optional(field.mapped()) : std::nullopt;
    }

    template <typename Value>
    void read(std::string_view name, std::string_view letter, Value& value) {
        const auto encoded = take(name, letter);
        if (!encoded) return;
        const auto text = percentDecoded(*encoded);
        const auto parsed = text ? parse<Value>(*text) : std::nullopt;
        if (!parsed) refuse(name, "cannot be " + excerpt(*encoded));
        value = *parsed;
    }

    void refuseUnknown() const {
        for (const auto& [key, value] : unread_) {
            const bool ofView = container_ == Container::File ? key.starts_with("view.") : key != lowerCase(key);
            if (!ofView) refuse(key, "needs a newer Chromalife");
        }
    }

private:
    template <typename Value>
    std::optional<Value> parse(std::string_view text) {
        if constexpr (std::is_same_v<Value, Rule>) {
            const auto table = take("table", "l");
            if (!table) return parseRule(cleanRule(text));
            const Rule rule = ruleInText(unpacked(*table));
            return toString(rule) == text ? std::optional(rule) : std::nullopt;
        } else {
            return fromText<Value>(text);
        }
    }

    [[noreturn]] void refuse(std::string_view key, std::string_view fault) const {
        throw InputError(fmt::format("the {}'s field {} {}", nameOf(container_), excerpt(key), fault));
    }

    Container container_;
    std::map<std::string_view, std::string_view> unread_;
};

}  // namespace

std::vector<Field> fieldsOf(const Scene& scene, Container container) {
    if (scene.view) checkChanges(scene.view->changes);
    Settings settings = settingsOf(scene);
    Settings defaults = defaultsFor(scene.laws.seed, scene.grid);
    defaults.isSoup = defaults.hasView = true;
    std::map<std::string_view, std::string> defaultTexts{{"soup", "0"}, {"view", "0"}};
    forEachSetting(defaults, [&](std::string_view name, std::string_view /*letter*/, const auto& value) {
        defaultTexts.emplace(name, toText(value));
    });

    std::vector<Field> fields;
    forEachSetting(settings, [&](std::string_view name, std::string_view letter, const auto& value) {
        const std::string text = toText(value);
        if (container == Container::Link && text == defaultTexts[name]) return;
        fields.push_back({keyFor(container, name, letter), percentEncoded(text)});
    });
    forEachRareSetting(settings, [&]<typename Value>(std::string_view name, std::string_view letter, Value& value) {
        if (value != Value{}) fields.push_back({keyFor(container, name, letter), percentEncoded(toText(value))});
    });
    // A built-in table too, so that the world is the same whatever later becomes of that.
    if (const RuleTable* table = scene.laws.rule.table(); table != nullptr && !table->text.empty())
        fields.push_back({keyFor(container, "table", "l"), packed(table->text)});
    // Reading the settings back is the surest way to refuse exactly what a reader would.
    sceneFromFields(fields, container);
    checkCellsFit(scene);
    if (scene.tree && !scene.tree->empty()) fields.push_back({keyFor(container, "tree", "b"), packTree(*scene.tree)});
    if (scene.cells.empty()) return fields;

    fields.push_back({keyFor(container, "cells", "c"), packCells(scene.cells)});
    if (scene.cells.coloured()) fields.push_back({keyFor(container, "colours", "k"), packColours(scene.cells)});
    if (scene.cells.hasStates()) fields.push_back({keyFor(container, "states", "q"), packStates(scene.cells)});
    return fields;
}

Scene sceneFromFields(const std::vector<Field>& fields, Container container) {
    const auto readOver = [&](Settings settings, FieldReader& reader) {
        const auto read = [&](std::string_view name, std::string_view letter, auto& value) {
            reader.read(name, letter, value);
        };
        forEachSetting(settings, read);
        forEachRareSetting(settings, read);
        return settings;
    };
    // Some defaults follow from the seed and the grid, so those are read first.
    FieldReader preview(fields, container);
    const Settings first = readOver({}, preview);
    FieldReader reader(fields, container);
    Scene scene = sceneOf(readOver(defaultsFor(first.seed, first.grid), reader));

    const auto cells = reader.take("cells", "c");
    const auto colours = reader.take("colours", "k");
    const auto states = reader.take("states", "q");
    const auto tree = reader.take("tree", "b");
    reader.refuseUnknown();
    checkSettings(scene);
    if (cells || colours || states) scene.cells = unpackCells(cells.value_or(""), colours, states);
    if (tree) scene.tree = unpackTree(*tree);
    checkCellsFit(scene);
    expandSmallTree(scene);
    return scene;
}

void checkSceneVersion(std::string_view version, Container container) {
    const auto number = parseCoordinate(version);
    if (!number || *number < 1)
        throw InputError(fmt::format("the {} is damaged: it has no format version", nameOf(container)));
    if (*number > kSceneVersion) {
        throw InputError(
            fmt::format("the {} has format version {}, and needs a newer Chromalife: this one reads up to version {}",
                        nameOf(container), *number, kSceneVersion));
    }
}

}  // namespace chromalife::formats
