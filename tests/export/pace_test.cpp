#include <gtest/gtest.h>

#include "export/clip_pace.hpp"
#include "world/time/time_left.hpp"

namespace chromalife::exporting {
namespace {

TEST(ClipPace, AGenerationEasesInOverTheFramesBeforeIt) {
    EXPECT_EQ(momentAfter(0, 0.25), (Moment{0, 1}));
    EXPECT_EQ(momentAfter(1, 0.25), (Moment{1, 0.25}));
    EXPECT_EQ(momentAfter(4, 0.25), (Moment{1, 1}));
    EXPECT_EQ(momentAfter(3, 1.5), (Moment{5, 0.5}));
    EXPECT_EQ(momentAfter(9'999'990, 0.1), (Moment{999'999, 1}));
    EXPECT_EQ(momentAfter(9'999'999, 999'999'999), (Moment{9'999'998'990'000'001, 1}));
    EXPECT_EQ(stepFor(33.33333, 30), 1);
}

TEST(ClipPace, ALoopHoldsWholePeriods) {
    EXPECT_EQ(framesOfTurn(15, 6, 0), 5);
    EXPECT_EQ(framesOfTurn(3, 0.25, 1e-9), 12);
    EXPECT_EQ(framesOfTurn(3, 0.4, 1e-9), 15);
    EXPECT_EQ(stepFitting(100, 30, 1, 0.15), 0.9);
    EXPECT_EQ(stepFitting(45, 30, 1, 0.15), std::nullopt);
}

TEST(TimeLeft, GoesByThePaceOfTheJobInHand) {
    TimeLeft left;
    left.note("drawing", 0, 100, 0);
    left.note("drawing", 1, 100, 30);
    EXPECT_EQ(left.seconds(), std::nullopt) << "a slow start says nothing";
    for (int done = 2; done <= 20; ++done) left.note("drawing", done, 100, 30 + (done - 1) * 0.5);
    EXPECT_NEAR(left.seconds().value_or(0), 40, 1e-6);
    left.note("finishing", 1, 1, 41);
    EXPECT_EQ(left.seconds(), std::nullopt);

    EXPECT_EQ(timeLeftInWords(7.2), "8 s left");
    EXPECT_EQ(timeLeftInWords(134), "2 min 10 s left");
    EXPECT_EQ(timeLeftInWords(3900), "1 h 5 min left");
}

}  // namespace
}  // namespace chromalife::exporting
