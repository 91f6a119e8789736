#include "export/recording.hpp"

#include "export/world_film.hpp"
#include "formats/read.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"
#include "support/process.hpp"

namespace chromalife::testing {
namespace {

using Recording = GlTest;

TEST_F(Recording, OfARewoundWorldRepeatsTheEditsThatLieAhead) {
    const EngineFactory engines(nullptr, "reference", {});
    const CellMap block = drawn({"OO", "OO"});
    World world(engines, {.cells = block});
    Timeline timeline;
    StepBudget budget;
    while (world.generation() < 3) timeline.step(world, budget, 1, 1, Timeline::Priority::Rewind);
    const Change another{[&](World& changed) { changed.engine().put(block.moved({10, 0})); }};
    another.apply(world);
    timeline.record(world, another, 0);
    ASSERT_TRUE(timeline.leapTowards(world, 0));

    const ScratchFolder folder;
    Rect framed;
    const exporting::Plan plan{.aim = [&](render::Camera& /*camera*/, const Rect& bounds) { framed = bounds; },
                               .lead = 5,
                               .future = timeline.futureAfter(0)};
    exporting::Recording recording(
        {.path = folder.write("later.png", ""), .size = {32, 32}},
        exporting::WorldFilm::factory(plan, world.clone(), render::Renderer(device()), device()),
        device().capabilities());
    ASSERT_TRUE(recording.advance(600));
    EXPECT_EQ(framed, (Rect{0, 0, 12, 2}));
    const Scene scene = std::get<Scene>(formats::readDocument(folder.read("later.png")).content);
    EXPECT_EQ(scene.generation, 5U);
    EXPECT_EQ(scene.cells, drawn({"OO........OO", "OO........OO"}));
}

}  // namespace
}  // namespace chromalife::testing
