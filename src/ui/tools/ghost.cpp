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

    std::vector<Point> occupied = cells_.points();
    int side = 1;
    for (; occupied.size() > kMostSquares; side *= 2) {
        CellMap coarser;
        for (const Point square : occupied) coarser.add({floorDiv(square.x, 2), floorDiv(square.y, 2)});
        occupied = coarser.points();
    }
    squares_.clear();
    for (const Point square : occupied) squares_.push_back({square.x * side, square.y * side, side, side});
}

void Ghost::rotate(bool hexagonal) {
    take(cells_.mapped([&](Point cell) { return Point{(hexagonal ? cell.x : 0) - cell.y, cell.x}; }));
}

void Ghost::flipAcross(bool hexagonal) {
    take(cells_.mapped([&](Point cell) { return Point{(hexagonal ? cell.y : 0) - cell.x, cell.y}; }));
}

void Ghost::flipDown(bool hexagonal) {
    take(cells_.mapped([&](Point cell) { return Point{cell.x - (hexagonal ? cell.y : 0), -cell.y}; }));
}

}  // namespace chromalife::ui
