#include "ui/tools/ghost.hpp"

namespace chromalife::ui {

Ghost::Ghost(Pickup source, const CellMap& cells, std::string rule)
    : source_(std::move(source)), rule_(std::move(rule)) {
    take(cells);
}

void Ghost::take(const CellMap& cells) {
    const Rect given = cells.bounds();
    bounds_ = Rect::centred(given.size());
    cells_ = cells.moved(bounds_.corner() - given.corner());

    CellMap occupied = cells_;
    int side = 1;
    for (; occupied.population() > kMostSquares; side *= 2) {
        CellMap coarser;
        occupied.forEachCell([&](Point square, Colour colour) {
            const Point larger{floorDiv(square.x, 2), floorDiv(square.y, 2)};
            if (!coarser.contains(larger)) coarser.add(larger, colour);
        });
        occupied = std::move(coarser);
    }
    squares_.clear();
    squareColours_.clear();
    occupied.forEachCell([&](Point square, Colour colour) {
        squares_.push_back({square.x * side, square.y * side, side, side});
        if (cells_.coloured()) squareColours_.push_back(colour);
    });
}

void Ghost::turn(Point right, Point down) {
    const auto turned = [&](Point cell) { return right * cell.x + down * cell.y; };
    take(cells_.mapped(turned));
    right_ = turned(right_);
    down_ = turned(down_);
}

void Ghost::rotate(bool hexagonal) {
    turn({hexagonal ? 1 : 0, 1}, {-1, 0});
}

void Ghost::flipAcross(bool hexagonal) {
    turn({-1, 0}, {hexagonal ? 1 : 0, 1});
}

void Ghost::flipDown(bool hexagonal) {
    turn({1, 0}, {hexagonal ? -1 : 0, -1});
}

void Ghost::turnLike(const Ghost& other) {
    if (other.right_ != right_ || other.down_ != down_) turn(other.right_, other.down_);
}

}  // namespace chromalife::ui
