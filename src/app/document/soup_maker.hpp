#pragma once

#include "app/document/colour_control.hpp"
#include "app/document/palette_control.hpp"
#include "world/parameters/setup.hpp"

namespace chromalife::app {

/// Rolls new worlds.
class SoupMaker {
public:
    SoupMaker(Document& document, Viewport& viewport, const ColourControl& colours, PaletteControl& palettes,
              const Setup& setup)
        : document_(document),
          viewport_(viewport),
          colours_(colours),
          palettes_(palettes),
          density_(setup.density),
          shape_(setup.soup) {}

    /// Unset if each new world rolls one. That of the present world is World::shape().
    std::optional<SoupShape> chosenShape() const { return shape_; }
    void setShape(std::optional<SoupShape> shape) { shape_ = shape; }
    /// Unset for the one that suits each rule.
    std::optional<double> chosenDensity() const { return density_; }
    void setDensity(std::optional<double> density) { density_ = density; }
    /// Of a uniform soup in the present rule.
    double density() const;

    /// A new soup keeps a grid that the user chose for soups; after a pattern it fills the window again.
    Grid gridFor(const Rule& rule) const;
    /// Has the seeds of new worlds follow from this one. Unset, each is fresh.
    void drawSeedsFrom(std::optional<std::uint64_t> seed) { seeds_ = seed; }

    void apply(const command::NewWorld& command, bool undoable = true);
    /// A new world on a torus that fills the window, whatever the grid was. The palette stands in for a pinned one.
    void fillWindow(const Rule& rule, double cellSize, const std::optional<render::Palette>& palette);

private:
    struct Frame {
        Grid grid;
        double cellSize;  ///< At which the window would hold the soup.
        bool fills;
        std::optional<render::Palette> palette;  ///< Unless one is to be rolled.
    };
    bool keepsKind(const Rule& rule) const;
    bool keepsSize(const Rule& rule) const;
    std::uint64_t nextSeed();
    void make(const command::NewWorld& command, const Frame& frame, bool undoable);

    Document& document_;
    Viewport& viewport_;
    const ColourControl& colours_;
    PaletteControl& palettes_;
    std::optional<double> density_;
    std::optional<SoupShape> shape_;
    std::optional<std::uint64_t> seeds_;
};

}  // namespace chromalife::app
