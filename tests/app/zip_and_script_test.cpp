// Opening a pattern that has a viewer script, or that lies in a zip.
#include "app/session_fixture.hpp"
#include "formats/sample_zips.hpp"

namespace chromalife::testing {
namespace {

class Scripted : public SessionTest {
protected:
    /// A pattern of 11x5 cells, whose middle cell is (5, 2).
    static std::string wide(const std::string& script, const std::string& rule = "B3/S23") {
        return "#C [[ " + script + " ]]\nx = 11, y = 5, rule = " + rule + "\no4$10bo!";
    }
    double interval() { return session().time().intervalMs(); }
};

TEST_F(Scripted, TheViewAndTheSpeedAreFollowedAndTheCameraStays) {
    openText(wide("ZOOM 40 X 3 Y -1 ANGLE 270 GPS 5 STEP 4"));
    session().advance({});
    EXPECT_EQ(camera().cellSize, 40);
    EXPECT_EQ(camera().centre, glm::dvec2(8, 1));
    EXPECT_EQ(camera().turn, -90);
    EXPECT_EQ(interval(), 50);
    openText(wide("STEP 2"));
    EXPECT_DOUBLE_EQ(interval(), 1000.0 / 120);
}

// Where LifeViewer's source puts its origin in each case.
TEST_F(Scripted, XAndYCountFromLifeViewersOrigin) {
    const auto centreOf = [&](const std::string& text, Point shift = {}) {
        open({.from = text, .shift = shift});
        return camera().centre;
    };
    EXPECT_EQ(centreOf(wide("X 0 Y 0"), {100, 0}), glm::dvec2(105, 2));
    EXPECT_EQ(centreOf(wide("X 3")), glm::dvec2(8, 2.5));
    EXPECT_EQ(centreOf(wide("X 3 Y 0 XOFFSET 2")), glm::dvec2(6, 2));
    EXPECT_EQ(centreOf(wide("X 3 Y 1", "B3/S23:T40,40")), glm::dvec2(3, 1));
    EXPECT_EQ(centreOf("#CXRLE Pos=-20,30\n" + wide("X -20 Y 30")), glm::dvec2(-15, 32));
    EXPECT_EQ(centreOf("#Life 1.06\n#D [[ X 1 Y 0 ]]\n20 30\n24 30\n"), glm::dvec2(23, 30));
    EXPECT_EQ(centreOf(wide("X 0 Y 4 ANGLE 30", "B2/S34H")), glm::dvec2(7, 6));
    EXPECT_EQ(camera().turn, 0);
}

TEST_F(Scripted, WhatItLeavesOutIsFitted) {
    openText(wide(""));
    const render::Camera fitted = camera();
    openText(wide("GPS 2"));
    EXPECT_EQ(camera(), fitted);
    openText(wide("X 9"));
    EXPECT_EQ(camera().cellSize, fitted.cellSize);
    openText(wide("ZOOM -2"));
    EXPECT_EQ(camera().cellSize, 0.5);
    EXPECT_EQ(camera().centre, fitted.centre);
}

TEST_F(Scripted, FlagsComeFirst) {
    launch({.source = readSourceText(wide("ZOOM 40 X 3 Y 0 ANGLE 90 GPS 5"), ""),
            .parameters = {{"cell-size", 7.0}, {"interval", 10.0}}});
    EXPECT_EQ(camera().cellSize, 7);
    EXPECT_EQ(interval(), 10);
    EXPECT_EQ(camera().centre, glm::dvec2(8, 2));
    EXPECT_EQ(camera().turn, 90);
}

TEST_F(Scripted, ItsSpeedAndTurnEndWithThePatternUnlessTheUserChoseOthers) {
    send(command::Set{"interval", 125.0});
    const app::Preferences before = session().preferences();
    openText(wide("GPS 2 ANGLE 45"));
    EXPECT_EQ(session().preferences(), before);
    openText(kGliderRle);
    EXPECT_EQ(interval(), 125);
    EXPECT_EQ(camera().turn, 0);

    openText(wide("GPS 2 ANGLE 45"));
    send(command::ChoosePreset{"lava"});
    send(command::ChoosePreset{});
    EXPECT_EQ(interval(), 125);
    EXPECT_EQ(camera().turn, 0);

    openText(wide("GPS 2"));
    send(command::Set{"interval", 250.0});
    openText(kGliderRle);
    EXPECT_EQ(interval(), 250);
}

class Zipped : public SessionTest {
protected:
    void pick(const std::string& entry) {
        command::Open request = session().loader().zip().value().request;
        request.entry = entry;
        open(request);
    }

    const std::string zip = formats::zipOf(
        {{"broken.rle", "x = 1, y = 1\n0o!"}, {"dot.rle", "x = 1, y = 1\no!"}, {"ship.rle", kGliderRle}});
};

TEST_F(Zipped, ItsOtherPatternsAreOfferedUntilThatIsClosed) {
    open({.from = std::filesystem::path(folder.write("ships.zip", zip))});
    EXPECT_EQ(cells(), glider());
    EXPECT_EQ(world().name(), "ship");
    pick("dot.rle");
    EXPECT_EQ(cells().population(), 1U);
    EXPECT_EQ(session().loader().zip().value().choice.chosen, "dot.rle");
    send(command::CancelOpening{});
    EXPECT_FALSE(session().loader().zip());
}

TEST_F(Zipped, TheOfferOutlivesABrokenPatternButNotAnotherFile) {
    open({.from = std::filesystem::path(folder.write("some.zip", zip))});
    EXPECT_TRUE(mentions(told(), "'broken.rle': line 2"));
    pick("ship.rle");
    EXPECT_EQ(cells(), glider());
    openText(kGliderRle);
    EXPECT_FALSE(session().loader().zip());
}

}  // namespace
}  // namespace chromalife::testing
