// The parts of the window that need no display.
#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

#include <set>

#include "platform/system.hpp"
#include "support/process.hpp"
#include "ui/actions/keys.hpp"
#include "ui/dialogs/files.hpp"
#include "ui/frames/depth_scaler.hpp"
#include "ui/frames/frame_scheduler.hpp"
#include "ui/shell/scaling.hpp"
#include "ui/widgets/figures.hpp"
#include "world/parameters/parameters.hpp"

namespace chromalife::ui {
namespace {

TEST(Keys, IgnoreTheDesktopsChordsAndTheRepeatsOfToggles) {
    EXPECT_EQ(actionFor(input::Key{GLFW_KEY_TAB}), action("toggle-overlay"));
    EXPECT_FALSE(actionFor(input::Key{GLFW_KEY_TAB, GLFW_MOD_ALT}));
    EXPECT_FALSE(actionFor(input::Key{.code = GLFW_KEY_SPACE, .repeat = true}));
    EXPECT_TRUE(actionFor(input::Key{.code = GLFW_KEY_RIGHT, .repeat = true}));
    EXPECT_FALSE(actionFor(input::Key{GLFW_KEY_0}));
    EXPECT_FALSE(modeFor(input::Key{GLFW_KEY_0}));
    EXPECT_EQ(modeFor(input::Key{GLFW_KEY_KP_5, GLFW_MOD_NUM_LOCK}), Mode::Density);
}

TEST(Keys, AreTakenOverOnlyWhileSomethingIsInHand) {
    EXPECT_EQ(actionFor(input::Key{GLFW_KEY_UP, GLFW_MOD_SHIFT}), action("faster"));
    EXPECT_EQ(actionFor(input::Key{GLFW_KEY_ENTER, GLFW_MOD_SHIFT}), action("new-world"));
    EXPECT_EQ(actionFor(input::Character{U'.'}), action("next-preset"));
    EXPECT_EQ(actionFor(input::Key{GLFW_KEY_UP}, InHand::Selection), action("nudge-up"));
    EXPECT_EQ(actionFor(input::Key{GLFW_KEY_ENTER, GLFW_MOD_SHIFT}, InHand::Selection), action("put-down"));
    EXPECT_EQ(actionFor(input::Key{GLFW_KEY_SPACE, GLFW_MOD_SHIFT}, InHand::Ghost), action("pause"));
}

TEST(Keys, ReachEveryActionThatNamesOne) {
    std::set<const Action*> reached;
    const int control = platform::usesCommandKey() ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL;
    for (const InHand inHand : {InHand::Nothing, InHand::Ghost}) {
        for (int code = 0; code <= GLFW_KEY_LAST; ++code) {
            for (const int held : {0, GLFW_MOD_SHIFT, control, control | GLFW_MOD_SHIFT})
                reached.insert(actionFor(input::Key{code, held}, inHand));
            reached.insert(actionFor(input::Character{static_cast<char32_t>(code)}, inHand));
        }
    }
    std::set<std::string_view> names;
    for (const Action& row : actions()) {
        EXPECT_EQ(reached.contains(&row), !row.keys[0].empty()) << row.name;
        EXPECT_TRUE(names.insert(row.name).second && findParameter(row.name) == nullptr) << row.name;
    }
    EXPECT_EQ(keysTurning("cell-size"), "S, G");
}

constexpr double kNever = kNoTimeLimit;

TEST(FrameScheduler, KeepsItsRateButDoesNotMakeUpForAStall) {
    EXPECT_DOUBLE_EQ(FrameScheduler(std::nullopt, 0).begin(0, 0).period, 1.0 / 60);
    FrameScheduler scheduler(5, 100);
    const auto drawAt = [&](double now) {
        EXPECT_TRUE(scheduler.draws(scheduler.begin(now, 144), true, 1));
        return scheduler.nextFrame(true, kNever);
    };
    const double due = drawAt(100);
    EXPECT_DOUBLE_EQ(drawAt(due + 0.01), due + 0.2);
    EXPECT_GT(drawAt(200), 200.1);
}

TEST(FrameScheduler, DrawsWhatItOwesAndThenRestsUntilSomethingChanges) {
    FrameScheduler scheduler(10, 0);
    double now = 0;
    const auto framesUntilRest = [&] {
        int drawn = 0;
        for (double next = 0; (next = scheduler.nextFrame(false, kNever)) != kNever;) {
            now = std::max(now, next);
            drawn += scheduler.draws(scheduler.begin(now, 0), false, 1) ? 1 : 0;
        }
        return drawn;
    };
    EXPECT_EQ(framesUntilRest(), 1);
    scheduler.redraw();
    EXPECT_EQ(framesUntilRest(), 2);
    scheduler.stayAwakeUntil(now + 0.65);
    EXPECT_EQ(framesUntilRest(), 7);

    EXPECT_EQ(scheduler.nextFrame(false, 50), 50);
    const FrameScheduler::Frame woken = scheduler.begin(50, 0);
    EXPECT_TRUE(woken.afterRest);
    EXPECT_EQ(woken.sinceDrawn, 0);
    // With nothing new it does not use up its turn.
    EXPECT_FALSE(scheduler.draws(woken, false, 0.01));
    EXPECT_DOUBLE_EQ(scheduler.nextFrame(true, kNever), 50.01);
}

TEST(OverlayScale, FollowsTheDesktopWhereItFits) {
    EXPECT_EQ(overlayScale({800, 600}, 1, Form::Desktop), 1);
    EXPECT_EQ(overlayScale({2560, 1440}, 2, Form::Desktop), 2);
    EXPECT_EQ(overlayScale({3840, 2160}, 1, Form::Desktop), 1.5F);
    EXPECT_EQ(overlayScale({1280, 720}, 2, Form::Desktop), 1.25F);
    EXPECT_EQ(overlayScale({0, 0}, 1, Form::Desktop), 0.75F);
}

TEST(Figures, ReadWell) {
    EXPECT_EQ(abbreviated(999.7), "1 k");
    EXPECT_EQ(abbreviated(1'728'000), "1.73 M");
    EXPECT_EQ(speedInWords(1000.0 / 30), "30 / s");
    EXPECT_EQ(speedInWords(4000), "4 s each");
    EXPECT_EQ(percent(0.0015), "0.15%");
    EXPECT_EQ(typedNumber(" 2,5 "), 2.5);
    for (const char* text : {"", "1,000", "5 ms", "nan", "1e999"}) EXPECT_FALSE(typedNumber(text)) << text;
}

TEST(Files, ListsFoldersFirstAPartAtATime) {
    const testing::ScratchFolder folder;
    for (const char* name : {"B.rle", "a.rle", ".hidden", "zoo/x", "é.rle"}) folder.write(name, "");
    FolderListing listing(folder.path());
    listing.readMore(2);
    EXPECT_FALSE(listing.complete());
    listing.readMore(10);
    std::string names;
    for (const FolderListing::Entry& entry : listing.entries()) names += entry.name + " ";
    EXPECT_EQ(names, "zoo a.rle B.rle é.rle ");
    EXPECT_TRUE(FolderListing(folder.path() / "missing").error());
}

TEST(Files, ResolvesTypedNames) {
    EXPECT_EQ(typedPath("/a/b", "../c/"), "/a/c");
    EXPECT_EQ(typedPath("/a/b", "/x.rle"), "/x.rle");
    EXPECT_EQ(typedPath("/a", ".."), "/");
    EXPECT_EQ(fileStemFor("../p30 gun?"), "p30 gun");
    EXPECT_EQ(fileStemFor(".."), "world");
    EXPECT_EQ(fileStemFor("Aux"), "Aux world");
}

TEST(DepthScaler, FindsTheMostRaysThatKeepThePaceAndThenStays) {
    for (const auto& [software, secondsAtOneRay, best] :
         {std::tuple{true, 0.2, 0.5}, {true, 0.9, 0.25}, {false, 0.001, 2.0}, {false, 0.024, 0.7}}) {
        ui::DepthScaler scaler(software);
        for (int frame = 0; frame < 600; ++frame) {
            const double detail = scaler.detail(false);
            if (frame > 300) {
                ASSERT_EQ(detail, best) << secondsAtOneRay;
            }
            scaler.observe(secondsAtOneRay * detail * detail, 1.0 / 60);
        }
        EXPECT_GE(scaler.detail(true), 1);
    }
}

}  // namespace
}  // namespace chromalife::ui
