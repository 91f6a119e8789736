#include "core/grid.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

[[noreturn]] void refuseGrid(std::string_view suffix, std::string_view kind) {
    throw InputError(
        fmt::format("the grid {} is {}, which Chromalife does not run; choose another with --size or --edges",
                    inQuotes(suffix), kind));
}

[[noreturn]] void refuseSpelling(std::string_view suffix) {
    throw InputError(
        fmt::format("{} is not a grid: write T64,48 for a torus or P64,48 for dead edges", inQuotes(suffix)));
}

}  // namespace

std::string_view nameOf(Edges edges) {
    switch (edges) {
        case Edges::Wrap: return "wrap";
        case Edges::Dead: return "dead";
        case Edges::Infinite: break;
    }
    return "infinite";
}

std::optional<Edges> edgesNamed(std::string_view name) {
    for (const Edges edges : {Edges::Wrap, Edges::Dead, Edges::Infinite}) {
        if (nameOf(edges) == name) return edges;
    }
    return std::nullopt;
}

void checkGridSize(Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > kMaxGridSide) {
        throw InputError(fmt::format("the size {}x{} is out of range: each side must be from 1 to {}", size.width,
                                     size.height, withCommas(kMaxGridSide)));
    }
}

void requireOnPlane(Point cell) {
    if (!kWholePlane.contains(cell)) {
        throw MachineError(fmt::format("the pattern has reached the end of the plane, {} cells from the origin",
                                       withCommas(kPlaneReach)));
    }
}

Grid parseGridSuffix(std::string_view suffix) {
    std::string text = lowerCase(suffix);
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
    if (text.empty() || text == "t" || text == "p") return {};

    const char kind = text.front();
    if (kind == 'k') refuseGrid(suffix, "a Klein bottle");
    if (kind == 'c') refuseGrid(suffix, "a cross-surface");
    if (kind == 's') refuseGrid(suffix, "a sphere");
    if (kind != 't' && kind != 'p') refuseSpelling(suffix);

    const std::string_view sides = std::string_view(text).substr(1);
    const std::size_t sign = sides.find_first_of("+-");
    if (kind == 't' && sign != std::string_view::npos && sign > 0 && sides[sign - 1] != ',') {
        refuseGrid(suffix, "a shifted torus");
    }
    const std::size_t comma = sides.find(',');
    const auto width = parseInteger<int>(sides.substr(0, comma));
    const auto height = comma == std::string_view::npos ? width : parseInteger<int>(sides.substr(comma + 1));
    if (!width || !height) refuseSpelling(suffix);
    if (*width == 0 && *height == 0) return {};
    if (*width == 0 || *height == 0) refuseGrid(suffix, "infinite in one direction only");

    checkGridSize({*width, *height});
    return {kind == 't' ? Edges::Wrap : Edges::Dead, {*width, *height}};
}

std::string gridSuffix(const Grid& grid) {
    if (!grid.finite()) return {};
    return fmt::format(":{}{},{}", grid.edges == Edges::Wrap ? 'T' : 'P', grid.size.width, grid.size.height);
}

}  // namespace chromalife
