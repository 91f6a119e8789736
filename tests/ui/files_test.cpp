// Notes, recent files and previews, apart from any window.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "core/failure.hpp"
#include "formats/write.hpp"
#include "support/cells.hpp"
#include "support/process.hpp"
#include "ui/canvas/notes_text.hpp"
#include "ui/previews/file_preview.hpp"
#include "ui/previews/portrait.hpp"
#include "ui/previews/thumbnail.hpp"
#include "ui/settings/settings_store.hpp"

namespace chromalife::ui {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::uint32_t rgbAt(const formats::Image& image, Point pixel) {
    const std::uint8_t* bytes = &image.rgba[4 * (image.size.width * pixel.y + pixel.x)];
    return bytes[0] << 16U | bytes[1] << 8U | bytes[2];
}

CellMap litPixelsOf(const formats::Image& image, int threshold = 100) {
    CellMap lit;
    forEachCellOf({0, 0, image.size.width, image.size.height}, [&](Point pixel) {
        const std::uint8_t* bytes = &image.rgba[4 * (image.size.width * pixel.y + pixel.x)];
        if (std::max({bytes[0], bytes[1], bytes[2]}) > threshold) lit.add(pixel);
    });
    return lit;
}

TEST(NotesText, BreaksOnlyLongLinesAndNeverInsideALetter) {
    const std::vector<std::string> lines{"  .O  %s", "", "one two three four", "Жизньжизнь##"};
    const TextBlock block = brokenIntoLines(lines, 8);
    EXPECT_EQ(block.text, "  .O  %s\n\none two\nthree\nfour\nЖизньжиз\nнь##");
    EXPECT_EQ(block.extent, (Size{8, 7}));
}

TEST(RecentFiles, KeepsTheNewestOnceEachEvenIfTheClockGoesBack) {
    RecentFiles recent;
    for (int number = 0; number < 20; ++number) recent.note(fmt::format("/{}.rle", number), 1000 - number);
    recent.note("/15.rle", 0);
    const auto files = recent.newestFirst();
    ASSERT_EQ(recent.usedAt.size(), RecentFiles::kMost);
    EXPECT_THAT(std::vector(files.begin(), files.begin() + 3), ElementsAre("/15.rle", "/19.rle", "/18.rle"));
    EXPECT_EQ(files.back(), "/8.rle");
}

TEST(RecentFiles, TwoWindowsBothAddTheirsAndNoNameDamagesTheSettings) {
    const testing::ScratchFolder folder;
    const std::filesystem::path file = folder.write("settings.toml", "version = 1\n");
    SettingsStore one(file);
    SettingsStore other(file);
    one.keepRecent("/a.b/\"Жизнь\" = 'it'\n.rle");
    one.keepRecent("/not utf-8 \xff.rle");
    other.keepRecent("/other.rle");
    one.save();
    other.save();
    SettingsStore next(file);
    EXPECT_THAT(next.get().recentFiles.newestFirst(),
                ::testing::UnorderedElementsAre("/a.b/\"Жизнь\" = 'it'\n.rle", "/other.rle"));
    EXPECT_THAT(next.takeWarnings(), ElementsAre());
    EXPECT_THAT(folder.read("settings.toml"), HasSubstr("version = 1"));
}

class Previews : public ::testing::Test {
protected:
    FilePreview previewOfText(std::string_view text) const { return previewOf(folder.write("stem.x", text), {74, 74}); }
    std::string refusalOf(const std::filesystem::path& file) const {
        return failureOf([&] { previewOf(file, {74, 74}); }).value_or("");
    }

