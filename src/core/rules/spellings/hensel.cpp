#include "core/rules/spellings/hensel.hpp"

#include <array>
#include <bit>

#include "core/rules/block_rule.hpp"

namespace chromalife::spelling {
namespace {

/// Neighbours as a ring of eight bits, clockwise from north.
enum Compass : std::uint8_t { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128 };
constexpr std::array<Point, 8> kRing{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

struct Example {
    char letter;
    unsigned ring;
};

/// One arrangement for each letter of one to four neighbours. Five to seven take the letter of their complement.
// clang-format off
constexpr auto kExamples = std::to_array<Example>({
    {'c', NE}, {'e', N},
    {'a', N | NE}, {'c', NE | SE}, {'e', N | E}, {'i', N | S}, {'k', N | SE}, {'n', NE | SW},
    {'a', N | NE | E}, {'c', NE | SE | SW}, {'e', N | E | S}, {'i', NE | E | SE}, {'j', N | E | SE},
    {'k', N | E | SW}, {'n', N | NE | SE}, {'q', N | NE | SW}, {'r', N | NE | S}, {'y', N | SE | SW},
    {'a', N | NE | E | SE}, {'c', NE | SE | SW | NW}, {'e', N | E | S | W}, {'i', N | NE | SE | S},
    {'j', N | E | S | SW}, {'k', N | E | SE | SW}, {'n', NE | E | SE | SW}, {'q', N | NE | E | SW},
    {'r', N | NE | E | S}, {'t', N | SE | S | SW}, {'w', NE | E | S | SW}, {'y', N | NE | SE | SW},
    {'z', N | NE | S | SW},
});
// clang-format on

constexpr std::array<char, BlockRule::kBlocks> tabulateLetters() {
    std::array<char, BlockRule::kBlocks> letters{};
    for (const Example example : kExamples) {
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            unsigned block = 0;
            for (int place = 0; place < 8; ++place) {
                const int moved = (symmetry % 2 == 0 ? place : 8 - place) + symmetry / 2 * 2;
                if ((example.ring >> place & 1U) != 0) block |= BlockRule::bitOf(kRing[moved % 8]);
            }
            letters[block] = example.letter;
            if (std::popcount(block) < 4)
                letters[(BlockRule::kBlocks - 1 - BlockRule::kCentre) ^ block] = example.letter;
        }
    }
    return letters;
}

}  // namespace

std::string_view lettersFor(int neighbours) {
    constexpr std::array<std::string_view, 5> kLetters{"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
    return kLetters[std::min(neighbours, 8 - neighbours)];
}

char letterOf(unsigned block) {
    static constexpr auto kLetters = tabulateLetters();
    return kLetters[block & ~BlockRule::kCentre];
}

}  // namespace chromalife::spelling
