#include "app/session_fixture.hpp"
#include "support/named.hpp"

namespace chromalife::testing {
namespace {

/// A value of the parameter that is not `present`.
Value anotherValue(const Parameter& row, const Value& present) {
    const Domain& domain = row.domain;
    std::vector<Value> values{true, false};
    if (domain.kind == Domain::Kind::Whole) values = {domain.least, domain.most};
    if (domain.kind == Domain::Kind::Real) values = {domain.most > 1 ? 8.0 : 0.8, 0.5};
    if (domain.kind == Domain::Kind::Choice) values = {std::string(domain.choices[0]), std::string(domain.choices[1])};
    if (domain.kind == Domain::Kind::Colour) values = {"#123456"};
    if (domain.kind == Domain::Kind::Colours) values = {"#123456,#abcdef"};
    if (domain.kind == Domain::Kind::Place) values = {"3,-2"};
    if (domain.topic == "modes") values = {"age", "random"};
    if (domain.topic == "palettes") values = {"ember"};
    if (domain.topic == "looks") values = {"neon"};
    return values.front() != present ? values.front() : values.back();
}

using Parameters = SessionTest;

TEST_F(Parameters, EachIsSetWhileTheWorldRunsAndChangesNoOther) {
    for (const Parameter& row : parameters()) {
        launch({});
        const chromalife::Setup before = session().setup();
        const Value value = anotherValue(row, row.get(before));
        send(command::Set{std::string(row.name), toText(value)});
        EXPECT_EQ(told(), "");
        EXPECT_EQ(row.get(session().setup()), value) << row.name;
        for (const Parameter& other : parameters()) {
            // A look or a palette brings its own values, a tour a new world, and a cell size a new grid.
            const bool brought =
                (row.domain.kind == Domain::Kind::Name && other.group == row.group && !row.coloursCells()) ||
                (row.name == "cell-size" && other.name == "centre") ||
                (row.name == "tour" && (other.coloursCells() || other.group == Parameter::Group::Palette));
            if (&other == &row || brought) continue;
            EXPECT_EQ(other.get(session().setup()), other.get(before)) << row.name << " changed " << other.name;
        }
    }
}

TEST_F(Parameters, ABadValueIsRefusedByName) {
    for (const command::Set& bad : std::vector<command::Set>{{"glow", 1.5},
                                                             {"glow", "0.5x"},
                                                             {"glow", "1/0"},
                                                             {"glow", true},
                                                             {"hue", 1.5},
                                                             {"shape", "round"},
                                                             {"ink", "#12345"},
                                                             {"calm", "maybe"},
                                                             {"stops", "#123456,"},
                                                             {"look", "plian"},
                                                             {"glwo", 1.0}}) {
        const app::Preferences before = session().preferences();
        send(bad);
        EXPECT_TRUE(mentions(told(), bad.name)) << toText(bad.value);
        EXPECT_EQ(session().preferences(), before);
    }
}

TEST_F(Parameters, ASceneCarriesALookAndAPaletteOfOnesOwn) {
    render::Look look = lookNamed("neon");
    look.name = "ночь";
    look.glow = 0.123456789F;
    look.ink = 0x102030;
    send(command::SetLook{look});
    send(command::SetPalette{{.name = "moss", .stops = {0x104020, 0x80c040}}});
    const std::string link = session().exportText(formats::Format::Link).value();

    launch({.parameters = {{"look", "paper"}}});
    openText(link);
    look.description = session().picture().look.description;
    EXPECT_EQ(session().picture().look, look);
    EXPECT_EQ(session().picture().palette.stops, (std::vector<std::uint32_t>{0x104020, 0x80c040}));
    EXPECT_EQ(told(app::Notice::Kind::Warning), "");
}

TEST_F(Parameters, ASceneMayChangeNothingButTheLook) {
    const View view{.changes = {{"tour", "true"}, {"gap", "7"}, {"glow", "0.25"}}};
    openText(formats::writeDocument({.cells = glider(), .view = view}, {formats::Format::Link}));
    const std::string warnings = told(app::Notice::Kind::Warning);
    EXPECT_TRUE(mentions(warnings, "tour") && mentions(warnings, "gap")) << warnings;
    EXPECT_FALSE(session().setup().tour);
    EXPECT_EQ(session().picture().look.glow, 0.25F);
}

TEST(Counts, AreReadAsPeopleWriteThem) {
    for (const auto& [text, count] : std::map<std::string, std::uint64_t>{{"0", 0},
                                                                          {"1,000,000", 1'000'000},
                                                                          {"1e9", 1'000'000'000},
                                                                          {"2.5E6", 2'500'000},
                                                                          {"2^40", 1'099'511'627'776},
                                                                          {"2^63", std::uint64_t{1} << 63U},
                                                                          {"18446744073709551615", UINT64_MAX}}) {
        EXPECT_EQ(countIn(text), count) << text;
    }
    for (const char* text : {"", "-1", "1,5", "1.5", "2.55e1", "2^64", "1e20", "1e", "e3", "1e-1", "2^2^2"}) {
        EXPECT_FALSE(countIn(text)) << text;
    }
}

}  // namespace
}  // namespace chromalife::testing
