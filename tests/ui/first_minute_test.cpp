// The parts of a newcomer's first minute that need no window.
#include <gtest/gtest.h>

#include "core/clock.hpp"
#include "support/process.hpp"
#include "ui/canvas/key_hints.hpp"
#include "ui/canvas/placement.hpp"
#include "ui/previews/portrait.hpp"
#include "ui/shell/shader_examples.hpp"

namespace chromalife::ui {
namespace {

constexpr Size kTilePicture{128, 72};

TEST(KeyHints, WaitFromTheFirstFrameThenFadeAndAskForNoMoreFrames) {
    KeyHints hints(true);
    hints.update(100);
    EXPECT_EQ(hints.left().size(), 3U);
    EXPECT_EQ(hints.nextChange(), 100 + KeyHints::kStaySeconds);
    hints.update(100 + KeyHints::kStaySeconds + KeyHints::kFadeSeconds / 2);
    EXPECT_NEAR(hints.opacity(), 0.5, 1e-3);
    hints.update(101 + KeyHints::kStaySeconds + KeyHints::kFadeSeconds);
    EXPECT_TRUE(hints.left().empty());
    EXPECT_EQ(hints.nextChange(), kNoTimeLimit);
}

TEST(KeyHints, EachGoesOnceItIsUsed) {
    KeyHints hints(true);
    hints.update(0);
    for (const char* used : {"pause", "mode", "new-world"}) hints.noteUse(used);
    ASSERT_EQ(hints.left().size(), 1U);
    EXPECT_EQ(hints.left().front().keys, "Tab");
    hints.noteUse("toggle-overlay");
    EXPECT_EQ(hints.nextChange(), kNoTimeLimit);
    EXPECT_TRUE(KeyHints(false).left().empty());
}

TEST(Placement, KeepsACardInItsAreaAndOffItsSubjectWhereverThatIs) {
    constexpr Rect kArea{68, 12, 428, 516};
    constexpr Size kCard{184, 74};
    for (const int side : {30, 280}) {
        forEachCellOf({0, 0, 80, 60}, [&](Point step) {
            const Rect subject{10 * step.x - side / 2, 10 * step.y - side / 2, side, side};
            const Point corner = placeBeside(subject, kCard, kArea);
            const Rect card{corner.x, corner.y, kCard.width, kCard.height};
            ASSERT_TRUE(kArea.contains(card));
            ASSERT_TRUE(card.intersected(subject).empty()) << subject.left << ", " << subject.top;
        });
    }
    EXPECT_EQ(placeBeside({100, 100, 30, 30}, kCard, kArea), (Point{130, 130}));
}

TEST(Portrait, ShowsCellsTheRightWayRound) {
    GrownPattern grown{.frame = {-5, 3, 7, 7}};
    for (const Point cell : {Point{-5, 3}, Point{1, 3}, Point{1, 9}}) grown.cells.add(cell);
    const formats::Image image = portraitOf(grown, {74, 74}, 0.5F);
    const auto lit = [&](int x, int y) {
        const std::uint8_t* pixel = &image.rgba[4 * (74 * y + x)];
        return std::max({pixel[0], pixel[1], pixel[2]}) > 150;
    };
    EXPECT_TRUE(lit(6, 6) && lit(66, 6) && lit(66, 66));
    EXPECT_FALSE(lit(6, 66));
}

TEST(Portrait, GrowsAGunItsStreamAMethuselahItsBloomAndACarpetItsRug) {
    const library::Entry& gun = *library::find("gosper-gun");
    const GrownPattern fired = grow(gun, kTilePicture);
    const Rect muzzle = gun.pattern.cells.bounds().grown(2);
    EXPECT_GE(fired.cells.population() - fired.cells.cropped(muzzle).population(), 2U * 5) << "two gliders";

    EXPECT_GT(grow(*library::find("acorn"), kTilePicture).cells.population(), 150U);

    const GrownPattern rug = grow(*library::find("persian-carpet"), kTilePicture);
    EXPECT_GT(rug.cells.bounds().height, kTilePicture.height * 9 / 10);
    EXPECT_LE(rug.cells.bounds().height, kTilePicture.height);
}

TEST(Portrait, LaysAPuffersTrackAlongThePictureWithAllItsCellsInTheFrame) {
    const GrownPattern grown = grow(*library::find("pufferfish"), kTilePicture);
    EXPECT_GT(grown.frame.width, 3 * grown.frame.height);
    EXPECT_TRUE(grown.frame.contains(grown.cells.bounds()));
}

TEST(ShaderExamples, AreCopiedUnderANameThatIsFree) {
    const testing::ScratchFolder folder;
    ASSERT_GE(shaderExamples().size(), 2U);
    const ShaderExample& example = shaderExamples().front();
    const std::string stem = "shaders/my-" + example.name;
    EXPECT_EQ(copyShaderExample(example, folder.path() / "shaders"), folder.path() / (stem + ".glsl"));
    folder.write(stem + ".glsl", "the user's work");
    copyShaderExample(example, folder.path() / "shaders");
    EXPECT_EQ(folder.read(stem + ".glsl"), "the user's work");
    EXPECT_EQ(folder.read(stem + "-2.glsl"), example.source);
}

}  // namespace
}  // namespace chromalife::ui
