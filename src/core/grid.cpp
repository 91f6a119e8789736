#include "core/grid.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

/// Both in the order of Edges.
constexpr std::array<std::string_view, 6> kEdgeNames{"wrap",         "dead",          "infinite",
                                                     "klein-bottle", "cross-surface", "sphere"};
constexpr std::string_view kSuffixLetters = "TP-KCS";

/// One side of a suffix, such as "64*+1".
struct Side {
    int length = 0;
    bool starred = false;
    int shift = 0;
};

[[noreturn]] void refuse(std::string_view suffix, std::string_view reason) {
    throw InputError(fmt::format("{} is not a grid: {}", inQuotes(suffix), reason));
}

std::optional<Side> readSide(std::string_view text) {
    const std::size_t sign = std::min(text.find_first_of("+-", 1), text.size());
    const bool starred = text.substr(0, sign).ends_with('*');
    const auto length = parseInteger<int>(text.substr(0, sign - (starred ? 1 : 0)));
    const auto shift = sign == text.size() ? 0 : parseInteger<int>(text.substr(sign));
    return length && shift ? std::optional(Side{*length, starred, *shift}) : std::nullopt;
}

/// What is wrong with the stars and shifts, if anything.
std::string_view faultIn(Edges edges, const Side& across, const Side& down) {
    const bool endless = across.length == 0 || down.length == 0;
    const bool shifted = across.shift != 0 || down.shift != 0;
    if (endless && (shifted || edges > Edges::Infinite)) return "only P and an unshifted T may have an endless side";
    if (across.shift != 0 && down.shift != 0) return "only one side may be shifted";
    if (edges != Edges::KleinBottle) {
        if (across.starred || down.starred) return "only a Klein bottle (K) has a star";
        return shifted && edges != Edges::Wrap ? "only T and K may be shifted" : "";
    }
    if (across.starred && down.starred) return "a Klein bottle has one star; with both sides twisted it is a C";
    return (across.starred ? down : across).shift != 0 ? "a Klein bottle's shift goes on the side with the star" : "";
}

}  // namespace

std::string_view nameOf(Edges edges) {
    return kEdgeNames[static_cast<std::size_t>(edges)];
}

std::optional<Edges> edgesNamed(std::string_view name) {
    const auto found = std::ranges::find(kEdgeNames, name);
    return found == kEdgeNames.end() ? std::nullopt : std::optional(static_cast<Edges>(found - kEdgeNames.begin()));
}

std::optional<Point> Grid::cellAt(Point position) const {
    const Rect all = rect();
    if (all.contains(position)) return position;
    if (edges == Edges::Dead || edges == Edges::Infinite) return std::nullopt;

    Point at = position - all.corner();
    const Point laps{floorDiv(at.x, all.width), floorDiv(at.y, all.height)};
    if (tube() && (size.width == 0 ? laps.x : laps.y) != 0) return std::nullopt;
    if (edges == Edges::Sphere && (laps.x == 0 || laps.y == 0)) {
        // The top is sewn to the left side, and the bottom to the right.
        at = laps.x == 0 ? Point{-1 - at.y, at.x} : Point{at.y, -1 - at.x};
    } else if (edges == Edges::Wrap) {
        at = at + Point{laps.y * shift.x, laps.x * shift.y};
    } else {
        if (laps.y % 2 != 0 && (edges != Edges::KleinBottle || mirrorsX)) at.x = -1 - shift.x - at.x;
        if (laps.x % 2 != 0 && (edges != Edges::KleinBottle || !mirrorsX)) at.y = -1 - shift.y - at.y;
    }
    return all.corner() + Point{floorMod(at.x, all.width), floorMod(at.y, all.height)};
}

Grid Grid::resized(Size newSize) const {
    if (edges == Edges::Infinite) return {};
    if (edges == Edges::Sphere) newSize.width = newSize.height = std::max(newSize.width, newSize.height);
    // As in Golly, a Klein bottle's shift is 1 on an even side, and is dropped on an odd one.
    const auto kept = [&](int by, int side) {
        if (side == 0) return 0;
        return edges == Edges::Wrap ? by % side : by != 0 && side % 2 == 0 ? 1 : 0;
    };
    return {edges, newSize, {kept(shift.x, newSize.width), kept(shift.y, newSize.height)}, mirrorsX};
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

    const std::size_t kind = lowerCase(kSuffixLetters).find(text.front());
    const auto edges = kind == std::string::npos ? Edges::Infinite : static_cast<Edges>(kind);
    const std::string_view sides = std::string_view(text).substr(1);
    const std::size_t comma = sides.find(',');
    const std::optional<Side> across = readSide(sides.substr(0, comma));
    const std::optional<Side> down =
        comma == std::string_view::npos ? Side{across.value_or(Side{}).length} : readSide(sides.substr(comma + 1));
    if (edges == Edges::Infinite || !across || !down) {
        refuse(suffix, "write T64,48 for a torus, P64,48 for dead edges, or K64*,48, C64,48 or S64");
    }
    if (edges == Edges::Sphere && comma != std::string_view::npos) refuse(suffix, "a sphere has one side, as in S64");
    if (const std::string_view fault = faultIn(edges, *across, *down); !fault.empty()) refuse(suffix, fault);

    const Size size{across->length, down->length};
    if (size == Size{}) return {};
    checkGridSize({size.width == 0 ? 1 : size.width, size.height == 0 ? 1 : size.height});
    return Grid{edges, size, {across->shift, down->shift}, across->starred}.resized(size);
}

std::string gridSuffix(const Grid& grid) {
    if (grid.edges == Edges::Infinite) return {};
    if (grid.edges == Edges::Sphere) return fmt::format(":S{}", grid.size.width);
    const auto side = [&](int length, bool mirrored, int shift) {
        return fmt::format("{}{}{}", length, grid.edges == Edges::KleinBottle && mirrored ? "*" : "",
                           shift != 0 ? fmt::format("{:+}", shift) : "");
    };
    return fmt::format(":{}{},{}", kSuffixLetters[static_cast<std::size_t>(grid.edges)],
                       side(grid.size.width, grid.mirrorsX, grid.shift.x),
                       side(grid.size.height, !grid.mirrorsX, grid.shift.y));
}

}  // namespace chromalife
