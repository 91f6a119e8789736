// What a new world rolls, what a seed alone stands for, and the pins.
#include <set>

#include "app/session_fixture.hpp"
#include "reference/reference_engine.hpp"
#include "world/making/world_roll.hpp"

namespace chromalife::testing {
namespace {

TEST(WorldRoll, EveryModeOptionAndShapeComesUp) {
    std::set<std::string> seen;
    std::set<std::string> palettes;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        const WorldRoll roll = rollWorld(seed, {});
        const ColourSettings& colour = roll.colour;
        ASSERT_NO_THROW(checkColourSettings(colour));
        const std::string mode(infoOf(colour.mode).name);
        seen.insert({std::string(infoOf(roll.shape).name), mode + (colour.persistence ? "+p" : "-p"),
                     mode + (colour.mutation > 0 ? "+m" : "-m"), mode + (colour.spectrum ? "+s" : "-s")});
        palettes.insert(roll.palette.value().name);
    }
    // All but States, which is for tables.
    EXPECT_EQ(seen.size(), kSoupShapes.size() + 6 * (modes().size() - 1));
    EXPECT_GE(palettes.size(), 8U);
}

TEST(WorldRoll, KeepsWhatIsPinned) {
    const RollPins pins{SoupShape::Ribbons,
                        0.25,
                        render::builtInPalettes().back(),
                        {Mode::Generation, {{"spectrum", false}, {"sweep", 777.0}}}};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const WorldRoll roll = rollWorld(seed, {}, pins);
        EXPECT_EQ(roll.shape, SoupShape::Ribbons);
        EXPECT_EQ(roll.density, 0.25);
        EXPECT_FALSE(roll.palette);
        EXPECT_TRUE(roll.colour.mode == Mode::Generation && !roll.colour.spectrum);
        EXPECT_EQ(roll.colour.numbers.sweep, 777);
    }
}

// At their usual densities the first two are outvoted by the empty space, and the others never catch.
TEST(WorldRoll, ARuleThatStarvesOnIslandsGetsWhatItNeeds) {
    constexpr Size kSize{160, 120};
    for (const char* name : {"holstein", "B5678/S45678", "maze", "parity"}) {
        const Rule rule = parseRule(name);
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const WorldRoll roll = rollWorld(seed, rule);
            const auto engine = reference::makeEngine({Edges::Wrap, kSize}, {rule, {}, seed});
            engine->sow({kSize, roll.density, roll.shape});
            engine->step(30);
            EXPECT_GT(engine->census().population, 200U) << name << " as " << infoOf(roll.shape).name;
        }
    }
}

class Opening : public SessionTest {
protected:
    const render::Palette& palette() { return session().picture().palette; }
    bool keepsPalette() {
        const render::Palette before = palette();
        for (int press = 0; press < 30 && palette() == before; ++press) send(command::NewWorld{});
        return palette() == before;
    }
    /// Presses Enter until the palette is not the default one.
    void rollAnotherPalette() {
        for (int press = 0; press < 30 && palette().name == "wheel"; ++press) send(command::NewWorld{});
        ASSERT_NE(palette().name, "wheel");
    }
    /// As the program starts with no --seed.
    bool startsPinned(const app::Launch& options, const app::Preferences& preferences, std::string_view name) {
        const app::Session started(engines, options, preferences, kNothingSaved, viewportOf({160, 120}), folder.path());
        EXPECT_NE(started.world().shape(), SoupShape::Uniform);
        if (started.pinned("palette")) {
            EXPECT_EQ(started.picture().palette.name, "wheel");
        }
        return started.pinned(name);
    }

    EngineFactory engines{nullptr, "reference", {}};
};

TEST_F(Opening, ASeedAloneGivesTheWorldThatItAlwaysGave) {
    // From before soups had shapes: chromalife run --size 40x30 --seed 1 --json
    constexpr std::uint64_t kUniformCells = 0xf1226eec3ef26949;
    for (int times = 0; times < 2; ++times) {
        EXPECT_EQ(world().engine().checksums().cells, kUniformCells);
        EXPECT_TRUE(colour() == rollColourSettings(1));
        EXPECT_EQ(palette().name, "wheel");
        send(command::NewWorld{1});
    }
}

