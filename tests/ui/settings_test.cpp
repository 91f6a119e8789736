#include <gtest/gtest.h>

#include "core/messages.hpp"
#include "support/named.hpp"
#include "support/process.hpp"
#include "ui/settings/settings_store.hpp"

namespace chromalife::ui {
namespace {

using testing::mentions;

class SettingsTest : public ::testing::Test {
protected:
    bool warned(std::string_view text) const { return warnings.size() == 1 && mentions(warnings[0], text); }
    Settings load() { return loadSettings(file, warnings); }
    void save(const Settings& settings, const Settings& before = {}) { saveSettings(file, settings, before, warnings); }
    void expectRoundTrip(const Settings& settings) {
        save(settings);
        EXPECT_EQ(load(), settings);
        save({}, settings);
        EXPECT_EQ(folder.read("settings.toml"), "version = 1\n");
        EXPECT_TRUE(warnings.empty());
    }
    static chromalife::Setup setupOf(const Settings& settings) {
        chromalife::Setup setup;
        applyValues(setup, settings.preferences.values, settings.collection);
        applyValues(setup, settings.preferences.pinned);
        return setup;
    }

    testing::ScratchFolder folder;
    std::filesystem::path file = folder.path() / "settings.toml";
    std::vector<std::string> warnings;
};

TEST_F(SettingsTest, ReadsVersionOneWholeAndWritesItBack) {
    const Settings loaded = loadSettings(CHROMALIFE_SETTINGS_SAMPLE, warnings);
    EXPECT_EQ(std::tuple(loaded.windowSize, loaded.overlayShown), std::tuple(Size{1000, 640}, false));
    EXPECT_EQ(loaded.lastFolder, u8"/home/me/Muster für Life");
    const chromalife::Setup setup = setupOf(loaded);
    EXPECT_EQ(std::tuple(setup.intervalMs, setup.density), std::tuple(125, 0.3));
    EXPECT_EQ(setup.picture, (render::Picture{.camera = {.cellSize = 6},
                                              .look = {.name = "neon",
                                                       .description = lookNamed("neon").description,
                                                       .trails = 0.25F,
                                                       .trailLength = 0.5F,
                                                       .glow = 0.75F,
                                                       .ageShading = 0.125F,
                                                       .relief = lookNamed("neon").relief,
                                                       .shape = render::CellShape::Square,
                                                       .gap = 0.375F,
                                                       .background = 0x102030,
                                                       .beyondEdge = 0x405060,
                                                       .gridColour = 0x708090,
                                                       .ink = 0xa0b0c0},
                                              .palette = paletteNamed("ember"),
                                              .gridLines = true}));
    EXPECT_EQ(setup.colour,
              (ColourSettings{Mode::BlendWheel, false, 0.02, true, {200, 3, true, true, 110, 4, 55, 900, 150, 25}}));
    EXPECT_EQ(loaded.preferences.pinned.size(), 14U);
    expectRoundTrip(loaded);
}

TEST_F(SettingsTest, ReadsSavedLooksAndPalettesWholeAndWritesThemBack) {
    Collection saved;
    render::Palette palette = saved.palettes.save({.name = "Moss & fern", .stops = {0x104020, 0x80c040}});
    palette.stops.push_back(0xffffff);
    render::Look look = saved.looks.save({.name = "ночь",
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
    look.glow = 0.25F;

    const Settings loaded = loadSettings(CHROMALIFE_SAVED_SAMPLE, warnings);
    EXPECT_EQ(loaded.collection, saved);
    const chromalife::Setup setup = setupOf(loaded);
    EXPECT_EQ(setup.picture, (render::Picture{.look = look, .palette = palette}));
    EXPECT_EQ(std::tuple(setup.ambient, setup.calm), std::tuple(Ambient::Always, true));
    expectRoundTrip(loaded);
}

TEST_F(SettingsTest, KeepsAnInkThatWasTurnedOffAndValuesThatAreNotRound) {
    expectRoundTrip({{{{"look", "paper"}, {"ink", "none"}, {"glow", 0.3}, {"interval", 1000.0 / 12000}}}});
}

TEST_F(SettingsTest, AWindowWritesOnlyWhatItChanged) {
    folder.write("settings.toml", "[world]\ninterval_ms = 50\ntour = true\n[saved_looks.old]\nglow = 0.5\n");
    SettingsStore first(file);
    SettingsStore second(file);
    folder.write("settings.toml", "mine = 7\n[world]\ninterval_ms = 80\ndensity = 0.25\n[saved_looks.old]\nglow = 1\n");
    first.keep({}, {{{"calm", true}}}, false);
    first.collection().looks.save({.name = "first.one"});
    first.save();
    second.keepOverlayShown(false);
    second.collection().looks.save({.name = "second 'one'"});
    second.save();

    const Settings all = load();
    EXPECT_EQ(all.preferences.values, (Values{{"interval", 80.0}, {"density", 0.25}, {"calm", true}}));
    EXPECT_FALSE(all.overlayShown);
    EXPECT_EQ(all.collection.looks.saved().size(), 3U);
    EXPECT_EQ(all.collection.looks.require("old").glow, 1);
    EXPECT_TRUE(mentions(folder.read("settings.toml"), "mine = 7"));
}

TEST_F(SettingsTest, NeverMixesTwoLooks) {
    folder.write("settings.toml", "[saved_looks.mine]\ngap = 0.5\n[saved_looks.gone]\nglow = 1\n");
    SettingsStore store(file);
    folder.write("settings.toml", "[look]\nbackground = '#200040'\n[saved_looks.gone]\nglow = 1\nlater = 2\n");
    store.keep({}, {{{"look", "paper"}}}, false);
    store.collection().looks.save({.name = "mine", .glow = 0.25F, .gap = 0.5F});
    store.collection().looks.remove("gone");
    store.save();
    EXPECT_EQ(load(), store.get());
}

TEST_F(SettingsTest, SkipsAndQuotesEachBadValueAndKeepsTheRest) {
    for (const auto& [text, quoted] :
         std::map<std::string, std::string>{{"[look]\nname = 'plian'", "plian"},
                                            {"window = 3", "window"},
                                            {"[window]\nwidth = 0", "width"},
                                            {"[window]\noverlay = 1", "overlay"},
                                            {"[world]\ndensity = nan", "nan"},
                                            {"[look]\nink = '#12345g'", "#12345g"},
                                            {"[pinned]\nmode = 'plaid'", "plaid"},
                                            {"[pinned]\nhue = 99999999999", "99999999999"},
                                            {"[pinned]\nhue = 1.5", "1.5"},
                                            {"[world]\ncell_size = 0.01", "0.01"},
                                            {"saved_looks = 1", "saved_looks"},
                                            {"[saved_looks]\nmine = 1", "mine"},
                                            {"[picture]\nstops = ['#ffffff', 3]", "stops"},
                                            {"[world]\ntour = 1979-05-27", "1979-05-27"}}) {
        folder.write("settings.toml", text + "\n[saved_palettes.mine]\nstops = ['#ffffff', '#000000']\n");
        warnings.clear();
        Settings expected;
        expected.collection.palettes.save({.name = "mine", .stops = {0xffffff, 0}});
        EXPECT_EQ(load(), expected) << text;
        EXPECT_TRUE(warned(quoted) && warned("line ")) << text;
    }
    // It stays in the file, to be mended.
    folder.write("settings.toml", "[look]\nname = 'plian'");
    save({.overlayShown = false});
    EXPECT_TRUE(mentions(folder.read("settings.toml"), "plian"));
}

TEST_F(SettingsTest, SkipsAValueWithoutItsQuotesAndKeepsACopyBeforeWriting) {
    const std::string text = "[look]\r\nname = plain\r\nglow = 0.5\r\n";
    folder.write("settings.toml", text);
    EXPECT_EQ(load().preferences.values, (Values{{"glow", 0.5}}));
    EXPECT_TRUE(warned("line 2") && warned("name = plain"));
    EXPECT_EQ(folder.read("settings.toml"), text);
    save({.overlayShown = false});
    EXPECT_EQ(folder.read("settings-damaged.toml"), text);
    EXPECT_TRUE(mentions(folder.read("settings.toml"), "glow = 0.5"));
}

TEST_F(SettingsTest, SetsEachFileThatIsNotTomlAsideUnderANewName) {
    for (const char* aside : {"settings-damaged.toml", "settings-damaged-2.toml"}) {
        folder.write("settings.toml", "[window");
        warnings.clear();
        EXPECT_EQ(load(), Settings{});
        EXPECT_TRUE(warned(aside));
        EXPECT_EQ(folder.read(aside), "[window");
    }
}

TEST_F(SettingsTest, LeavesANewerFileAlone) {
    const std::string text = "version = 2\nwindow = 'wide'\n";
    folder.write("settings.toml", text);
    save({.overlayShown = false});
    EXPECT_TRUE(warned("newer"));
    EXPECT_EQ(folder.read("settings.toml"), text);
}

TEST_F(SettingsTest, SaysOnceWhyItsFolderCannotBeMadeAndWritesAllOnceItCan) {
    const std::string obstacle = folder.write("plain-file", "");
    SettingsStore store(folder.path() / "plain-file/settings.toml");
    store.keepOverlayShown(false);
    store.save();
    store.save();
    warnings = store.takeWarnings();
    EXPECT_TRUE(warned("not saved") && warned("cannot make the folder"));
    std::filesystem::remove(obstacle);
    store.save();
    EXPECT_TRUE(mentions(folder.read("plain-file/settings.toml"), "overlay = false"));
}

TEST_F(SettingsTest, SurvivesAFolderWhoseNameIsNotUtf8) {
    save({.overlayShown = false, .lastFolder = "/caf\xe9"});
    EXPECT_FALSE(load().overlayShown);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(SettingsTest, KeepsOnlyWhatACommandChanged) {
    SettingsStore store(file);
    const app::Preferences flagged{{{"density", 0.1}, {"look", "neon"}, {"gap", 0.9}}, {{"mode", "density"}}};
    app::Preferences after = flagged;
    after.values["interval"] = 500.0;
    after.pinned["mode"] = "random";
    store.keep(flagged, after, false);
    EXPECT_EQ(store.get().preferences, (app::Preferences{{{"interval", 500.0}}}));

    const app::Preferences before = after;
    after.pinned["spectrum"] = false;
    after.values["glow"] = 0.5;
    store.keep(before, after, true);
    EXPECT_EQ(store.get().preferences,
              (app::Preferences{{{"interval", 500.0}, {"look", "neon"}, {"glow", 0.5}}, {{"spectrum", false}}}));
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

}  // namespace
}  // namespace chromalife::ui
