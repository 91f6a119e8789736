#include <gtest/gtest.h>

#include <set>

#include "core/failure.hpp"
#include "core/messages.hpp"
#include "formats/images/image.hpp"
#include "support/named.hpp"
#include "support/process.hpp"
#include "world/presets/preset_library.hpp"

namespace chromalife::testing {
namespace {

/// As released: it must read the same in every later release.
constexpr std::string_view kVersion1 = R"(version = 1
title = "Night shift"
description = "For the hall"

rule = "B36/S23"
soup = "mandala"
mode = "drift"
hue = 200
palette = "ember"
stops = ["#ff0000", "#0000ff"]
look = "neon"
glow = 0.8
cell-size = 6
tilt = 45.5
depth = 64
interval = 50
drift = true

[sliders]
turn = -4
)";

std::string faultIn(std::string_view text) {
    return failureOf([&] { parsePreset("x", text); }).value_or("no fault");
}

TEST(PresetFile, Version1ReadsWholeAndSurvivesBeingWritten) {
    const Preset preset = parsePreset("night", kVersion1);
    EXPECT_EQ(preset.title, "Night shift");
    EXPECT_EQ(preset.rule, "B36/S23");
    EXPECT_EQ(preset.customMode(), "drift");
    EXPECT_EQ(preset.sliders, (Values{{"turn", -4.0}}));
    EXPECT_EQ(preset.values, (Values{{"soup", "mandala"},
                                     {"mode", "drift"},
                                     {"hue", 200.0},
                                     {"palette", "ember"},
                                     {"stops", "#ff0000,#0000ff"},
                                     {"look", "neon"},
                                     {"glow", 0.8},
                                     {"cell-size", 6.0},
                                     {"tilt", 45.5},
                                     {"depth", 64.0},
                                     {"interval", 50.0},
                                     {"drift", true}}));
    EXPECT_EQ(parsePreset("night", writePreset(preset)), preset);
}

TEST(PresetFile, ReadsAsPeopleSaveAndTypeIt) {
    const Preset clean = parsePreset("x", "cell-size = 6\ndrift = true\n");
    const std::string_view utf16(
        "\xff\xfe"
        "c\0e\0l\0l\0-\0s\0i\0z\0e\0=\0"
        "6\0\n\0d\0r\0i\0f\0t\0=\0t\0r\0u\0e\0",
        46);
    for (const std::string_view text : {std::string_view("\xef\xbb\xbf"
                                                         "cell-size = 6\r\ndrift = true"),
                                        std::string_view("Cell_Size = \"6\" # big\n\ndrift = \"yes\""), utf16}) {
        EXPECT_EQ(parsePreset("x", text), clean);
    }
}

TEST(PresetFile, AMistakeNamesItsLineAndKey) {
    EXPECT_TRUE(mentions(faultIn("glow = 1\nglwo = 1"), "line 2, key 'glwo': there is no such parameter"));
    EXPECT_TRUE(mentions(faultIn("\n\ntilt = 81"), "line 3, key 'tilt': '81' is not a number from 0 to 80"));
    EXPECT_TRUE(mentions(faultIn("palette = \"mauve\""), "line 1, key 'palette': unknown palette 'mauve'"));
    EXPECT_TRUE(mentions(faultIn("rule = \"B9/S\""), "line 1, key 'rule'"));
    EXPECT_TRUE(mentions(faultIn("rule = \"life:T30,30\""), "takes no grid"));
    EXPECT_TRUE(mentions(faultIn("glow = 1\nlook = neon"), "line 2 is not TOML"));
    EXPECT_TRUE(mentions(faultIn("future = 1\nversion = 2"), "only version 1"));
    EXPECT_TRUE(mentions(faultIn("calm = false"), "no part of a preset"));
    EXPECT_TRUE(mentions(faultIn("cell-size = 2\ncell_size = 3"), "twice"));
    EXPECT_TRUE(mentions(faultIn("[camera]\ntilt = 3"), "no such table"));
    EXPECT_TRUE(mentions(faultIn("[sliders]\nturn = 3"), "no mode of your own"));
    EXPECT_TRUE(mentions(faultIn(""), "no keys"));
    EXPECT_TRUE(mentions(faultIn(std::string(100'001, '#')), "100,000 bytes"));
}

TEST(PresetFile, ALookAndAPaletteOfTheUsersOwnGoByValue) {
    chromalife::Setup setup;
    setup.picture.look = lookNamed("neon");
    setup.picture.look.name = "mine";
    setup.picture.palette = {"mine too", "", {0x102030, 0xf0e0d0}};
    const World world(EngineFactory(nullptr, "reference", {}), {});
    chromalife::Setup read;
    applyValues(read, parsePreset("x", writePreset(presetOf("\"quoted\" {0} \\", world, setup))).values);
    EXPECT_EQ(read.picture.palette.stops, setup.picture.palette.stops);
    read.picture.look.name = setup.picture.look.name;
    read.picture.look.description = setup.picture.look.description;
    EXPECT_EQ(read.picture.look, setup.picture.look);
}

TEST(Presets, ThoseBuiltInAreManyVariedAndPictured) {
    const PresetLibrary library;
    std::set<std::string> rules;
    std::set<Value> palettes;
    std::size_t deep = 0;
    for (const Preset& preset : library.all()) {
        EXPECT_FALSE(preset.description.empty() || preset.customMode()) << preset.name;
        EXPECT_EQ(library.find(preset.title), &preset);
        EXPECT_EQ(formats::decodeImage(preset.picture).size, (Size{320, 180})) << preset.name;
        rules.insert(preset.rule.value_or("life"));
        palettes.insert(preset.values.at("palette"));
        deep += preset.values.count("depth");
    }
    EXPECT_EQ(2 * library.all().size() + 1, presetFiles().size()) << "gallery.txt lists them all";
    EXPECT_GE(library.all().size(), 24U);
    EXPECT_GE(rules.size(), 12U);
    EXPECT_GE(palettes.size(), 10U);
    EXPECT_GE(std::min(deep, library.all().size() - deep), 8U);
}

TEST(Presets, TheUsersOwnAreSavedFoundReplacedAndDeleted) {
    const ScratchFolder folder;
    PresetLibrary library(folder.path() / "presets");
    Preset preset{.title = "../My night: Ночь", .values = {{"glow", 0.5}}};
    EXPECT_EQ(library.save(preset).file, folder.path() / "presets" / "my-night-Ночь.toml");
    preset.values["glow"] = 0.25;
    library.save(preset);
    EXPECT_EQ(library.all().size(), PresetLibrary().all().size() + 1);
    EXPECT_EQ(library.require(preset.title).values, preset.values);
    library.remove("my-night-Ночь");
    EXPECT_EQ(library.all(), PresetLibrary().all());
    EXPECT_TRUE(mentions(folder.read("presets/deleted/my-night-Ночь.toml"), "glow = 0.25"));

    EXPECT_THROW(library.save({.title = "Coral"}), InputError);
    EXPECT_THROW(library.save({.title = "..."}), InputError);
    EXPECT_THROW(library.remove("coral"), InputError);
}

TEST(Presets, ADamagedFileIsToldOfOnceAndNeverOverwrittenOrPassedOver) {
    const ScratchFolder folder;
    folder.write("coral.toml", "tilt = steep");
    folder.write("mine.toml", "tilt = steep");
    PresetLibrary library(folder.path());
    EXPECT_EQ(library.refresh().size(), 2U);
    EXPECT_TRUE(library.refresh().empty());
    EXPECT_TRUE(mentions(failureOf([&] { library.require("coral"); }).value_or(""), "coral.toml"));
    EXPECT_EQ(library.save({.title = "mine"}).name, "mine-2");
    EXPECT_EQ(folder.read("mine.toml"), "tilt = steep");
}

}  // namespace
}  // namespace chromalife::testing
