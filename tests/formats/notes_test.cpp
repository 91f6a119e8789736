#include "formats/reading.hpp"
#include "formats/scanning.hpp"
#include "formats/write.hpp"

namespace chromalife::formats {
namespace {

using Comments = std::vector<std::string>;

/// Its comments pose as the marks, headers and wrappers of each format.
Scene annotatedGlider() {
    return {.name = "Glider",
            .cells = testing::glider(),
            .notes = {"Richard Guy, né 1916",
                      {"x = 1, y = 1", "", "   a diagram", "[[ ZOOM 8", "GPS 10 ]]", "Author: another", "Name: another",
                       "XRLE Pos=9,9", "#R 23/36", "Life 1.05", "<table> [code] chromalife:1 100%", "OO."}}};
}

Scene reopened(std::string_view bytes) {
    const Document document = readDocument(bytes);
    const auto* pattern = std::get_if<Pattern>(&document.content);
    if (pattern == nullptr) return std::get<Scene>(document.content);
    EXPECT_EQ(pattern->warnings, Comments{});
    return {.name = pattern->name, .cells = pattern->cells, .notes = {pattern->author, pattern->comments}};
}

TEST(Notes, PassThroughEveryFormatThatHasCommentsUnchanged) {
    const Scene original = annotatedGlider();
    for (const Format format : {Format::Rle, Format::Plaintext, Format::Macrocell, Format::Scene, Format::Link}) {
        const std::string bytes = writeDocument(original, {format});
        EXPECT_TRUE(reopened(bytes) == original) << bytes;
        EXPECT_EQ(lossesOf(original, format), Comments{});
    }
}

TEST(Notes, FormatsWithoutCommentsSaySo) {
    for (const Format format : {Format::Life106, Format::Csv}) {
        const Comments losses = lossesOf(annotatedGlider(), format);
        ASSERT_EQ(losses.size(), 1U);
        EXPECT_TRUE(contains(losses[0], "author or comments"));
    }
}

TEST(Notes, AreWrittenAsEachFormatMarksThem) {
    Scene scene{.cells = testing::drawn({"OO"}), .notes = {"Al", {"", "one\nline", "", " two", ""}}};
    EXPECT_EQ(writeDocument(scene, {Format::Rle}),
              "#CXRLE Pos=0,0\n#O Al\n#C one line\n#C\n#C  two\nx = 2, y = 1, rule = B3/S23\n2o!\n");
    scene.laws.rule = parseRule("/2/3");
    scene.cells.setState({1, 0}, 2);
    EXPECT_EQ(writeDocument(scene, {Format::Plaintext}), "!Author: Al\n! one line\n!\n!  two\nO\n");
}

TEST(Notes, ALabelCountsBehindAControlCharacterAsItWouldOnceSaved) {
    EXPECT_EQ(patternIn("!\x14Name: g\nO").name, "g");
}

TEST(Notes, ViewerScriptsAreCommentsWhereverTheyStand) {
    const Pattern pattern =
        patternIn("#C[[ A ]]\nHello\n[[ B ]]\nx = 2, y = 1\no [[ C\nD ]] o! [[ E\nF ]]\nRegards\n#C [[ G ]]\n[[ H ]]");
    EXPECT_EQ(pattern.comments, (Comments{"[[ A ]]", "[[ B ]]", "[[ C", "D ]]", "[[ E", "F ]]", "[[ G ]]", "[[ H ]]"}));
    EXPECT_EQ(pattern.cells.population(), 2U);
}

}  // namespace
}  // namespace chromalife::formats
