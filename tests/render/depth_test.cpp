// Pictures that are turned, tilted or deep.
#include <cmath>

#include "render/drawing.hpp"
#include "support/barrier_check.hpp"
#include "support/gl_hooks.hpp"
#include "world/time/retrace.hpp"

namespace chromalife::testing {
namespace {

class Depth : public DrawingTest {
protected:
    static constexpr Size kPixels{160, 120};

    static render::Picture angled(double cellSize, double turn, double tilt, int depth,
                                  std::string_view look = "plain") {
        render::Picture picture = pictureOf(kPixels, cellSize, look);
        picture.camera.turn = turn;
        picture.camera.tilt = tilt;
        picture.camera.depth = depth;
        picture.depthDetail = 1;
        return picture;
    }
    static formats::Image shown(render::Renderer& renderer, const World& world, const render::Picture& picture) {
        return {kPixels, render::drawToPixels(renderer, world.subject(), picture)};
    }
    static void run(render::Renderer& renderer, World& world, const render::Picture& picture, int generations) {
        for (int done = 0; done < generations; ++done, world.engine().step(1))
            renderer.observe(world.subject(), picture);
    }
    /// Of the pixels that differ clearly. A ray that grazes an edge may fall on either side of it.
    static double shareChanged(const formats::Image& before, const formats::Image& after) {
        int changed = 0;
        forEachCellOf({0, 0, kPixels.width, kPixels.height}, [&](Point at) {
            changed += distanceBetween(pixelAt(before, at), pixelAt(after, at)) > 8 ? 1 : 0;
        });
        return changed / static_cast<double>(kPixels.area());
    }
};

TEST_F(Depth, IsAsApproved) {
    const auto check = [&](const std::string& name, const Scene& scene, render::Picture picture) {
        picture.camera.hexagonal = scene.laws.rule.hexagonal();
        picture.depthDetail = 2;
        expectAsApproved(draw(worldOf(scene), picture, 40), name, 48);
    };
    const Scene life = soup({40, 30}, {Mode::BlendWheel}, 20);
    check("depth-tilted", life, angled(6, 25, 50, 32, "luminous"));
    check("depth-from-above", life, angled(5, 0, 0, 32, "neon"));
    check("depth-paper", life, angled(6, -30, 55, 16, "paper"));
    check("depth-hexagons", soupOf("pinwheels", {30, 30}), angled(8, 10, 45, 16, "luminous"));
    check("horizon", life, angled(5, 20, 78, 0, "luminous"));
}

TEST_F(Depth, EachCellIsDrawnWhereThePointerFindsIt) {
    // A soup has no symmetry, so no wrong turn or flip can pass.
    for (const Edges edges : {Edges::Dead, Edges::Wrap}) {
        Scene scene = soup({14, 9}, {}, 0);
        scene.grid.edges = edges;
        const World world = worldOf(scene);
        const CellMap cells = world.engine().read(kWholePlane, Detail::Cells);
        for (const auto& [turn, tilt] : {std::pair{90.0, 0.0}, {33.0, 0.0}, {0.0, 40.0}, {-125.0, 58.0}}) {
            render::Picture picture = angled(11, turn, tilt, 0);
            picture.camera.centre = {1.3, -0.6};
            const render::Camera& camera = picture.camera;
            const formats::Image image = draw(world, picture);
            int checked = 0;
            forEachCellOf({0, 30, 160, 90}, [&](Point pixel) {
                const Point cell = camera.cellAt({pixel.x + 0.5, pixel.y + 0.5});
                bool shared = false;
                forEachCellOf({0, 0, 2, 2}, [&](Point side) {
                    shared =
                        shared || camera.cellAt({pixel.x - 0.2 + 1.4 * side.x, pixel.y - 0.2 + 1.4 * side.y}) != cell;
                });
                if (shared) return;
                ++checked;
                const bool alive = cells.contains(render::folded(cell, scene.grid, camera.periodOf(scene.grid)));
                ASSERT_EQ(distanceBetween(pixelAt(image, pixel), kBlack) > 90, alive)
                    << camera.turn << " at " << pixel.x << ", " << pixel.y;
            });
            EXPECT_GT(checked, 5000);
        }
    }
}

TEST_F(Depth, ALayerLiesACellDeeperForEachGeneration) {
    // A lone cell lives for one generation. Its cube then sinks, and the camera leans by 45 degrees.
    for (const int age : {1, 5, 31, 32, 33, 40}) {
        render::Picture picture = angled(4, 0, 45, 64);
        picture.camera.centre = {0.5, 0.5};
        picture.camera.viewport = {40, 300};
        const formats::Image image = draw(worldOf({.cells = drawn({"O"})}), picture, age);
        double rows = 0;
        int lit = 0;
        for (int y = 0; y < 300; ++y) {
            if (distanceBetween(pixelAt(image, {20, y}), kBlack) < 8) continue;
            rows += y + 0.5;
            ++lit;
        }
        const double sunk = 4 * (age + 0.5) * std::sqrt(0.5);
        ASSERT_GT(lit, 0) << age;
        EXPECT_LE(lit, 7) << age;
        EXPECT_NEAR(rows / lit, 150 + sunk / (1 + sunk / picture.camera.focalLength()), 1) << age;
    }
}

TEST_F(Depth, ItHoldsJustTheGenerationsAskedFor) {
    const render::Picture picture = angled(4, 0, 45, 6);
    const World world = worldOf({.cells = drawn({"O"})});
    EXPECT_GT(meanLuminance(draw(world, picture, 6)), 2 * meanLuminance(draw(world, picture, 7)));
    EXPECT_EQ(largestChange(draw(world, picture, 7), draw(worldOf({}), picture)), 0);
}

TEST_F(Depth, NothingShowsBeneathTheLastLayerNorOfTheWorldBefore) {
    const formats::Image empty = draw(worldOf({}), angled(20, 0, 40, 1));
    // It is one cell at generation 1, and then none.
    EXPECT_EQ(largestChange(empty, draw(worldOf({.cells = drawn({"O..", ".O.", "..O"})}), angled(20, 0, 40, 1), 3)), 0);

    const render::Picture picture = angled(6, 0, 40, 16);
    render::Renderer renderer(device());
    World before = worldOf(soup({40, 30}, {}, 0));
    run(renderer, before, picture, 10);
    World after = worldOf({.grid = before.grid()});
    run(renderer, after, picture, 3);
    EXPECT_EQ(largestChange(empty, shown(renderer, after, picture)), 0);
}

TEST_F(Depth, GoingRoundTheRingsChangesNothing) {
    const World world = worldOf({.cells = drawn({"OOO...OO", "......OO"}, {-4, 0})});
    for (const int depth : {16, kGreatestDepth}) {
        const render::Picture picture = angled(5, 30, 50, depth);
        const formats::Image first = draw(world, picture, 256);
        ASSERT_GT(shareChanged(first, draw(world, picture, 257)), 0.005);
        for (const int later : {286, 290, 600})
            EXPECT_LT(shareChanged(first, draw(world, picture, later)), 0.001) << later;
    }
}

TEST_F(Depth, IsTheSameOnEveryEngineInEveryModeAndStage) {
    const render::Picture picture = angled(6, 25, 50, 12, "luminous");
    for (const ModeInfo& info : modes()) {
        const Scene scene = soup({40, 30}, {info.mode}, 20);
        poseAsSoftware(true);
        const formats::Image reference = draw(worldOf(scene, "reference"), picture, 12);
        EXPECT_GT(shareChanged(reference, draw(worldOf(scene, "reference"), angled(6, 25, 50, 0, "luminous"), 12)), 0.3)
            << info.name;
        for (const auto kind : {"auto", "fragment"})
            EXPECT_LE(largestChange(reference, draw(worldOf(scene, kind), picture, 12)), 1) << info.name;
        const World world = worldOf(scene);
        poseAsSoftware(false);
        EXPECT_LT(shareChanged(reference, draw(world, picture, 12)), 0.002) << info.name;
    }
}

TEST_F(Depth, SurvivesAPanAZoomAChangeOfDepthABranchAndAStepBack) {
    World world = worldOf({.cells = acorn()});
    const render::Picture picture = angled(5, 25, 50, 24);
    const formats::Image wanted = draw(world, picture, 50);
    render::Picture elsewhere = angled(3, 100, 20, 70);
    elsewhere.camera.centre = {20, -18};
    render::Renderer renderer(device());
    run(renderer, world, elsewhere, 50);
    const World present = world.clone();
    run(renderer, world, elsewhere, 3);
    render::Renderer branch = renderer.branch();
    EXPECT_LT(shareChanged(wanted, shown(renderer, present, picture)), 0.001);
    EXPECT_LT(shareChanged(wanted, shown(branch, present, picture)), 0.001);
}

TEST_F(Depth, AWorldTooLargeToSampleWholeStillRepeatsAcrossItsEdge) {
    // Four cells that meet across the corner of a torus are a block.
    const render::Picture middle = angled(6, 30, 40, 8);
    const Grid grid{Edges::Wrap, {4000, 3000}};
    Scene corners{.grid = grid};
    for (const Point cell : {Point{-2000, -1500}, Point{1999, -1500}, Point{-2000, 1499}, Point{1999, 1499}})
        corners.cells.add(cell);
    render::Picture atCorner = middle;
    atCorner.camera.centre = {2000, -1500};
    const formats::Image wanted = draw(worldOf({.grid = grid, .cells = drawn({"OO", "OO"}, {-1, -1})}), middle, 8);
    ASSERT_GT(shareChanged(wanted, draw(worldOf({.grid = grid}), middle)), 0.01);
    EXPECT_LT(shareChanged(wanted, draw(worldOf(corners), atCorner, 8)), 0.001);
}

TEST_F(Depth, AWrappedWorldRepeatsToTheHorizonAndAnotherEnds) {
    const auto lightNearHorizon = [&](Edges edges) {
        Scene scene = soup({20, 20}, {}, 0);
        scene.grid.edges = edges;
        // The horizon is 23 pixels above the middle.
        return distanceBetween(pixelAt(draw(worldOf(scene), angled(4, 0, 80, 0)), {10, 43}), kBlack);
    };
    EXPECT_GT(lightNearHorizon(Edges::Wrap), 40);
    EXPECT_LE(lightNearHorizon(Edges::Dead), 1);
}

TEST_F(Depth, ARunningOrbitNeitherWaitsNorMakesTextures) {
    World world = worldOf({.cells = acorn()});
    render::Picture picture = angled(5, 0, 50, 32, "luminous");
    render::Renderer renderer(device());
    const gl::Texture target = gl::Texture::flat(gl::kRgba8, kPixels);
    gl::Framebuffer framebuffer;
    framebuffer.drawTo({&target});
    for (int frame = 0; frame < 8; ++frame, picture.camera.turn += 20) {
        world.engine().step(1);
        int costs = 0;
        GlHooks hooks;
        hooks.count<glFinish, glClientWaitSync, glReadPixels, glGenTextures, glGenFramebuffers>(costs);
        renderer.draw(world.subject(), picture, framebuffer.id());
        EXPECT_EQ(frame < 2 ? 0 : costs, 0);
    }
}

TEST_F(Depth, NoBarrierIsMissingAndThoseForItsCopiesWouldBeMissed) {
    REQUIRE_OR_SKIP(device().capabilities().compute, "OpenGL 4.3 is needed");
    poseAsSoftware(false);
    const auto findingsWithout = [&](GLbitfield masked) {
        const BarrierCheck check(masked);
        World world = worldOf({.cells = acorn()}, "reference");
        render::Renderer renderer(device());
        run(renderer, world, angled(5, 0, 70, 8, "luminous"), 3);
        for (const double cellSize : {5.0, 2.0, 0.05}) shown(renderer, world, angled(cellSize, 0, 70, 8, "luminous"));
        renderer.branch();
        return check.report().findings;
    };
    EXPECT_EQ(findingsWithout(0), std::set<std::string>{});
    EXPECT_FALSE(findingsWithout(GL_FRAMEBUFFER_BARRIER_BIT).empty());
}

TEST_F(Depth, ARetraceGivesThePictureOfAWorldThatRanThere) {
    for (const render::Picture& picture : {angled(4, 0, 0, 0, "luminous"), angled(5, 25, 50, 40, "luminous")}) {
        World world = worldOf(soup({40, 30}, {Mode::BlendWheel}, 0));
        render::Renderer ran(device());
        Timeline timeline;
        StepBudget budget;
        const Change edit{
            [](World& edited) { edited.put(glider().painted([](Point /*cell*/) { return vividColour(7); })); }};
        while (world.generation() < 150) {
            if (world.generation() == 130) {
                edit.apply(world);
                timeline.record(world, edit, 0);
            }
            ran.observe(world.subject(), picture);
            timeline.step(world, budget, 1, 1, Timeline::Priority::Rewind);
        }
        Retrace retrace(device(), world, timeline, picture);
        while (!retrace.advance(0.01)) {
        }
        const formats::Image wanted = shown(ran, world, picture);
        EXPECT_GT(shareChanged(wanted, draw(world, picture)), 0.1);
        EXPECT_LT(shareChanged(wanted, shown(retrace.renderer(), world, picture)), 0.001);
    }
}

}  // namespace
}  // namespace chromalife::testing
