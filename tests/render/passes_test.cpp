// How a picture is made: in either stage, from a memory that only time changes, and without waiting for the GPU.
#include "render/drawing.hpp"
#include "support/gl_hooks.hpp"

namespace chromalife::testing {
namespace {

class Passes : public DrawingTest {
protected:
    static constexpr Size kPixels{150, 100};

    static formats::Image shown(render::Renderer& renderer, const World& world, const render::Picture& picture) {
        return {kPixels, render::drawToPixels(renderer, world.subject(), picture)};
    }
};

TEST_F(Passes, ComputeAndFragmentShadersDrawTheSamePicture) {
    REQUIRE_OR_SKIP(device().capabilities().compute, "OpenGL 4.3 is needed");
    for (const auto& [cellSize, rule] :
         {std::pair{4.0, "star-wars"}, {1.0, "B3/S23"}, {3.0, "hextenders"}, {0.05, "B3/S23"}}) {
        render::Picture picture = pictureOf(kPixels, cellSize, "luminous");
        picture.camera.hexagonal = std::string_view(rule) == "hextenders";
        const auto drawnIn = [&, scene = soupOf(rule, {141, 93})](bool software) {
            World world = worldOf(scene);
            poseAsSoftware(software);
            return draw(world, picture, 5);
        };
        const formats::Image drawn = drawnIn(true);
        EXPECT_LE(largestChange(drawn, drawnIn(false)), 2) << cellSize;
    }
}

TEST_F(Passes, OnAGpuOnlyTheLastPassIsRasterised) {
    REQUIRE_OR_SKIP(device().capabilities().compute, "OpenGL 4.3 is needed");
    World world = worldOf(soup(kPixels, {Mode::BlendWheel}, 0));
    poseAsSoftware(false);
    int draws = 0;
    GlHooks hooks;
    hooks.count<glDrawArrays, glDrawArraysInstanced>(draws);
    draw(world, pictureOf(kPixels, 1, "luminous"));
    EXPECT_EQ(draws, 1);
}

TEST_F(Passes, NeitherRelightingNorBranchingChangesWhatIsRemembered) {
    for (const auto& [cellSize, software] : {std::pair{4.0, true}, {0.5, true}, {4.0, false}}) {
        World world = worldOf(soup({64, 48}, {Mode::Majority}, 0));
        const render::Picture picture = pictureOf(kPixels, cellSize, "luminous");
        poseAsSoftware(software);
        render::Renderer renderer(device());
        for (int done = 0; done < 20; ++done, world.engine().step(1)) renderer.observe(world.subject(), picture);
        const formats::Image first = shown(renderer, world, picture);
        for (int turn = 0; turn < 20; ++turn) {
            shown(renderer, world, pictureOf(kPixels, cellSize, turn % 2 == 0 ? "plain" : "neon"));
        }
        render::Renderer branch = renderer.branch();
        EXPECT_EQ(largestChange(first, shown(renderer, world, picture)), 0) << cellSize;
        EXPECT_EQ(largestChange(first, shown(branch, world, picture)), 0) << cellSize;
    }
}

void expectSteadyFramesWhilePanning(gl::Device& device, World world, render::Picture picture) {
    render::Renderer renderer(device);
    const gl::Texture target = gl::Texture::flat(gl::kRgba8, picture.camera.viewport);
    gl::Framebuffer framebuffer;
    framebuffer.drawTo({&target});
    for (int frame = 0; frame < 8; ++frame) {
        world.engine().step(1);
        picture.camera.panBy({7, -5});
        int waits = 0;
        int objectsMade = 0;
        GlHooks hooks;
        hooks.count<glFinish, glClientWaitSync, glReadPixels, glGetBufferSubData>(waits);
        hooks.count<glGenTextures, glGenFramebuffers>(objectsMade);
        renderer.draw(world.subject(), picture, framebuffer.id());
        EXPECT_EQ(waits, 0);
        // The first two frames make a side each of the pairs of textures.
        EXPECT_EQ(frame < 2 ? 0 : objectsMade, 0);
    }
}

TEST_F(Passes, AFrameNeitherWaitsForTheGpuNorMakesTextures) {
    for (const auto kind : {"auto", "fragment"}) {
        for (const Scene& scene : {Scene{.cells = glider()}, soup({512, 512}, {}, 0)}) {
            for (const double cellSize : {2.0, 0.25, 0.001}) {
                SCOPED_TRACE(cellSize);
                expectSteadyFramesWhilePanning(device(), worldOf(scene, kind),
                                               pictureOf(kPixels, cellSize, "luminous"));
            }
        }
    }
}

}  // namespace
}  // namespace chromalife::testing
