#include "ui/tools/ghost.hpp"

namespace chromalife::ui {

Ghost::Ghost(Pickup source, const CellMap& cells, std::string rule)
    : source_(std::move(source)),
      rule_(std::move(rule)),
      meaning_(rule_.empty() ? std::nullopt : std::optional(meaningOfRuleNamed(rule_))),
      phases_(cells.moved(Rect::centred(cells.bounds().size()).corner() - cells.bounds().corner())) {
    findSquares();
}

void Ghost::findSquares() {
    bounds_ = cells().bounds();
    CellMap occupied = cells();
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
        if (cells().coloured()) squareColours_.push_back(colour);
    });
}

void Ghost::turn(const Orientation& by) {
    phases_.turn(by);
    orientation_ = orientation_.then(by);
    findSquares();
}

void Ghost::step(int direction, const Laws& laws, std::uint64_t generation) {
    // It steps as what it would be once it is put down.
    if (CellMap translated = cells(); meaning_ && translateStates(translated, *meaning_, laws.rule))
        phases_ = Phases(std::move(translated));
    if (meaning_) meaning_ = meaningOf(laws.rule);
    direction > 0 ? phases_.stepOn(laws, generation) : phases_.stepBack(laws, generation);
    findSquares();
}

void Ghost::takeAfter(const Ghost& other) {
    if (other.orientation_ != orientation_) turn(other.orientation_);
    parked_ = other.parked_;
}

}  // namespace chromalife::ui