    testing::ScratchFolder folder;
};

TEST_F(Previews, ShowAPatternWhoseRuleIsNowhereToBeFound) {
    const FilePreview preview = previewOfText("#N Ell\n#O Me\nx = 2, y = 3, rule = NoSuchTable\no$o$2o!\n");
    EXPECT_EQ(std::tie(preview.name, preview.author, preview.rule), std::tuple("Ell", "Me", "NoSuchTable"));
    EXPECT_EQ(std::tie(preview.width, preview.height), std::tuple(2, 3));
    EXPECT_TRUE(preview.population == 4U);
    const CellMap lit = litPixelsOf(preview.picture.value());
    EXPECT_TRUE(lit.contains({31, 26}) && lit.contains({31, 46}) && lit.contains({41, 46}));
    EXPECT_FALSE(lit.contains({41, 26}));
}

TEST_F(Previews, ShowAllOfATreeThatNoListOfCellsCouldHold) {
    // Each level has the one below in three of its quarters, all but the north-east.
    std::string text = "[M2]\n********$********$********$********$********$********$********$********$\n";
    for (int level = 4; level <= 50; ++level) text += fmt::format("{0} {1} 0 {1} {1}\n", level, level - 3);
    const FilePreview preview = previewOfText(text);
    EXPECT_EQ(preview.name, "stem");
    EXPECT_EQ(preview.width, std::int64_t{1} << 50U);
    Population cells = 64;
    for (int level = 4; level <= 50; ++level) cells *= 3;
    EXPECT_TRUE(preview.population == cells);
    const CellMap lit = litPixelsOf(preview.picture.value());
    EXPECT_GE(lit.bounds().width, 64);
    EXPECT_TRUE(lit.cropped({40, 0, 34, 34}).empty());
}

TEST_F(Previews, ShowScenesAndSayOfASoupOnlyWhatItsFileDoes) {
    const auto written = [](const Scene& scene) { return formats::writeDocument(scene, {formats::Format::Scene}); };
    const FilePreview drawing = previewOfText(
        written({.laws = {.rule = parseRule("B36/S23"), .colour = {Mode::Monochrome}}, .cells = testing::glider()}));
    EXPECT_EQ(drawing.rule, "HighLife (B36/S23)");
    EXPECT_TRUE(drawing.population == 5U && drawing.picture);
    const FilePreview soup = previewOfText(written({.soup = Soup{{40, 30}}}));
    EXPECT_EQ(soup.width, 40);
    EXPECT_FALSE(soup.population || soup.picture);
}

TEST_F(Previews, GiveTheReasonWhereThereIsNone) {
    EXPECT_THAT(refusalOf(folder.write("broken.rle", "x = 3, y = 3\nbo$2b?o!")), HasSubstr("line 2"));
    EXPECT_THAT(refusalOf(folder.path()), HasSubstr("not an ordinary file"));
    const std::filesystem::path huge = folder.write("huge.rle", "x = 1, y = 1\no!");
    std::filesystem::resize_file(huge, kMostPreviewBytes + 1);
    EXPECT_THAT(refusalOf(huge), HasSubstr("over 16 MB"));
}

TEST(Thumbnails, GiveEachOfAllTheStatesItsOwnColour) {
    CellMap cells;
    for (int state = 1; state <= 255; ++state) {
        cells.add({state % 16, state / 16});
        cells.setState({state % 16, state / 16}, static_cast<std::uint8_t>(state));
    }
    const formats::Image image = thumbnailOf(Quadtree(cells), {}, nullptr, {20, 20});
    std::set<std::uint32_t> colours;
    for (const Point pixel : litPixelsOf(image).points()) colours.insert(rgbAt(image, pixel));
    EXPECT_EQ(colours.size(), 255U);
}

TEST(Thumbnails, ShowTheSixNeighboursOfAHexagonAsARing) {
    const Rule rule = parseRule("B2/S34H");
    const CellMap ring = testing::drawn({"OO.", "O.O", ".OO"});
    for (const formats::Image& image :
         {thumbnailOf(Quadtree(ring), {}, &rule, {200, 200}),
          portraitOf({.cells = ring, .frame = ring.bounds(), .rule = rule}, {200, 200}, 0.5F)}) {
        const CellMap lit = litPixelsOf(image, 150);
        // Cells are 28 pixels apart, at every sixth of a turn about the middle.
        for (const Point offset : {Point{28, 0}, Point{14, 24}, Point{-14, 24}}) {
            EXPECT_TRUE(lit.contains(Point{100, 100} + offset) && lit.contains(Point{100, 100} - offset));
        }
        EXPECT_FALSE(lit.contains({100, 100}));
        // The top row ends in two points, with a notch between them.
        EXPECT_TRUE(lit.contains({86, 63}) && lit.contains({113, 63}));
        EXPECT_FALSE(lit.contains({96, 63}) || lit.contains({103, 63}));
    }
}

}  // namespace
}  // namespace chromalife::ui
