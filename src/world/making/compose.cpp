#include "world/making/compose.hpp"

#include <fmt/core.h>

#include "core/advice.hpp"
#include "core/placement.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/rule_description.hpp"
#include "core/text.hpp"
#include "formats/expansion.hpp"
#include "world/making/scripted_view.hpp"
#include "world/making/suited_soups.hpp"
#include "world/parameters/parameters.hpp"

namespace chromalife {
namespace {

struct RuleAndGrid {
    Rule rule;
    std::optional<Grid> grid;
};

/// The option stands in for the file's rule, which may be one that we do not run. The file's grid stays, unless the
/// options give another.
RuleAndGrid chooseRule(std::string_view fileRule, const WorldOptions& options, const formats::RuleContext& context) {
    const RuleText inFile = splitRuleText(fileRule);
    RuleAndGrid chosen;
    if (options.rule) {
        const RuleText given = options.rule->parts();
        chosen.rule = options.findRule(context);
        if (given.grid) chosen.grid = parseGridSuffix(*given.grid);
    } else if (!inFile.rule.empty()) {
        try {
            chosen.rule = formats::findRule(inFile.rule, context);
        } catch (const InputError& error) {
            rethrowAdvising(error, "the cells can be loaded under another rule (--rule)");
        }
    }
    if (chosen.grid || !inFile.grid) return chosen;
    try {
        chosen.grid = parseGridSuffix(*inFile.grid);
    } catch (const InputError&) {
        if (!options.size && !options.edges) throw;
    }
    return chosen;
}

Grid chooseGrid(const WorldOptions& options, const std::optional<Grid>& own, Edges usualEdges, Size usualSize) {
    if (own && !options.size && options.edges.value_or(own->edges) == own->edges) return *own;
    const bool ownHasEdges = own && own->edges != Edges::Infinite;
    const Edges edges = options.edges.value_or(ownHasEdges ? own->edges : options.size ? Edges::Wrap : usualEdges);
    if (edges == Edges::Infinite) return {};
    const Size size = options.size.value_or(own && own->finite() ? own->size : usualSize);
    checkGridSize(size);
    return (ownHasEdges && own->edges == edges ? *own : Grid{edges}).resized(size);
}

/// A finite grid for cells that were given none: it holds them with room to grow.
Size roomyGridFor(const Rect& bounds, Point shift) {
    const auto side = [](std::int64_t first, std::int64_t length) {
        const std::int64_t reach = std::max(std::abs(first), std::abs(first + length));
        return static_cast<int>(std::clamp<std::int64_t>(2 * reach + 512, 1024, kMaxGridSide));
    };
    return {side(std::int64_t{bounds.left} + shift.x, bounds.width),
            side(std::int64_t{bounds.top} + shift.y, bounds.height)};
}

void warnOfLackingStates(Composition& result, Population dropped) {
    if (dropped == 0) return;
    result.warnings.push_back(
        fmt::format("{} of the cells are in states that the rule {} lacks, and were left out; "
                    "a rule with more states would keep them",
                    withCommas(dropped), toString(result.scene.laws.rule)));
}

/// For cells, and any tree of the scene, that were made for another rule than the scene's.
void takeOverCells(Composition& result, CellMap& cells, StateMeaning from) {
    std::optional<Quadtree>& tree = result.scene.tree;
    const Rule& rule = result.scene.laws.rule;
    if (auto warning = tree ? translateStates(*tree, from, rule) : translateStates(cells, from, rule))
        result.warnings.push_back(*std::move(warning));
}

/// A rule with colours of its own shows them, and States is no mode to keep for a rule that has none.
void suitModeToRule(Laws& laws, const WorldDefaults& defaults) {
    if (!defaults.statesForTables) return;
    if (laws.rule.hasMarks() ? defaults.statesForMarks : laws.rule.table() != nullptr) {
        laws.colour.mode = Mode::States;
    } else if (laws.colour.mode == Mode::States) {
        laws.colour.mode = Mode::BlendWheel;
    }
}

void placeCells(Composition& result, CellMap cells, std::optional<Size> box, Point shift) {
    const std::uint64_t population = cells.population();
    cells.dropStatesFrom(result.scene.laws.rule.states);
    warnOfLackingStates(result, population - cells.population());
    Placement placed = place(std::move(cells), box, result.scene.grid, shift);
    result.scene.cells = std::move(placed.cells);
    if (placed.warning) result.warnings.push_back(*placed.warning);
    result.advice = std::move(placed.advice);
}

/// A soup that was saved as a tree is no better off there than any other soup.
bool repetitive(const Quadtree& tree) {
    return 4 * Population{tree.bytes()} < tree.tiles() * sizeof(CellMap::Rows) || !formats::expandable(tree);
}

/// Leaves the scene its tree if HashLife can run it, and else gives it cells. The laws and the grid are settled.
void placeTree(Composition& result, const WorldOptions& options, const WorldDefaults& defaults) {
    Scene& scene = result.scene;
    const Quadtree tree = scene.tree.value().withStatesBelow(scene.laws.rule.states);
    warnOfLackingStates(result, std::exchange(scene.tree, tree)->population() - tree.population());

    Laws laws = scene.laws;
    if (!options.colour.mode) laws.colour = withoutStoredColour(laws.colour);
    const bool runs = leaperFor(scene.grid, laws) != nullptr && options.shift == Point{};
    if (runs && (defaults.engine == nullptr || defaults.engine->keepsTree) && repetitive(tree)) {
        result.modeGaveWay = std::exchange(scene.laws, laws) != laws;
        if (result.modeGaveWay)
            result.warnings.emplace_back(
                "opened in Density: a pattern this large runs on HashLife, which cannot inherit colour");
        return;
    }
    scene.tree.reset();
    try {
        placeCells(result, formats::expanded(tree), std::nullopt, options.shift);
    } catch (const InputError& error) {
        if (formats::expandable(tree)) throw;
        throw InputError(fmt::format(
            "the pattern is too large for any engine but HashLife: {}; HashLife runs it unshifted on the infinite "
            "plane, under a 3x3 rule, in Monochrome, Density or States",
            error.what()));
    }
}

/// A name brings the density that shows its rule off. Life-like rules keep the default, on which scripts depend.
double usualDensity(const WorldOptions& options, const Rule& rule) {
    const bool named = options.rule && findNamedRule(options.rule->parts().rule) != nullptr;
    return named && kindOf(rule) != RuleKind::LifeLike ? suitedDensity(rule, options.soup.value_or(SoupShape::Uniform))
                                                       : kDefaultSoupDensity;
}

void composeSoup(Composition& result, const WorldOptions& options, const Soup& usual, const std::optional<Grid>& own) {
    Scene& scene = result.scene;
    scene.grid = chooseGrid(options, own, Edges::Wrap, usual.size);
    const Size sides = scene.grid.size;
    const Size wanted = options.size.value_or(usual.size);
    scene.soup = Soup{{sides.width > 0 ? sides.width : wanted.width, sides.height > 0 ? sides.height : wanted.height},
                      options.density.value_or(usual.density),
                      options.soup.value_or(usual.shape)};
    checkGridSize(scene.soup->size);
    const bool isShare = scene.soup->density >= 0 && scene.soup->density <= 1;
    if (!isShare) throw InputError(fmt::format("the density is {}, but must be from 0 to 1", scene.soup->density));
    if (options.shift != Point{}) result.warnings.emplace_back("--shift moves a pattern, and does nothing to a soup");
}

void composePattern(Composition& result, Pattern pattern, const WorldOptions& options,
                    const formats::RuleContext& context) {
    const RuleAndGrid chosen = chooseRule(pattern.rule, options, context);
    const Rect bounds = pattern.tree ? narrowed(pattern.tree->bounds()) : pattern.cells.bounds();
    // On a grid of our own choosing, a header that gives too small a size must not send the pattern to the corner.
    if (pattern.box && !options.size && !(chosen.grid && chosen.grid->edges != Edges::Infinite)) {
        pattern.box = Size{bounds.right(), bounds.bottom()};
    }
    const Rect centred = pattern.box ? bounds.moved(Rect::centred(*pattern.box).corner()) : bounds;
    result.scene.laws.rule = chosen.rule;
    result.scene.grid = chooseGrid(options, chosen.grid, Edges::Infinite, roomyGridFor(centred, options.shift));
    result.scene.generation = pattern.generation;
    result.scene.tree = std::move(pattern.tree);
    result.scene.notes = {std::move(pattern.author), std::move(pattern.comments)};
    result.warnings = std::move(pattern.warnings);
    if (options.rule) takeOverCells(result, pattern.cells, meaningOfRuleNamed(pattern.rule));
    placeCells(result, std::move(pattern.cells), pattern.box, options.shift);
}

void composeStored(Composition& result, Scene stored, const WorldOptions& options,
                   const formats::RuleContext& context) {
    Scene& scene = result.scene;
    scene = std::move(stored);
    std::optional<Grid> own = scene.grid;
    if (options.rule) {
        const RuleAndGrid chosen = chooseRule("", options, context);
        takeOverCells(result, scene.cells, meaningOf(std::exchange(scene.laws.rule, chosen.rule)));
        if (chosen.grid) own = chosen.grid;
    }
    if (scene.soup) {
        composeSoup(result, options, Soup{*scene.soup}, own);
        return;
    }
    if (options.colour.mode && repaintsOnSwitch(scene.laws.colour.mode, *options.colour.mode)) {
        scene.cells.dropColours();
        ++scene.laws.colour.repaints;
    }
    scene.grid = chooseGrid(options, own, Edges::Infinite, roomyGridFor(narrowed(scene.bounds()), options.shift));
    placeCells(result, std::move(scene.cells), std::nullopt, options.shift);
}

}  // namespace

ColourSettings ColourChoices::appliedTo(const ColourSettings& settings) const {
    Setup setup{.colour = settings};
    setup.colour.mode = mode.value_or(settings.mode);
    applyValues(setup, values);
    return setup.colour;
}

WorldDefaults headlessDefaults(const WorldOptions& options, Mode mode) {
    WorldDefaults defaults;
    // A command that shows nothing reports the same of a pattern with marks as without.
    defaults.statesForMarks = mode != Mode::Monochrome;
    defaults.colour = {.mode = mode, .numbers = rollNumbers(options.seed.value_or(defaults.seed))};
    return defaults;
}

ColourSettings withoutStoredColour(ColourSettings settings) {
    if (settings.storesColour()) settings.mode = Mode::Density;
    return settings;
}

bool repaintsOnSwitch(const ColourMode& from, const ColourMode& to) {
    return from != to && infoOf(to).storesColour && (!infoOf(from).storesColour || to == Mode::Random);
}

Composition composeScene(std::optional<Source> source, const WorldOptions& options, const WorldDefaults& defaults) {
    Composition result;
    Scene& scene = result.scene;
    scene.laws = {.colour = defaults.colour, .seed = defaults.seed};
    const ScriptedView script(source);
    const bool takesDefaultColour = !source || std::holds_alternative<Pattern>(source->document.content);
    const formats::RuleContext context = source ? ruleContextOf(*source) : formats::RuleContext{};
    if (!source) {
        const RuleAndGrid chosen = chooseRule("", options, context);
        scene.laws.rule = chosen.rule;
        composeSoup(result, options, {defaults.soupSize, usualDensity(options, chosen.rule)}, chosen.grid);
    } else if (auto* pattern = std::get_if<Pattern>(&source->document.content)) {
        composePattern(result, std::move(*pattern), options, context);
    } else {
        composeStored(result, std::get<Scene>(std::move(source->document.content)), options, context);
    }
    if (options.density && !scene.soup)
        result.warnings.emplace_back("--density is for a soup, and does nothing to a pattern");
    if (options.soup && !scene.soup)
        result.warnings.emplace_back("--soup shapes a soup, and does nothing to a pattern");
    if (source) {
        scene.name = std::move(source->title);
        std::ranges::move(source->document.warnings, std::back_inserter(result.warnings));
    }
    if (takesDefaultColour && !scene.cells.coloured()) suitModeToRule(scene.laws, defaults);
    if (takesDefaultColour && defaults.engine != nullptr && defaults.engine->runs(scene.grid, {scene.laws.rule}) &&
        !defaults.engine->inheritsColour()) {
        scene.laws.colour = withoutStoredColour(scene.laws.colour);
    }
    scene.laws.seed = options.seed.value_or(scene.laws.seed);
    scene.laws.colour = options.colour.appliedTo(scene.laws.colour);
    checkColourSettings(scene.laws.colour);
    if (options.size && scene.grid.edges == Edges::Sphere && scene.grid.size != *options.size) {
        result.warnings.push_back(fmt::format("a sphere is square, so the grid is {0}x{0}", scene.grid.size.width));
    }
    checkRuleOnGrid(scene.laws.rule, scene.grid);
    if (scene.tree) placeTree(result, options, defaults);
    result.scripted = script.valuesIn(scene, options.shift);
    return result;
}

}  // namespace chromalife
