#include "world/parameters/parameters.hpp"

#include <algorithm>

#include "core/scene.hpp"
#include "world/parameters/field.hpp"

namespace chromalife {
namespace {

using fields::kField;
using render::Look;
using Group = Parameter::Group;

constexpr Domain kFlag{Domain::Kind::Flag};
constexpr Domain kShare{Domain::Kind::Real, 0, 1};
constexpr Domain kColour{Domain::Kind::Colour};

constexpr Domain whole(Range range) {
    return {Domain::Kind::Whole, static_cast<double>(range.least), static_cast<double>(range.most)};
}

constexpr Domain nameAmong(std::string_view topic) {
    return {.kind = Domain::Kind::Name, .topic = topic};
}

// clang-format off
constexpr auto kParameters = std::to_array<Parameter>({
    {"density", "Density", Group::Soup, kField<&Setup::density>, {.kind = Domain::Kind::Real, .unset = fields::kAuto},
     "world.density", "The live share of a new soup"},
    {"soup", "Soup", Group::Soup, kField<&Setup::soup>,
     {.kind = Domain::Kind::Choice, .choices = fields::kSoups, .unset = fields::kAuto},
     "world.soup", "The shape of a new soup"},

    {"mode", "Mode", Group::Colour, kField<&ColourSettings::mode>, nameAmong("modes"),
     "pinned.mode", "How cells get their colours"},
    {"persistence", "Persistence", Group::Colour, kField<&ColourSettings::persistence>, kFlag,
     "pinned.persistence", "A survivor keeps its colour"},
    {"mutation", "Mutation", Group::Colour, kField<&ColourSettings::mutation>, kShare,
     "pinned.mutation", "The chance that a cell takes a random colour"},
    {"spectrum", "Spectrum", Group::Colour, kField<&ColourSettings::spectrum>, kFlag,
     "pinned.spectrum", "New colours are a gradient, and not random"},

    {"hue", "Hue", Group::Numbers, kField<&ModeNumbers::hue>, whole(ModeNumbers::kHue),
     "pinned.hue", "Monochrome's colour, and where every gradient, span and sweep starts", "°"},
    {"repeats", "Repeats", Group::Numbers, kField<&ModeNumbers::repeats>, whole(ModeNumbers::kRepeats),
     "pinned.repeats", "How often the gradient of new colours runs across the world"},
    {"mirrored", "Mirrored", Group::Numbers, kField<&ModeNumbers::mirrored>, kFlag,
     "pinned.mirrored", "Every other repeat of new colours runs backwards"},
    {"vertical", "Vertical", Group::Numbers, kField<&ModeNumbers::vertical>, kFlag,
     "pinned.vertical", "In new colours, hue runs down and tone across"},
    {"density-span", "Hue span", Group::Numbers, kField<&ModeNumbers::densitySpan>, whole(ModeNumbers::kDensitySpan),
     "pinned.density_span", "Degrees from a lone cell's hue to a crowded one's", "°"},
    {"density-radius", "Radius", Group::Numbers, kField<&ModeNumbers::densityRadius>,
     whole(ModeNumbers::kDensityRadius),
     "pinned.density_radius", "The radius of the square in which a cell's neighbours are counted", " cells"},
    {"density-full", "Crowded at", Group::Numbers, kField<&ModeNumbers::densityFull>, whole(ModeNumbers::kDensityFull),
     "pinned.density_full", "The live percentage of that square at which the hue span ends", "%"},
    {"sweep", "Sweep", Group::Numbers, kField<&ModeNumbers::sweep>, whole(ModeNumbers::kSweep),
     "pinned.sweep", "The generations that Generation's hue takes to go round the wheel", " generations"},
    {"age-span", "Hue span", Group::Numbers, kField<&ModeNumbers::ageSpan>, whole(ModeNumbers::kAgeSpan),
     "pinned.age_span", "Degrees from a newborn's hue to the oldest cell's", "°"},
    {"age-steps", "Old at", Group::Numbers, kField<&ModeNumbers::ageSteps>, whole(ModeNumbers::kAgeSteps),
     "pinned.age_steps", "The age at which the hue span ends", " generations"},

    {"palette", "Palette", Group::Palette, kField<&render::Picture::palette>, nameAmong("palettes"),
     "picture.palette", "What each hue is drawn as"},
    {"stops", "Gradient", Group::Palette, kField<&render::Palette::stops>,
     {Domain::Kind::Colours, Collection::kFewestStops, Collection::kMostStops, {}, {}, fields::kNone},
     "picture.stops", "The palette's colours, evenly spaced round the wheel"},

    {"look", "Look", Group::Look, kField<&render::Picture::look>, nameAmong("looks"),
     "look.name", "A preset of light, shape and background"},
    {"trails", "Trails", Group::Look, kField<&Look::trails>, kShare,
     "look.trails", "How brightly the past shows"},
    {"trail-length", "Length", Group::Look, kField<&Look::trailLength>, kShare,
     "look.trail_length", "How long trails last: from a few generations to about a thousand"},
    {"glow", "Glow", Group::Look, kField<&Look::glow>, kShare,
     "look.glow", "Light that spills around the cells"},
    {"age-shading", "Age", Group::Look, kField<&Look::ageShading>, kShare,
     "look.age_shading", "How much lighter a newborn is than an old cell"},
    {"relief", "Relief", Group::Look, kField<&Look::relief>, kShare,
     "look.relief", "Shading that gives solid areas a rounded edge and a dark middle"},
    {"eases", "Ease", Group::Look, kField<&Look::eases>, kFlag,
     "look.eases", "At slow speeds, births and deaths fade in and out"},
    {"boost", "Boost", Group::Look, kField<&Look::boost>, kFlag,
     "look.boost", "Zoomed far out, lone objects stay bright enough to find"},
    {"shape", "Shape", Group::Look, kField<&Look::shape>, {.kind = Domain::Kind::Choice, .choices = fields::kShapes},
     "look.shape", "The shape of a cell"},
    {"gap", "Gap", Group::Look, kField<&Look::gap>, kShare,
     "look.gap", "The space between cells"},
    {"background", "Background", Group::Look, kField<&Look::background>, kColour,
     "look.background", "The colour of dead cells"},
    {"beyond-edge", "Beyond edge", Group::Look, kField<&Look::beyondEdge>, kColour,
     "look.beyond_edge", "The colour outside a finite grid"},
    {"grid-colour", "Grid lines", Group::Look, kField<&Look::gridColour>, kColour,
     "look.grid_colour", "The colour of the lines between cells"},
    {"ink", "Ink", Group::Look, kField<&Look::ink>, {.kind = Domain::Kind::Colour, .unset = fields::kNone},
     "look.ink", "One colour for every cell, whatever its own"},

    {"cell-size", "Cell size", Group::Picture, kField<&render::Camera::cellSize>,
     {Domain::Kind::Real, kSmallestCellSize, kLargestCellSize},
     "world.cell_size", "Pixels to a cell"},
    {"centre", "Centre", Group::Picture, kField<&render::Camera::centre>,
     {Domain::Kind::Place, -1.0 * kWideReach, 1.0 * kWideReach},
     "", "The cell in the middle of the picture"},
    {"turn", "Turn", Group::Picture, kField<&render::Camera::turn>, {Domain::Kind::Real, -kMostTurn, kMostTurn},
     "", "Degrees by which the picture is turned clockwise about its middle", "°"},
    {"tilt", "Tilt", Group::Picture, kField<&render::Camera::tilt>, {Domain::Kind::Real, 0, kSteepestTilt},
     "picture.tilt", "Degrees by which the camera leans back", "°"},
    {"depth", "Depth", Group::Picture, kField<&render::Camera::depth>, whole({0, kGreatestDepth}),
     "picture.depth", "How many past generations are stacked beneath the present one", " generations"},
    {"grid-lines", "Grid lines", Group::Picture, kField<&render::Picture::gridLines>, kFlag,
     "picture.grid_lines", "Lines between cells that are large enough"},

    {"interval", "Interval", Group::Window, kField<&Setup::intervalMs>, {Domain::Kind::Real, 0, kLongestIntervalMs},
     "world.interval_ms", "Milliseconds from one generation to the next; 0 is as fast as it goes"},
    {"ambient", "Ambient play", Group::Window, kField<&Setup::ambient>,
     {.kind = Domain::Kind::Choice, .choices = fields::kAmbients},
     "world.ambient", "Renew a soup that has become dull, and hide the overlay when the mouse rests"},
    {"tour", "Tour the rules", Group::Window, kField<&Setup::tour>, kFlag,
     "world.tour", "Move from soup to soup through the best rules, half a minute each"},
    {"calm", "Calm", Group::Window, kField<&Setup::calm>, kFlag,
     "picture.calm", "Limit how fast any pixel may brighten or darken"},
    {"follow", "Follow", Group::Window, kField<&Setup::follow>, kFlag,
     "", "Keep the live cells in view as they move"},
    {"drift", "Drift", Group::Window, kField<&Setup::drift>, kFlag,
     "picture.drift", "Turn slowly while nobody is at work, and lean towards where life is busiest"},
});
// clang-format on

}  // namespace

void Parameter::set(Setup& setup, const Value& value, const Collection& collection) const {
    try {
        field.set(setup, domain.checked(value), collection);
    } catch (const InputError& error) {
        if (domain.kind == Domain::Kind::Name) throw;  // The error says what kind of name it was.
        throw InputError(fmt::format("{}: {}", name, error.what()));
    }
}

std::span<const Parameter> parameters() {
    return kParameters;
}

const Parameter* findParameter(std::string_view name) {
    const auto found = std::ranges::find(kParameters, name, &Parameter::name);
    return found != kParameters.end() ? &*found : nullptr;
}

const Parameter& parameter(std::string_view name) {
    const Parameter* found = findParameter(name);
    if (found == nullptr) throw std::logic_error(fmt::format("there is no parameter {}", name));
    return *found;
}

void applyValues(Setup& setup, const Values& values, const Collection& collection) {
    for (const Parameter& row : kParameters) {
        if (const auto given = values.find(row.name); given != values.end()) row.set(setup, given->second, collection);
    }
}

Values valuesOf(const Setup& setup, std::initializer_list<Group> groups, const Collection& collection) {
    Values values;
    Setup reached;
    for (const Parameter& row : kParameters) {
        if (std::ranges::count(groups, row.group) == 0) continue;
        const Value value = row.get(setup);
        if (value == row.get(reached)) continue;
        try {
            row.field.set(reached, value, collection);
            values.emplace(row.name, value);
        } catch (const InputError&) {
            continue;  // A look or palette that the collection lacks is reached by changing the default one.
        }
    }
    return values;
}

Values withLookDefaults(Values values, const Collection& collection) {
    if (!values.contains("look")) return values;
    const Look& look = collection.looks.require(toText(values["look"]));
    values.emplace("grid-lines", look.gridLines);
    if (look.cellSize) values.emplace("cell-size", *look.cellSize);
    return values;
}

}  // namespace chromalife
