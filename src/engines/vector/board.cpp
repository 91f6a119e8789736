#include "vector/board.hpp"

namespace chromalife::simd {

Board::Board(const Grid& grid, bool coloured)
    : size_(grid.size),
      wraps_(grid.edges == Edges::Wrap),
      pitch_(ceilDiv(size_.width, kWordBits)),
      words_(static_cast<std::size_t>(pitch_) * size_.height + 1) {
    setColoured(coloured);
}

std::uint64_t Board::bytesFor(Size size, bool coloured) {
    const std::uint64_t words = Size{ceilDiv(size.width, kWordBits), size.height}.area();
    return words * sizeof(Word) + (coloured ? size.area() * sizeof(std::uint32_t) : 0);
}

void Board::setColoured(bool coloured) {
    if (coloured != this->coloured()) colours_ = AlignedVector<std::uint32_t>(coloured ? size_.area() : 0);
}

void Board::set(Point first, std::uint64_t bits, bool alive) {
    for (int x = first.x; bits != 0;) {
        const int skipped = floorMod(x, kWordBits);
        if (const auto part = static_cast<Word>(bits << skipped); part != 0) {
            Word& word = row(first.y)[x / kWordBits];
            word = alive ? word | part : word & ~part;
        }
        bits >>= kWordBits - skipped;
        x += kWordBits - skipped;
    }
}

}  // namespace chromalife::simd
