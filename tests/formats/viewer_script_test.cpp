#include "formats/patterns/viewer_script.hpp"

#include <gmock/gmock.h>

#include "formats/reading.hpp"

namespace chromalife::formats {
namespace {

ViewerScript scriptIn(const std::string& line) {
    return readViewerScript({line});
}

TEST(ViewerScript, GivesTheViewAndTheSpeed) {
    const ViewerScript script = scriptIn("Nice. [[ THEME 6 ZOOM 2.5 X -30 Y 1/4 AUTOSTART ANGLE 90 GPS 10 STEP 3 ]]");
    EXPECT_EQ(script.zoom, 2.5);
    EXPECT_EQ(script.x, -30);
    EXPECT_EQ(script.y, 0.25);
    EXPECT_EQ(script.angle, 90);
    EXPECT_EQ(script.stepsASecond, 10);
    EXPECT_EQ(script.generationsAStep, 3);
    EXPECT_TRUE(script.warnings.empty());
    EXPECT_EQ(scriptIn("[[ Z -4 ]]").zoom, 0.25);
    EXPECT_EQ(scriptIn("[[ ZOOM 2 ]] [[ ZOOM 3").zoom, 3);
}

TEST(ViewerScript, IsFoundWhereverFilesPutIt) {
    for (const char* text : {"#C [[ ZOOM\r\n#C\t7 ]]\r\nx = 1, y = 1\r\no!", "x = 1, y = 1\no! [[ ZOOM 7 ]]",
                             "x = 1, y = 1\no!\n[[ GRID ]] [[\nZOOM 7\n]]\nZOOM 9", "x = 1, y = 1\no!\n#C[[ Z 7 ]]",
                             "!Name: Dot\n![[ ZOOM 7 ]]\nO\n"}) {
        EXPECT_EQ(readViewerScript(patternIn(text).comments).zoom, 7) << text;
    }
}

TEST(ViewerScript, WordsThatAreNoCommandsDoNothing) {
    for (const char* line :
         {"X 5 [[ GRID ]] X 5 PASTE", "See [[X 5]] in the wiki", "[[ LABEL 5 5 2 \"at X 5 PASTE\" ]]",
          "[[ \" X 5 ]] [[ X 5 \" ]]", "[[ \"never closed X 5 ]]", "[[ COLOR PASTE 5 5 5 ]]", "[[ LINEAR X 5 ]]",
          "[[ X INITIAL ]]", "[[ X 1/0 ]]", "[[ X nan ]]", "[[ X"}) {
        const ViewerScript script = scriptIn(line);
        EXPECT_FALSE(script.x) << line;
        EXPECT_TRUE(script.warnings.empty()) << line;
    }
    EXPECT_EQ(readViewerScript({"[[ \"one", "X 1 two\" \"\" X 2 ]]"}).x, 2);
}

TEST(ViewerScript, OnlyTheFirstViewCounts) {
    for (const char* line : {"[[ X 1 T 50 X 2 ]]", "[[ T 0 X 1 PAUSE 0.5 X 2 ]]", "[[ X 1 ]] [[ POI X 2 ]] [[ X 3 ]]",
                             "[[ X 3 POI X 2 POI INITIAL X 1 POI X 4 ]]"}) {
        EXPECT_EQ(scriptIn(line).x, 1) << line;
    }
}

TEST(ViewerScript, WhatIsNotFollowedIsNamed) {
    const Pattern pattern =
        patternIn("#C [[ RLE g bo$2bo$3o! T 9 PASTE g 5 5 PASTE g 9 9 KILLGLIDERS ]]\nx = 1, y = 1\no!");
    EXPECT_THAT(pattern.warnings, ::testing::ElementsAre(::testing::HasSubstr("RLE, PASTE, KILLGLIDERS would have")));
    EXPECT_EQ(pattern.cells.population(), 1U);

    const ViewerScript script = scriptIn("[[ ZOOM 0 GPS -3 X 1e300 Y 2 ]]");
    EXPECT_FALSE(script.zoom || script.stepsASecond || script.x);
    EXPECT_THAT(script.warnings, ::testing::ElementsAre(::testing::HasSubstr("out of range for ZOOM, GPS, X,")));
}

}  // namespace
}  // namespace chromalife::formats
