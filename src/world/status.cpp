#include "world/status.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace chromalife {
namespace {

using Json = nlohmann::ordered_json;

/// Whole numbers are written without a fraction.
Json numberOf(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

}  // namespace

std::string statusLine(const World& world, const std::optional<WindowStatus>& window) {
    const Census census = world.engine().census();
    const Checksums checksums = world.engine().checksums();
    const Rect& bounds = census.bounds;
    const Grid& grid = world.grid();
    const ColourSettings& colour = world.laws().colour;
    Json line{{"generation", world.generation()},
              {"population", census.population},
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
              {"cells_checksum", fmt::format("{:016x}", checksums.cells)},
              {"colour_checksum", fmt::format("{:016x}", checksums.colours)}};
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
    return line.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace chromalife
