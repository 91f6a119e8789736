#include "core/rules/range_shapes.hpp"

#include <cstdlib>

namespace chromalife {
namespace {

using enum RangeShape::Trait;
using std::abs;

// The last three stop at the largest radius that Golly takes. A GPU thread's work grows with their area, and not much
// more would fit the loops that software GL allows it: see engines/gpu/rules/range_runs.hpp.
// clang-format off
constexpr auto kRangeShapes = std::to_array<RangeShape>({
    {'M', "a square", Solid, [](int, int, int) { return 1; }},
    {'N', "a diamond", Solid, [](int x, int y, int r) -> int { return abs(x) + abs(y) <= r; }},
    {'C', "a circle", Solid, [](int x, int y, int r) -> int { return x * x + y * y <= r * r + r; }},
    {'2', "a Euclidean circle", Solid, [](int x, int y, int r) -> int { return x * x + y * y <= r * r; }},
    {'B', "a checkerboard", 0, [](int x, int y, int) -> int { return (x + y) % 2 != 0; }},
    {'D', "an aligned checkerboard", 0, [](int x, int y, int) -> int { return (x + y) % 2 == 0; }},
    {'+', "a cross", 0, [](int x, int y, int) -> int { return x == 0 || y == 0; }},
    {'X', "a saltire", 0, [](int x, int y, int) -> int { return abs(x) == abs(y); }},
    {'*', "a star", 0, [](int x, int y, int) -> int { return x == 0 || y == 0 || abs(x) == abs(y); }},
    {'#', "a hash", 0, [](int x, int y, int) -> int { return abs(x) == 1 || abs(y) == 1; }},
    {'H', "a hexagon", Solid | Hexagonal, [](int x, int y, int r) -> int { return abs(x - y) <= r; }},
    {'A', "an asterisk", Hexagonal, [](int x, int y, int) -> int { return x == 0 || y == 0 || x == y; }},
    {'3', "a tripod", Hexagonal, [](int x, int y, int) -> int { return x == y ? x > 0 : std::max(x, y) == 0; }},
    {'G', "a Gaussian square", Solid | Weighted,
     [](int x, int y, int r) { return (r + 1 - abs(x)) * (r + 1 - abs(y)); }, 50},
    {'@', "a custom shape", 0, nullptr, 44},
    {'W', "a weighted square", Weighted, nullptr, 21},
});
// clang-format on
static_assert(kRangeShapes.size() == static_cast<std::size_t>(RangeRule::Shape::Weighted) + 1);

}  // namespace

std::span<const RangeShape> rangeShapes() {
    return kRangeShapes;
}

const RangeShape& shapeOf(const RangeRule& rule) {
    return kRangeShapes[static_cast<std::size_t>(rule.shape)];
}

}  // namespace chromalife
