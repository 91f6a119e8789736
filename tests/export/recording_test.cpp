#include "export/recording.hpp"

#include "export/decoded.hpp"
#include "export/world_film.hpp"
#include "formats/read.hpp"
#include "support/cells.hpp"
#include "support/gl_test.hpp"
#include "support/process.hpp"
#include "support/requirement.hpp"

namespace chromalife::testing {
namespace {

using Recording = GlTest;

/// Grey frames that grow lighter by 5 levels each, and take two calls.
class Ramp final : public exporting::Film {
public:
    using Film::Film;

    std::optional<exporting::Frame> next(double /*seconds*/) override {
        if (++calls_ % 2 == 1) return std::nullopt;
        const auto level = static_cast<std::uint8_t>(5 * calls_ / 2);
        return exporting::Frame{{take().size, std::vector<std::uint8_t>(4 * take().size.area(), level)}};
    }
    int frames() const override { return 30; }

private:
    int calls_ = 0;
};

TEST_F(Recording, LoopsAnyFilmByDissolvingIntoItsLeadIn) {
    REQUIRE_OR_SKIP(isInstalled("ffprobe") && isInstalled("ffmpeg"), "ffmpeg is needed");
    const ScratchFolder folder;
    exporting::Recording recording(
        {.path = folder.pathOf("ramp.gif"), .size = {2, 2}, .loops = true},
        [](const exporting::Take& take) { return std::make_unique<Ramp>(take); }, device().capabilities());
    while (!recording.advance(0)) ASSERT_LE(recording.progress().done, recording.progress().total);
    const std::vector<std::string> frames = decodedFrames(folder.pathOf("ramp.gif"));
    ASSERT_EQ(frames.size(), 30U);
    for (int index = 0; index < 20; ++index) EXPECT_EQ(static_cast<std::uint8_t>(frames[index][0]), 55 + 5 * index);
    EXPECT_LE(differenceOf(frames.back(), frames.front()).largest, 5);
    EXPECT_LT(changesIn(frames).back(), 150 / 5) << "the way back down is spread over many frames";
}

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
    const exporting::Plan plan{
        .aim = [&](render::Camera& /*camera*/, const WideRect& bounds) { framed = narrowed(bounds); },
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
