// The soups of docs/soups.md, one cell at a time. The shaders in shaders/world/soups do the same by other means.
#pragma once

#include "core/soup_plan.hpp"

namespace chromalife::reference {

class Sower {
public:
    Sower(const Soup& soup, const Laws& laws);

    /// For a cell within the soup.
    bool sows(Point cell) const;

private:
    SoupShape shape_;
    SoupFrame frame_;
    FigurePlan plan_;
    HashKey key_;
    std::uint32_t threshold_;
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
