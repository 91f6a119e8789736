#include "render/sample_texture.hpp"

#include <glm/gtc/packing.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace chromalife::render {

LoadedPalette::LoadedPalette(const Palette& palette)
    : source_(palette),
      table_(tabulate(palette)),
      texture_(gl::Texture::volume(gl::kRgb10A2, {PaletteTable::kHues, PaletteTable::kTones}, PaletteTable::kChromas)) {
    std::vector<std::uint32_t> packed(table_.texels.size() / 4);
    for (std::size_t i = 0; i < packed.size(); ++i)
        packed[i] = glm::packUnorm3x10_1x2(glm::make_vec4(&table_.texels[4 * i]));
    const std::size_t layerTexels = packed.size() / PaletteTable::kChromas;
    for (int layer = 0; layer < PaletteTable::kChromas; ++layer) {
        texture_.upload({0, 0, PaletteTable::kHues, PaletteTable::kTones}, layer, &packed[layer * layerTexels]);
    }
    texture_.repeat(true, false);
    for (int hue = 0; hue < kHueTurn; hue += kHueTurn / 32) {
        const auto [red, green, blue] =
            table_.lightOf({static_cast<std::uint16_t>(hue), kDarkestVividTone, kFullChroma});
        whiteness_ = std::max(whiteness_, std::min({red, green, blue}) / std::max({red, green, blue, 1e-6F}));
    }
}

gl::TexelFormat SampleTexture::formatFor(const SampleGrid& grid) {
    if (!grid.holdsLight()) return gl::kR32ui;
    return grid.level <= SampleGrid::kLastHalfFloatLevel ? gl::kRgba16f : gl::kRgba32f;
}

void SampleTexture::upload(const void* samples) {
    texture_->upload({0, 0, texture_->size().width, texture_->size().height}, 0, samples);
}

}  // namespace chromalife::render
