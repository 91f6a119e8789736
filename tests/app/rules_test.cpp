// Choosing rules in a session: their densities, hexagons, and grids of every kind.
#include <set>

#include "app/session_fixture.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::testing {
namespace {

class Rules : public SessionTest {
protected:
    const Rule& rule() { return world().laws().rule; }
    double density() { return world().recipe().value().density; }
    bool gridHidesTheWindow() {
        return std::ranges::all_of(std::array<Point, 4>{{{0, 0}, {160, 0}, {0, 120}, {160, 120}}}, [&](Point corner) {
            return world().grid().rect().contains(camera().cellAt({corner.x * 0.999, corner.y * 0.999}));
        });
    }
};

TEST(Densities, WithoutAWindowOnlyANameOfAnotherFamilyBringsItsOwn) {
    const auto densityOf = [](const WorldOptions& options) {
        return composeScene(std::nullopt, options, {}).scene.soup.value().density;
    };
    EXPECT_EQ(densityOf({.rule = GivenRule{"fireworks:T50,50"}}), 0.002);
    EXPECT_EQ(densityOf({.rule = GivenRule{"fireworks"}, .density = 0.7}), 0.7);
    EXPECT_EQ(densityOf({.rule = GivenRule{"2/13/21"}}), 0.45);
    EXPECT_EQ(densityOf({.rule = GivenRule{"maze"}}), 0.45);
}

TEST_F(Rules, ANewWorldHasTheDensityOfItsRuleUnlessTheUserGivesOne) {
    launch({.world = {.rule = GivenRule{"B3/S12345"}}});
    EXPECT_EQ(density(), 0.03);
    send(command::NewWorld{.rule = parseRule("star-wars")});
    EXPECT_EQ(density(), 0.3);
    send(command::Set{"density", 0.6});
    send(command::NewWorld{.rule = parseRule("maze")});
    EXPECT_EQ(density(), 0.6);
    send(command::Set{"density", "auto"});
    send(command::NewWorld{1});
    EXPECT_EQ(density(), 0.03);
}

TEST_F(Rules, APersianCarpetStartsFromItsBlock) {
    send(command::NewWorld{.rule = parseRule("persian-carpet")});
    EXPECT_EQ(cells(), drawn({"OO", "OO"}, {-1, -1}));
}

TEST_F(Rules, HexagonsComeAndGoWithTheRuleAndGoOnFillingTheWindow) {
    step(2);
    const CellMap squares = cells();
    send(command::SetRule{"B2/S34H"});
    EXPECT_TRUE(camera().hexagonal && session().viewport().fillingCellSize().has_value() && gridHidesTheWindow());
    EXPECT_EQ(cells(), squares);
    send(command::Undo{});
    EXPECT_TRUE(!camera().hexagonal && session().viewport().fillingCellSize().has_value());
    EXPECT_EQ(world().grid().size, (Size{40, 30}));

    launch({.world = {.rule = GivenRule{"hextenders"}}});
    EXPECT_TRUE(camera().hexagonal && gridHidesTheWindow());
    stroke({0, 0}, {3, 3});
    const Grid drawnOn = world().grid();
    send(command::SetRule{"1345/23/10"});
    EXPECT_FALSE(camera().hexagonal);
    EXPECT_EQ(world().grid(), drawnOn);
    openText("x = 2, y = 1, rule = B2/S34H\n2o!");
    EXPECT_TRUE(camera().hexagonal);
}

TEST_F(Rules, ANewWorldKeepsAnyGridThatItsRuleRunsOn) {
    for (const char* suffix : {"T0,20", "P30,0", "T40+3,30", "K40*+1,30", "C20,30", "S25"}) {
        const Grid grid = parseGridSuffix(suffix);
        send(command::SetGrid{grid});
        send(command::NewWorld{.rule = parseRule("/2/3")});
        EXPECT_EQ(world().grid(), grid) << suffix;
    }
    send(command::NewWorld{.rule = parseRule("bosco")});
    EXPECT_EQ(world().grid(), (Grid{Edges::Wrap, {40, 30}}));
    EXPECT_EQ(told(), "");
}

TEST_F(Rules, ASurpriseIsAnyNamedRuleButThePresentOne) {
    std::set<std::string_view> names;
    for (std::uint64_t seed = 0; seed < 200; ++seed) names.insert(surpriseAfter(parseRule("maze"), seed).name);
    EXPECT_EQ(names.size(), namedRules().size() - 1);
    EXPECT_FALSE(names.contains("maze"));
}

}  // namespace
}  // namespace chromalife::testing
