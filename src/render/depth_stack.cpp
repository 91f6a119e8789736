#include "render/depth_stack.hpp"

#include <cmath>

#include "core/scene.hpp"

namespace chromalife::render {
namespace {

constexpr int kSlabLayers = 32;
constexpr int kRingBits = DepthStack::kSlabs * kSlabLayers;
static_assert(kRingBits > kGreatestDepth);

Rect allOf(Size size) {
    return {0, 0, size.width, size.height};
}

/// The texels whose middles lie in an area that has been scaled and then moved.
Rect mapped(const Rect& area, double scale, glm::dvec2 offset) {
    const auto edge = [&](int at, double by) {
        return static_cast<int>(std::clamp(std::round(at * scale + by), -1e6, 1e6));
    };
    return Rect::fromEdges(edge(area.left, offset.x), edge(area.top, offset.y), edge(area.right(), offset.x),
                           edge(area.bottom(), offset.y));
}

}  // namespace

void DepthStack::remake(const SampleGrid& grid, int capacity, const Reprojection& toOld, DepthStack& into) const {
    into.grid_ = grid;
    into.bits_ = gl::Texture::array(gl::kR32ui, grid.count, kSlabs);
    into.bits_->clear();
    into.colours_ = gl::Texture::array(gl::kRgba8, grid.count, capacity);
    into.layers_ = std::min(layers_, capacity);
    into.unbroken_ = unbroken_;
    into.topBit_ = topBit_;

    const Rect to =
        mapped(allOf(grid_.count), 1 / toOld.scale, -toOld.offset / toOld.scale).intersected(allOf(grid.count));
    const Rect from = mapped(to, toOld.scale, toOld.offset).intersected(allOf(grid_.count));
    if (layers_ == 0 || from.empty()) return;
    for (int slab = topBit_ / kSlabLayers; slab * kSlabLayers < topBit_ + into.layers_; ++slab) {
        into.blitter_.copy({*bits_, from, slab % kSlabs}, {*into.bits_, to, slab % kSlabs});
    }
    for (int age = 0; age < into.layers_; ++age) {
        into.blitter_.copy({*colours_, from, (topColour_ + age) % this->capacity()}, {*into.colours_, to, age});
    }
}

void DepthStack::layOut(const SampleGrid& grid, const Grid& world, int depth) {
    // In steps, so that dragging the depth seldom needs new textures.
    const int wanted = ceilDiv(depth, 16) * 16 + 1;
    if (grid == grid_ && wanted == capacity()) return;
    DepthStack fresh;
    remake(grid, wanted, Reprojection(grid, grid_, world), fresh);
    *this = std::move(fresh);
}

DepthStack DepthStack::copy() const {
    DepthStack copy;
    if (colours_) remake(grid_, capacity(), Reprojection(grid_, grid_, {}), copy);
    return copy;
}

void DepthStack::record(Passes& passes, const gl::Texture& samples, const LoadedPalette& palette, int steps) {
    unbroken_ = steps > 1 ? 1 : std::max(unbrokenLayers() + steps, 1);
    steps = std::min(steps, 1);
    topBit_ = floorMod(topBit_ - steps, kRingBits);
    topColour_ = floorMod(topColour_ - steps, capacity());
    layers_ = std::clamp(layers_ + steps, 1, capacity());

    // A pass cannot read the word that it writes, so the layer is made aside.
    ensure(freshBits_, gl::kR32ui, grid_.count);
    ensure(freshColours_, gl::kRgba8, grid_.count);
    passes.begin("draw/stack_layer.glsl", {.numbers = {{"AS_LIGHT", grid_.holdsLight()}}})
        .set("uSamples", samples)
        .set("uPalette", palette.texture())
        .set("uCellsPerSample", std::ldexp(1.0F, 2 * grid_.level))
        .set("uBits", *bits_)
        .set("uTopBit", topBit_);
    passes.fill({&*freshBits_, &*freshColours_});
    passes.beforeCopying();
    const Rect all = allOf(grid_.count);
    blitter_.copy({*freshBits_, all}, {*bits_, all, topBit_ / kSlabLayers});
    blitter_.copy({*freshColours_, all}, {*colours_, all, topColour_});
}

void DepthStack::bindTo(gl::Program& program) const {
    program.set("uBits", *bits_)
        .set("uColours", *colours_)
        .set("uTopBit", topBit_)
        .set("uTopColour", topColour_)
        .set("uCapacity", capacity())
        .set("uCount", vectorOf(grid_.count));
}

}  // namespace chromalife::render
