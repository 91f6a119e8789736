#include "vector/tile.hpp"

#include <numeric>

namespace chromalife::simd {

Tile::Tile(Size core, int generations, bool coloured, int slots)
    : pitch_(coloured ? kColouredWords : ceilDiv(ceilDiv(core.width, kWordBits) + 2, kLineWords) * kLineWords),
      cells_(static_cast<std::size_t>(1 + core.height + 2 * generations + kProgramRows) * pitch_),
      next_(cells_.size()),
      slots_(static_cast<std::size_t>(slots) * kProgramRows * kLineWords) {
    if (!coloured) return;
    worldX_.resize(kColouredWidth);
    worldY_.resize(core.height + 2 * generations);
    colours_.resize(worldX_.size() * worldY_.size());
    indices_.resize((core.width + 2 * generations) * worldY_.size() + kBatch);
    results_.resize(indices_.size());
}

bool Tile::loadCells(const Board& board) {
    // Words that lie whole on the board are copied, and the others pieced together.
    const int words = ceilDiv(area_.width, kWordBits);
    const int first = area_.left < 0 ? 1 : 0;
    const int end = std::min(words, (board.size().width - area_.left) / kWordBits);
    bool anyAlive = false;
    for (int y = 0; y < area_.height; ++y) {
        Word* to = row(cells_, y);
        const int source = board.rowAt(area_.top + y);
        if (source < 0) {
            std::fill_n(to, words, 0);
            continue;
        }
        std::copy_n(board.row(source) + (area_.left / kWordBits + first), end - first, to + first);
        if (first == 1) to[0] = board.wordAt({area_.left, source});
        for (int word = end; word < words; ++word) to[word] = board.wordAt({area_.left + word * kWordBits, source});
        anyAlive = anyAlive || std::any_of(to, to + words, [](Word word) { return word != 0; });
    }
    return anyAlive;
}

void Tile::loadColours(const Board& board, int halo) {
    const int unused = kWordBits - halo;
    for (int y = 0; y < area_.height; ++y) {
        const int source = board.rowAt(area_.top + y);
        if (source < 0) continue;
        worldY_[y] = board.corner().y + source;
        board.forEachRun(area_.left + unused, area_.width - 2 * unused, [&](int offset, int column, int count) {
            std::copy_n(board.colours(source) + column, count, &colours_[y * kColouredWidth + unused + offset]);
        });
    }
    board.forEachRun(area_.left, area_.width, [&](int offset, int column, int count) {
        std::iota(&worldX_[offset], &worldX_[offset] + count, board.corner().x + column);
    });
}

void Tile::killBeyondEdges(Size board) {
    // Only the ring of cells around the board needs it. Nothing can be born further out, with no live neighbour.
    for (const int y : {-1 - area_.top, board.height - area_.top}) {
        if (y >= 0 && y < area_.height) std::fill_n(row(next_, y), pitch_, 0);
    }
    for (const int x : {-1 - area_.left, board.width - area_.left}) {
        if (x < 0 || x >= area_.width) continue;
        Word* column = row(next_, 0) + x / kWordBits;
        const int end = area_.height * pitch_;
        for (int at = 0; at < end; at += pitch_) column[at] &= ~(Word{1} << x % kWordBits);
    }
}

void Tile::storeCells(const Rect& core, Board& board) {
    const int words = ceilDiv(core.width, kWordBits);
    for (int y = core.top; y < core.bottom(); ++y) {
        const Word* from = row(cells_, y - area_.top) + 1;
        Word* to = board.row(y) + core.left / kWordBits;
        std::copy_n(from, words - 1, to);
        to[words - 1] = from[words - 1] & cellsBetween(0, core.width, words - 1);
    }
}

void Tile::storeColours(const Rect& core, Board& board) const {
    for (int y = core.top; y < core.bottom(); ++y) {
        std::copy_n(&colours_[(y - area_.top) * kColouredWidth + kWordBits], core.width, board.colours(y) + core.left);
    }
}

void Tile::advance(const Pass& pass, const Board& from, const Rect& core, Board& to) {
    int halo = static_cast<int>(pass.steps.size());
    area_ = {core.left - kWordBits, core.top - halo, core.width + 2 * kWordBits, core.height + 2 * halo};
    if (!loadCells(from)) {
        storeCells(core, to);
        return;
    }
    if (from.coloured()) loadColours(from, halo);
    for (const Pass::Step& step : pass.steps) {
        const Rect needed = core.moved(-area_.corner()).grown(--halo);
        pass.kernels.live({*step.program, row(cells_, 0), row(next_, 0), pitch_, needed, slots_.data()});
        if (!from.wraps()) killBeyondEdges(from.size());
        if (from.coloured()) {
            pass.kernels.colour({step.inheritance, row(cells_, 0), row(next_, 0), needed, colours_.data(),
                                 worldX_.data(), worldY_.data(), indices_.data(), results_.data()});
        }
        cells_.swap(next_);
    }
    storeCells(core, to);
    if (from.coloured()) storeColours(core, to);
}

}  // namespace chromalife::simd
