#include "world/status.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/limits.hpp"

namespace chromalife {
namespace {

using Json = nlohmann::ordered_json;

/// Whole numbers are written without a fraction.
Json numberOf(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// Nothing for a tree with more cells than could be gone through, or with any that 32 bits cannot place.
std::optional<Checksums> checksumsOf(const Engine& engine, const Census& census) {
    const bool summable = census.population <= formats::kMaxPopulation && WideRect(kWholePlane).contains(census.bounds);
    return summable || engine.tree() == nullptr ? std::optional(engine.checksums()) : std::nullopt;
}

}  // namespace

std::string statusLine(const World& world, const std::optional<WindowStatus>& window) {
    if (world.laws().rule.hasMarks()) return statusLine(world.withoutMarks(), window);
    const Census census = world.engine().census();
    const std::optional<Checksums> checksums = checksumsOf(world.engine(), census);
    const auto inHex = [](std::uint64_t sum) { return Json(fmt::format("{:016x}", sum)); };
    const WideRect& bounds = census.bounds;
    const Grid& grid = world.grid();
    const ColourSettings& colour = world.laws().colour;
    Json line{{"generation", world.generation()},
              {"population", nullptr},
              {"bounds", bounds.empty() ? Json() : Json{bounds.left, bounds.top, bounds.width, bounds.height}},
              {"rule", toString(world.laws().rule)},
              {"edges", nameOf(grid.edges)},
              {"size", grid.edges != Edges::Infinite ? Json{grid.size.width, grid.size.height} : Json()},
              {"seed", world.laws().seed},
              {"mode", world.modeName()},
              {"persistence", colour.persistence},
              {"mutation", numberOf(colour.mutation)},
              {"spectrum", colour.spectrum},
              {"engine", world.engineType().name},
              {"cells_checksum", checksums ? inHex(checksums->cells) : Json()},
              {"colour_checksum", checksums ? inHex(checksums->colours) : Json()}};
    if (world.shape() != SoupShape::Uniform) line["soup"] = infoOf(world.shape()).name;
    if (window) {
        line["paused"] = window->paused;
        line["interval_ms"] = numberOf(window->intervalMs);
        line["cell_size"] = numberOf(window->cellSize);
        line["fullscreen"] = window->fullscreen;
        line["fps"] = numberOf(std::round(window->fps * 10) / 10);
        const View& view = window->view;
        line["centre"] = {numberOf(view.centreX - 0.5), numberOf(view.centreY - 0.5)};
        line["turn"] = numberOf(view.turn);
        line["tilt"] = numberOf(view.tilt);
        line["depth"] = view.depth;
        line["preset"] = window->preset ? Json(*window->preset) : Json();
        const std::optional<ShowStatus>& show = window->show;
        line["show"] = show ? Json(show->name) : Json();
        line["cue"] = show && show->cue ? Json(*show->cue + 1) : Json();
        line["show_state"] = !show ? "off" : show->held && show->state == "playing" ? "held" : show->state;
        line["sound_level"] = window->sound ? numberOf(std::round(window->sound->level * 100) / 100) : Json();
        line["beats"] = window->beats;
    }
    std::string text = line.dump(-1, ' ', false, Json::error_handler_t::replace);
    // The library has no integers past 64 bits. This is the first null of the line.
    constexpr std::string_view kNull = "null";
    return text.replace(text.find(kNull), kNull.size(), fmt::to_string(census.population));
}

}  // namespace chromalife