TEST_F(Opening, TheLinkOfARolledWorldGivesItAgain) {
    for (int press = 0; press < 20; ++press) {
        send(command::NewWorld{});
        step(3);
        const Scene rolled = state();
        const render::Palette shownIn = palette();
        const std::string link = session().exportText(formats::Format::Link).value();
        EXPECT_LT(link.size(), 250U) << link;
        send(command::NewWorld{});
        openText(link);
        EXPECT_TRUE(state().cells == rolled.cells && state().laws == rolled.laws) << link;
        EXPECT_EQ(palette(), shownIn);
    }
}

TEST_F(Opening, AShapeIsRolledUntilItIsPinned) {
    const auto shapesInSomePresses = [&] {
        std::set<SoupShape> shapes;
        for (int press = 0; press < 20; ++press) {
            send(command::NewWorld{});
            shapes.insert(world().shape());
        }
        return shapes;
    };
    EXPECT_GT(shapesInSomePresses().size(), 1U);
    EXPECT_FALSE(session().preferences().values.contains("soup"));

    const SoupShape present = world().shape();
    send(command::SetPinned{"soup", true});
    EXPECT_EQ(shapesInSomePresses(), std::set{present});
    send(command::Set{"soup", "lace"});
    EXPECT_EQ(shapesInSomePresses(), std::set{SoupShape::Lace});
    EXPECT_EQ(session().preferences().values.at("soup"), Value("lace"));
    send(command::NewWorld{5});
    EXPECT_EQ(world().shape(), SoupShape::Lace);

    send(command::Set{"soup", "auto"});
    EXPECT_FALSE(session().pinned("soup"));
    EXPECT_GT(shapesInSomePresses().size(), 1U);
}

TEST_F(Opening, ARolledPaletteIsNoPreferenceAndAChosenOneStays) {
    const app::Preferences untouched = session().preferences();
    EXPECT_FALSE(keepsPalette());
    EXPECT_EQ(session().preferences(), untouched);

    send(command::Set{"palette", "wheel"});
    EXPECT_TRUE(keepsPalette());
    EXPECT_EQ(session().preferences().values.at("palette"), Value("wheel"));
    send(command::SetPinned{"palette", false});
    EXPECT_EQ(session().preferences(), untouched);

    rollAnotherPalette();
    send(command::SetPinned{"palette", true});
    EXPECT_TRUE(keepsPalette());
    EXPECT_EQ(session().preferences().values.at("palette"), Value(palette().name));

    send(command::SetPinned{"palette", false});
    send(command::SetPalette{render::builtInPalettes()[1]});
    EXPECT_TRUE(session().pinned("palette"));
}

TEST_F(Opening, FlagsAndSettingsPinFromTheStart) {
    EXPECT_FALSE(startsPinned({}, {}, "palette"));
    EXPECT_TRUE(startsPinned({.parameters = {{"palette", "wheel"}}}, {}, "palette"));
    EXPECT_TRUE(startsPinned({}, {{{"palette", "wheel"}}}, "palette"));
    EXPECT_TRUE(startsPinned({}, {{{"stops", "#ff0000,#0000ff"}}}, "palette"));
    EXPECT_TRUE(startsPinned({}, {{{"soup", "islands"}}}, "soup"));
    EXPECT_FALSE(startsPinned({.parameters = {{"soup", "auto"}}}, {{{"soup", "islands"}}}, "soup"));
}

TEST_F(Opening, ARolledPaletteComesAndGoesWithItsWorld) {
    rollAnotherPalette();
    const render::Palette rolled = palette();
    openText(kGliderRle);
    EXPECT_EQ(palette().name, "wheel");
    send(command::Undo{});
    EXPECT_EQ(palette(), rolled);
    send(command::Redo{});
    EXPECT_EQ(palette().name, "wheel");
}

TEST_F(Opening, ARepaintKeepsTheRegionsAndTheirSymmetry) {
    launch({.world = {.soup = SoupShape::Mirror, .colour = {Mode::Majority, kPlainOptions}}});
    step(5);
    const CellMap before = colours();
    send(command::Repaint{});
    EXPECT_NE(colours(), before);
    EXPECT_EQ(colours().mapped([](Point cell) { return Point{-1 - cell.x, cell.y}; }), colours());
}

TEST_F(Opening, ALinkStillHoldsAfterASwitchToHexagons) {
    launch({.world = {.soup = SoupShape::Carpet}});
    send(command::SetRule{"B2/S34H"});
    const CellMap before = cells();
    openText(session().exportText(formats::Format::Link).value());
    EXPECT_EQ(cells(), before);
}

}  // namespace
}  // namespace chromalife::testing
