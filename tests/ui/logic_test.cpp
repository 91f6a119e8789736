// The parts of the window that need no display.
#include <GLFW/glfw3.h>
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "support/process.hpp"
#include "ui/dialogs/files.hpp"
#include "ui/settings/choices.hpp"
#include "ui/settings/settings.hpp"
#include "ui/shell/frame_clock.hpp"
#include "ui/shell/keys.hpp"
#include "ui/shell/scaling.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/thumbnail.hpp"

namespace chromalife::ui {
namespace {

class SettingsTest : public ::testing::Test {
protected:
    bool warned(std::string_view text) const {
        return warnings.size() == 1 && warnings[0].find(text) != std::string::npos;
    }

    testing::ScratchFolder folder;
    std::filesystem::path file = folder.path() / "settings.toml";
    std::vector<std::string> warnings;
};

TEST_F(SettingsTest, ReadsVersionOneWholeAndWritesItBack) {
    Settings expected{.windowSize = {1000, 640}, .overlayShown = false, .lastFolder = u8"/home/me/Muster für Life"};
    app::Preferences& chosen = expected.preferences;
    chosen.intervalMs = 125;
    chosen.soupDensity = 0.3;
    chosen.soupCellSize = 6;
    chosen.palette = paletteNamed("ember");
    chosen.gridLines = true;
    chosen.look = {.name = "neon",
                   .description = lookNamed("neon").description,
                   .trails = 0.25F,
                   .trailLength = 0.5F,
                   .glow = 0.75F,
                   .ageShading = 0.125F,
                   .shape = render::CellShape::Square,
                   .gap = 0.375F,
                   .background = 0x102030,
                   .beyondEdge = 0x405060,
                   .gridColour = 0x708090,
                   .ink = 0xa0b0c0};
    chosen.pinned = {Mode::BlendWheel, false, 0.02, true, ModeNumbers{200, 3, true, true, 110, 4, 55, 900, 150, 25}};

    const Settings loaded = loadSettings(CHROMALIFE_SETTINGS_SAMPLE, warnings);
    EXPECT_EQ(loaded.lastFolder, expected.lastFolder);
    EXPECT_EQ(loaded.preferences.look, chosen.look);
    EXPECT_EQ(loaded.preferences.pinned, chosen.pinned);
    EXPECT_EQ(loaded, expected);
    saveSettings(file, expected, warnings);
    EXPECT_EQ(loadSettings(file, warnings), expected);
    saveSettings(file, {}, warnings);
    EXPECT_EQ(loadSettings(file, warnings), Settings{});
    EXPECT_TRUE(warnings.empty());
}

TEST_F(SettingsTest, ReadsSavedLooksAndPalettesWholeAndWritesThemBack) {
    Settings expected;
    app::Preferences& chosen = expected.preferences;
    chosen.ambient = app::Ambient::Always;
    chosen.calm = true;
    chosen.palette = expected.collection.palettes.save({.name = "Moss & fern", .stops = {0x104020, 0x80c040}});
    chosen.palette.stops.push_back(0xffffff);
    chosen.look = expected.collection.looks.save({.name = "ночь",
                                                  .trails = 0.5F,
                                                  .trailLength = 0.75F,
                                                  .glow = 1,
                                                  .ageShading = 0.125F,
                                                  .shape = render::CellShape::Dot,
                                                  .gap = 0.375F,
                                                  .eases = true,
                                                  .boost = true,
                                                  .background = 0x000020,
                                                  .beyondEdge = 0x101030,
                                                  .gridColour = 0x202040,
                                                  .gridLines = true});
    chosen.look.glow = 0.25F;

    EXPECT_EQ(loadSettings(CHROMALIFE_SAVED_SAMPLE, warnings), expected);
    saveSettings(file, expected, warnings);
    EXPECT_EQ(loadSettings(file, warnings), expected);
    saveSettings(file, {}, warnings, expected.collection);
    EXPECT_EQ(loadSettings(file, warnings), Settings{});
    EXPECT_TRUE(warnings.empty());
}

TEST_F(SettingsTest, KeepsALookThatAnotherWindowSaved) {
    for (const char* name : {"first.one", "second 'one'"}) {
        Settings settings;
        settings.collection.looks.save({.name = name});
        saveSettings(file, settings, warnings);
    }
    EXPECT_EQ(loadSettings(file, warnings).collection.looks.saved().size(), 2U);
}

TEST(Catalogue, TellsNamesApartAndRefusesThoseThatItCannotKeep) {
    Catalogue<render::Look> catalogue;
    for (const char* name : {"ночь", "день", "Dusk", " dusk "}) catalogue.save({.name = name});
    EXPECT_EQ(catalogue.saved().size(), 3U);
    EXPECT_EQ(catalogue.require("DUSK").name, "dusk");
    EXPECT_EQ(catalogue.require("Paper"), lookNamed("paper"));
    for (const std::string& name : {std::string(" "), std::string("Neon!"), std::string(61, 'x')}) {
        EXPECT_THROW(catalogue.save({.name = name}), InputError) << name;
    }
    catalogue.remove("Dusk");
    EXPECT_THROW(catalogue.require("dusk"), InputError);
}

TEST_F(SettingsTest, KeepsAnInkThatWasTurnedOffAndValuesThatAreNotRound) {
    Settings settings;
    settings.preferences.look = lookNamed("paper");
    settings.preferences.look.ink.reset();
    settings.preferences.look.glow = 0.3F;
    settings.preferences.intervalMs = 1000.0 / 12000;
    saveSettings(file, settings, warnings);
    EXPECT_EQ(loadSettings(file, warnings), settings);
}

TEST_F(SettingsTest, KeepsUnknownKeys) {
    folder.write("settings.toml", "mine = 7\n[world]\ndensity = 1\nyours = 8\n");
    Settings settings = loadSettings(file, warnings);
    EXPECT_EQ(settings.preferences.soupDensity, 1);
    settings.overlayShown = false;
    saveSettings(file, settings, warnings);
    for (const char* line : {"mine = 7", "yours = 8", "overlay = false", "version = 1"}) {
        EXPECT_NE(folder.read("settings.toml").find(line), std::string::npos) << line;
    }
}

TEST_F(SettingsTest, SetsEachDamagedFileAsideUnderANewName) {
    int count = 0;
    for (const char* text : {"[window", "version = 'one'", "window = 3", "[window]\nwidth = 0", "[window]\noverlay = 1",
                             "[world]\ndensity = nan", "[look]\nink = '#12345g'", "[pinned]\nmode = 'plaid'",
                             "[pinned]\nhue = 99999999999", "saved_looks = 1", "[saved_looks]\nmine = 1",
                             "[picture]\nstops = ['#ffffff']", "[saved_palettes.mine]\nstops = ['#ffffff', 3]"}) {
        folder.write("settings.toml", text);
        warnings.clear();
        EXPECT_EQ(loadSettings(file, warnings), Settings{});
        const std::string aside =
            ++count == 1 ? "settings-damaged.toml" : "settings-damaged-" + std::to_string(count) + ".toml";
        EXPECT_TRUE(warned(aside)) << text;
        EXPECT_EQ(folder.read(aside), text);
    }
}

TEST_F(SettingsTest, LeavesANewerFileAlone) {
    const std::string text = "version = 2\nwindow = 'wide'\n";
    folder.write("settings.toml", text);
    saveSettings(file, {.overlayShown = false}, warnings);
    EXPECT_TRUE(warned("newer"));
    EXPECT_EQ(folder.read("settings.toml"), text);
}

TEST_F(SettingsTest, ReportsAFolderThatCannotBeMade) {
    folder.write("plain-file", "");
    saveSettings(folder.path() / "plain-file/settings.toml", {}, warnings);
    EXPECT_TRUE(warned("not saved"));
}

TEST_F(SettingsTest, SurvivesAFolderWhoseNameIsNotUtf8) {
    saveSettings(file, {.overlayShown = false, .lastFolder = "/caf\xe9"}, warnings);
    EXPECT_FALSE(loadSettings(file, warnings).overlayShown);
    EXPECT_TRUE(warnings.empty());
}

TEST(Choices, AreOnlyWhatTheCommandChanged) {
    app::Preferences kept;
    app::Preferences flagged;
    flagged.soupDensity = 0.1;
    flagged.pinned.mode = Mode::Density;
    app::Preferences after = flagged;
    after.intervalMs = 500;
    after.pinned.mode = Mode::Random;
    keepChoices(kept, flagged, after, app::command::Slower{});
    EXPECT_EQ(kept, app::Preferences{.intervalMs = 500});

    after.pinned.spectrum = false;
    flagged.pinned.mode = Mode::Random;
    keepChoices(kept, flagged, after, app::command::SetPinned{app::Pin::Spectrum, true});
    EXPECT_EQ(kept.pinned, ColourChoices{.spectrum = false});
}

TEST(Keys, IgnoreTheDesktopsChordsAndTheRepeatsOfToggles) {
    EXPECT_TRUE(requestFor(input::Key{GLFW_KEY_TAB}));
    EXPECT_FALSE(requestFor(input::Key{GLFW_KEY_TAB, GLFW_MOD_ALT}));
    EXPECT_FALSE(requestFor(input::Key{.code = GLFW_KEY_SPACE, .repeat = true}));
    EXPECT_TRUE(requestFor(input::Key{.code = GLFW_KEY_RIGHT, .repeat = true}));
    EXPECT_FALSE(requestFor(input::Key{GLFW_KEY_0}));
    EXPECT_EQ(std::get<Mode>(requestFor(input::Key{GLFW_KEY_KP_5, GLFW_MOD_NUM_LOCK}).value()), Mode::Density);
}

TEST(FrameClock, KeepsItsRateButDoesNotMakeUpForAStall) {
    FrameClock clock(5);
    EXPECT_DOUBLE_EQ(clock.period(144), 0.2);
    EXPECT_DOUBLE_EQ(FrameClock(std::nullopt).period(0), 1.0 / 60);
    clock.startFrame(100, 0.2);
    const double due = clock.due();
    clock.startFrame(due + 0.01, 0.2);
    EXPECT_DOUBLE_EQ(clock.due(), due + 0.2);
    clock.startFrame(200, 0.2);
    EXPECT_GT(clock.due(), 200.1);
}

TEST(OverlayScale, FollowsTheDesktopWhereItFits) {
    EXPECT_EQ(overlayScale({800, 600}, 1), 1);
    EXPECT_EQ(overlayScale({2560, 1440}, 2), 2);
    EXPECT_EQ(overlayScale({3840, 2160}, 1), 1.5F);
    EXPECT_EQ(overlayScale({1280, 720}, 2), 1.25F);
    EXPECT_EQ(overlayScale({0, 0}, 1), 0.75F);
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
}

TEST(Thumbnail, ShowsCellsTheRightWayRound) {
    CellMap cells;
    for (const Point cell : {Point{-5, 3}, Point{1, 3}, Point{1, 9}}) cells.add(cell);
    const formats::Image image = thumbnailOf(cells, 70, 0);
    const auto opacity = [&](int x, int y) { return image.rgba[4 * (70 * y + x) + 3]; };
    EXPECT_EQ(opacity(4, 4), 255);
    EXPECT_EQ(opacity(64, 4), 255);
    EXPECT_EQ(opacity(64, 64), 255);
    EXPECT_EQ(opacity(4, 64), 0);
}

}  // namespace
}  // namespace chromalife::ui
