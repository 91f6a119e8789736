#include <fmt/core.h>

#include "formats/codecs.hpp"
#include "formats/encoding.hpp"

namespace chromalife::formats {

Pattern readLife106(Lines lines, CellCollector& cells) {
    Pattern pattern;
    while (const auto line = lines.nextFilled()) {
        if (line->starts_with('#')) {
            noteLifeLine(pattern, *line);
        } else if (const auto cell = parseCoordinates(*line)) {
            cells.addRun(cell->x, cell->y, 1);
        } else {
            lines.refuse(*line, fmt::format("{} is not two whole numbers, x and y", excerpt(*line)));
        }
    }
    return pattern;
}

std::string writeLife106(const Scene& scene) {
    // No comments: many readers of this format take none.
    std::string text = "#Life 1.06\n";
    scene.cells.forEachCell([&](Point cell, Colour /*colour*/) {
        text += fmt::format("{} {}\n", cell.x, cell.y);
        checkOutputSize(text.size());
    });
    return text;
}

Population leastBytesOfLife106(const Quadtree& tree) {
    return tree.population() * std::string_view("0 0\n").size();
}

}  // namespace chromalife::formats
