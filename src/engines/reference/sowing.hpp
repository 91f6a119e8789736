// The soups of docs/soups.md, one cell at a time. The shaders in shaders/world/soups do the same by other means.
#pragma once

#include "core/soup_plan.hpp"

namespace chromalife::reference {

class Sower {
public:
    Sower(const Soup& soup, const Laws& laws);

    /// For a cell within the soup. 0 if it is left dead.
    std::uint8_t stateAt(Point cell) const;
    bool sows(Point cell) const { return stateAt(cell) != 0; }

private:
    std::uint8_t drawState(Point lot) const;

    SoupShape shape_;
    SoupFrame frame_;
    FigurePlan plan_;
    HashKey key_;
    std::uint32_t threshold_;
    StateMap states_;
};

/// The colours of a shaped soup.
class Regions {
public:
    Regions(const Soup& soup, const Laws& laws) : frame_(frameOf(soup, laws)), plan_(planRegions(soup, laws)) {}

    /// For any cell of the plane.
    Colour colourOf(Point cell) const;

private:
    SoupFrame frame_;
    RegionPlan plan_;
};

}  // namespace chromalife::reference
