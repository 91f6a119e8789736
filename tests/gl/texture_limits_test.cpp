#include "gl/texture_limits.hpp"

#include <cmath>

#include "core/messages.hpp"
#include "gl/texture.hpp"
#include "support/gl_hooks.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

constexpr std::uint64_t kMiB = 1 << 20;

/// What is found of a GPU with 24 GiB whose proxies accept textures of fewer bytes than `refused`.
std::uint64_t limitFoundWhenRefusing(std::uint64_t refused) {
    GLint accepted = 0;
    GlHooks driver;
    driver.replace<glTexImage3D>([&](GLenum target, GLint, GLint format, int width, int height, int depth, auto...) {
        EXPECT_EQ(target, GL_PROXY_TEXTURE_2D_ARRAY);
        EXPECT_EQ(format, GL_RGBA32UI);
        accepted = std::uint64_t{16} * width * height * depth < refused ? width : 0;
    });
    driver.replace<glGetTexLevelParameteriv>([&](GLenum, GLint, GLenum, GLint* width) { *width = accepted; });
    return gl::queryMaxTextureBytes({.maxTextureSide = 16384, .maxLayers = 2048, .memoryBudget = 24 * 1024 * kMiB});
}

TEST(TextureLimit, IsMesasCap) {
    // _mesa_test_proxy_teximage() rounds down to whole MiB, and compares that with the cap.
    for (const std::uint64_t cap : {20, 1024, 4096, 6140}) {
        EXPECT_EQ(limitFoundWhenRefusing((cap + 1) * kMiB) / kMiB, cap);
    }
}

TEST(TextureLimit, IsTheMemoryWhereProxiesTellNoLess) {
    for (const std::uint64_t refused : {std::uint64_t{0}, 30 * 1024 * kMiB, UINT64_MAX}) {
        EXPECT_EQ(limitFoundWhenRefusing(refused), 24 * 1024 * kMiB);
    }
}

using RealTextureLimit = GlTest;

TEST_F(RealTextureLimit, HoldsForTheShapesOfLargeSquares) {
    const gl::Capabilities& can = device().capabilities();
    const auto mostLayersAreAccepted = [&](gl::TexelFormat format, Size page) {
        const auto layers = std::min<std::uint64_t>(can.maxTextureBytes / (page.area() * format.bytes), can.maxLayers);
        glTexImage3D(GL_PROXY_TEXTURE_2D_ARRAY, 0, static_cast<GLint>(format.internal), page.width, page.height,
                     static_cast<GLsizei>(layers), 0, format.channels, format.type, nullptr);
        GLint accepted = 0;
        glGetTexLevelParameteriv(GL_PROXY_TEXTURE_2D_ARRAY, 0, GL_TEXTURE_WIDTH, &accepted);
        return accepted == page.width;
    };
    // Colours lie in one page or in whole ones; cells, at 128 to a texel, in pages of any width.
    const int side = std::min(static_cast<int>(std::sqrt(can.maxTextureBytes / 4)), can.maxTextureSide);
    EXPECT_TRUE(mostLayersAreAccepted(gl::kR32ui, {side, side}));
    EXPECT_TRUE(mostLayersAreAccepted(gl::kR32ui, {1024, 1024}));
    for (int width = 600; width <= 1024; ++width) {
        ASSERT_TRUE(mostLayersAreAccepted(gl::kRgba32ui, {width, 1024})) << width;
    }
}

TEST_F(RealTextureLimit, IsNotFarBelowWhatSoftwareRefuses) {
    const gl::Capabilities& can = device().capabilities();
    if (!can.software) GTEST_SKIP() << "a GPU may be limited by its memory alone, and would allocate the texture";
    const auto layers = static_cast<int>(can.maxTextureBytes / 100 * 102 / (4 * kMiB));
    EXPECT_TRUE(mentions(messageFrom<MachineError>([&] {
                             gl::Texture::array(gl::kR32ui, {1024, 1024}, layers);
                         }),
                         "refused a texture"));
}

}  // namespace
}  // namespace chromalife::testing
