#include "core/rules/spellings/hexagonal_letters.hpp"

#include <array>
#include <bit>

#include "core/rules/block_rule.hpp"

namespace chromalife::spelling {
namespace {

constexpr std::array<Point, 6> kAroundAHexagon{{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}};

}  // namespace

std::string_view hexagonalLettersFor(int neighbours) {
    return neighbours >= 2 && neighbours <= 4 ? "omp" : "";
}

char hexagonalLetterOf(unsigned block) {
    unsigned ring = 0;
    for (const Point offset : kAroundAHexagon) ring = ring << 1U | ((block & BlockRule::bitOf(offset)) != 0 ? 1U : 0U);
    if (hexagonalLettersFor(std::popcount(ring)).empty()) return 0;
    const auto turned = [&](unsigned places) { return (ring << places | ring >> (6 - places)) & 63U; };
    // Ortho is one unbroken arc. Para is spread evenly, so that a half or a third of a turn leaves it as it is.
    if (std::popcount(ring ^ turned(1)) == 2) return 'o';
    return ring == turned(2) || ring == turned(3) ? 'p' : 'm';
}

}  // namespace chromalife::spelling
