#include "ui/shell/living_icon.hpp"

#include <cmath>

#include "reference/reference_engine.hpp"
#include "render/palette.hpp"

namespace chromalife::ui {
namespace {

constexpr Size kIconGrid{LivingIcon::kCellsAcross, LivingIcon::kCellsAcross};
constexpr double kIconDensity = 0.35;
/// In turns, along the diagonal: so small a world would soon be all of one colour.
constexpr float kHuePerCell = 0.035F;
constexpr std::uint32_t kTileColour = 0x15161b;

CellMap glider() {
    CellMap cells;
    for (const Point cell : {Point{-1, -2}, Point{0, -1}, Point{-2, 0}, Point{-1, 0}, Point{0, 0}}) cells.add(cell);
    return cells;
}

/// How much of a pixel lies on a tile with round corners, from 0 to 1.
double tileCover(Point pixel, int side) {
    const double radius = side * 3.0 / 16;
    const auto beyond = [&](int at) { return std::max(std::abs(at + 0.5 - side / 2.0) - (side / 2.0 - radius), 0.0); };
    return std::clamp(radius + 0.5 - std::hypot(beyond(pixel.x), beyond(pixel.y)), 0.0, 1.0);
}

}  // namespace

LivingIcon::LivingIcon(std::uint64_t seed) : LivingIcon(seed, glider()) {}

LivingIcon::LivingIcon(std::uint64_t seed, const CellMap& cells) : seed_(seed) {
    makeEngine();
    engine_->load(cells);
    engine_->paint(cells.bounds());
}

void LivingIcon::makeEngine() {
    const ModeNumbers numbers{.hue = rollNumbers(seed_).hue, .sweep = ModeNumbers::kSweep.least};
    const Laws laws{.colour = {.mode = Mode::Generation, .numbers = numbers}, .seed = seed_++};
    engine_ = reference::makeEngine({Edges::Wrap, kIconGrid}, laws);
    seen_.clear();
}

void LivingIcon::step() {
    seen_.insert(engine_->checksums().cells);
    engine_->step(1);
    if (engine_->census().population > 0 && !seen_.contains(engine_->checksums().cells)) return;
    makeEngine();
    engine_->sow({kIconGrid, kIconDensity});
    engine_->paint(Rect::centred(kIconGrid));
}

CellMap LivingIcon::cells() const {
    return engine_->read(Rect::centred(kIconGrid), Detail::CellsAndColours);
}

formats::Image LivingIcon::image(int side) const {
    formats::Image image{{side, side}, std::vector<std::uint8_t>(std::size_t{4} * side * side)};
    const auto fill = [&](const Rect& area, std::uint32_t colour) {
        for (int index = 0; index < area.size().area(); ++index) {
            const Point at = area.corner() + Point{index % area.width, index / area.width};
            std::uint8_t* pixel = &image.rgba[4 * (at.y * side + at.x)];
            for (int channel = 0; channel < 3; ++channel) pixel[channel] = colour >> (16 - 8 * channel) & 255U;
            pixel[3] = static_cast<std::uint8_t>(255 * tileCover(at, side));
        }
    };
    fill({0, 0, side, side}, kTileColour);

    const int pitch = side / (kCellsAcross + 2);
    const int drawn = pitch >= 4 ? pitch - 1 : pitch;
    cells().forEachCell([&](Point cell, Colour colour) {
        const Point corner = (cell - Rect::centred(kIconGrid).corner() + Point{1, 1}) * pitch;
        const float hue = static_cast<float>(colour.hue) / kHueTurn + kHuePerCell * static_cast<float>(cell.x + cell.y);
        fill({corner.x, corner.y, drawn, drawn}, render::builtInPalettes().front().swatch(hue));
    });
    return image;
}

}  // namespace chromalife::ui
