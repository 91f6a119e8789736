#include <cmath>

#include "formats/encoding.hpp"
#include "formats/images/image_scene.hpp"
#include "formats/reading.hpp"
#include "formats/samples.hpp"
#include "formats/scenes/packing.hpp"
#include "formats/scenes/scene_checks.hpp"
#include "formats/write.hpp"

namespace chromalife::formats {
namespace {

Scene version1Scene() {
    Scene scene{.name = "Café + 1",
                .grid = {Edges::Dead, {64, 48}},
                .laws = {.rule = {BlockRule::counting({.birth = 0b1001000, .survival = 0b1100})},
                         .colour = {.mode = Mode::BlendWheel,
                                    .persistence = false,
                                    .mutation = 0.1,
                                    .spectrum = false,
                                    .numbers = {.hue = 210,
                                                .repeats = 4,
                                                .mirrored = true,
                                                .vertical = false,
                                                .densitySpan = 111,
                                                .densityRadius = 5,
                                                .densityFull = 55,
                                                .sweep = 1234,
                                                .ageSpan = 222,
                                                .ageSteps = 33},
                                    .repaints = 3},
                         .seed = 18'446'744'073'709'551'615U},
                .generation = 5'000'000'000,
                .view = View{.centreX = -0.25,
                             .centreY = 12.5,
                             .cellSize = 0.125,
                             .intervalMs = 16.5,
                             .palette = "sea-2",
                             .look = "plain",
                             .gridLines = true}};
    scene.cells.add({-1, -2}, {0x1234, 160, 255});
    scene.cells.add({0, 0}, {0, 1, 2});
    scene.cells.add({1, 0}, {0xffff, 255, 0});
    scene.cells.add({5, 2}, {0x8000, 200, 77});
    return scene;
}

TEST(Version1, SceneAndLinkOpenWhole) {
    EXPECT_EQ(readDocument(kVersion1Scene).format, Format::Scene);
    EXPECT_EQ(readDocument(kVersion1Link).format, Format::Link);
    EXPECT_TRUE(sceneIn(kVersion1Scene) == version1Scene());
    EXPECT_TRUE(sceneIn(kVersion1Link) == version1Scene());
}

TEST(Version1, WithoutNotesOrChangesTheBytesAreTheSame) {
    EXPECT_EQ(writeDocument(version1Scene(), {Format::Scene}), kVersion1Scene);
}

TEST(Version1, NotesAndChangesAreFieldsThatAnOlderReleasePassesOver) {
    for (const std::string& text : {sealedScene(kVersion1NotesFields), sealedLink(kVersion1NotesLinkBody)}) {
        const Scene scene = sceneIn(text);
        EXPECT_EQ(scene.notes, (Notes{"Al", {"One", "", "  two"}}));
        EXPECT_EQ(scene.view.value().changes,
                  (std::map<std::string, std::string>{{"glow", "0.8"}, {"palette-name", "a=b + é"}}));
        EXPECT_EQ(writeDocument(scene, {Format::Link}), sealedLink(kVersion1NotesLinkBody) + '\n');
        EXPECT_TRUE(sceneIn(writeDocument(scene, {Format::Scene})) == scene);
        EXPECT_TRUE(sceneIn(encodePng({{1, 1}, {0, 0, 0, 0}}, scene)) == scene);
    }
}

TEST(Version1, ASoupsShapeIsAFieldThatOnlyAShapedSoupHas) {
    const std::string link = sealedLink("1+gT40,30+o1+fmandala");
    Scene scene = sceneIn(link);
    EXPECT_EQ(scene.soup.value().shape, SoupShape::Mandala);
    EXPECT_EQ(writeDocument(scene, {Format::Link}), link + '\n');
    EXPECT_TRUE(sceneIn(writeDocument(scene, {Format::Scene})) == scene);

    scene.soup->shape = SoupShape::Uniform;
    EXPECT_EQ(writeDocument(scene, {Format::Link}), sealedLink("1+gT40,30+o1") + '\n');
    EXPECT_EQ(writeDocument(scene, {Format::Scene}).find("shape"), std::string::npos);
    EXPECT_THROW(sceneIn(sealedLink("1+gT40,30+o1+fonion")), InputError);
}

TEST(Version1, ALinkWithStatesOpensWhole) {
    const Scene scene = sceneIn(kVersion1StatesLink);
    EXPECT_EQ(scene.laws.rule, parseRule("B2/S345/4"));
    EXPECT_EQ(scene.grid, (Grid{Edges::KleinBottle, {8, 6}, {1, 0}, true}));
    EXPECT_EQ(scene.generation, 7U);
    EXPECT_EQ(scene.cells.points(), (std::vector<Point>{{0, 0}, {1, 0}, {3, 0}, {2, 2}}));
    EXPECT_EQ(statesOf(scene.cells), (std::vector{1, 2, 3, 1}));
}

TEST(Version1, WhatALinkLeavesOutNeverChanges) {
    const Scene expected{.grid = {Edges::Wrap, {480, 270}},
                         .laws = {.rule = {BlockRule::counting({.birth = 0b1000, .survival = 0b1100})},
                                  .colour = {.mode = Mode::Majority,
                                             .persistence = true,
                                             .mutation = 0,
                                             .spectrum = true,
                                             .numbers = {.hue = 89,
                                                         .repeats = 1,
                                                         .mirrored = false,
                                                         .vertical = false,
                                                         .densitySpan = 106,
                                                         .densityRadius = 5,
                                                         .densityFull = 40,
                                                         .sweep = 200,
                                                         .ageSpan = 154,
                                                         .ageSteps = 10},
                                             .repaints = 0},
                                  .seed = 20'261'225},
                         .generation = 250,
                         .soup = Soup{{480, 270}, 0.45},
                         .view = View{.centreX = 0, .centreY = 0, .cellSize = 4, .intervalMs = 25, .gridLines = false}};
    EXPECT_TRUE(sceneIn(kVersion1SoupLink) == expected);
    EXPECT_EQ(writeDocument(expected, {Format::Link}), std::string(kVersion1SoupLink) + '\n');

    const Scene bare = sceneIn(sealedLink("1"));
    EXPECT_EQ(bare.grid, (Grid{Edges::Infinite, {}}));
    EXPECT_EQ(bare.laws.seed, 1U);
    EXPECT_EQ(bare.laws.colour.mode, Mode::Monochrome);
    EXPECT_FALSE(bare.soup || bare.view);
}

TEST(Link, OfASoupIsOneShortLineThatNeedsNoQuotes) {
    for (std::uint64_t seed = UINT64_MAX - 200; seed != 0; ++seed) {
        const Scene scene{.grid = {Edges::Wrap, {480, 270}},
                          .laws = {.colour = rollColourSettings(seed), .seed = seed},
                          .generation = 1234,
                          .soup = Soup{{480, 270}},
                          .view = View{}};
        const std::string link = writeDocument(scene, {Format::Link});
        EXPECT_LT(link.size(), 100U) << link;
        EXPECT_EQ(link.find_first_of(" \t\n;&|<>()$`\\\"'*?[#~!{"), link.size() - 1) << link;
    }
}

TEST(Link, SurvivesMail) {
    const auto wrapped = [](std::string_view ending) {
        std::string text;
        for (std::size_t i = 0; i < kVersion1Link.size(); i += 31)
            text.append(kVersion1Link.substr(i, 31)).append(ending);
        return text;
    };
    const std::string link(kVersion1Link);
    for (const std::string& text : {" \n\t" + link + " \r\n", wrapped("\r\n"), "Al wrote:\n> " + wrapped("\n> "),
                                    "Look at <" + link + ">.\n-- \nAl", "chromalife://" + link.substr(11)}) {
        EXPECT_TRUE(sceneIn(text) == version1Scene()) << text;
    }
}

TEST(Link, OpensAsTheAddressOfAPage) {
    const std::string link(kVersion1Link);
    std::string encoded;
    for (const char c : link) encoded += c == '+' ? "%2B" : c == ':' ? "%3A" : c == '%' ? "%25" : std::string(1, c);
    for (const std::string& text :
         {"https://example.org/life/#" + link, "HTTP://localhost:8000/index.html?a=b#" + link.substr(11) + "\r\n",
          "https://example.org/chromalife:2/#" + link, "https://example.org/#" + encoded,
          "Look at <https://example.org/#" + link + ">."}) {
        EXPECT_TRUE(sceneIn(text) == version1Scene()) << text;
    }
    EXPECT_TRUE(refused("https://example.org/#" + link.substr(0, 40), "cut short"));
}

TEST(Scene, SurvivesOtherLineEndingsAndAFence) {
    std::string text = "```\n";
    for (const char c : kVersion1Scene) text += c == '\n' ? "\r\n  " : std::string(1, c);
    EXPECT_TRUE(sceneIn(text + "```") == version1Scene());
}

TEST(Scene, AnyCutOrChangedByteIsRefused) {
    for (const std::string_view whole : {kVersion1Scene.substr(0, kVersion1Scene.size() - 1), kVersion1Link}) {
        for (std::size_t i = 0; i < whole.size(); ++i) {
            EXPECT_TRUE(refused(whole.substr(0, i), "")) << i;
            std::string changed(whole);
            changed[i] ^= 0x10;
            EXPECT_TRUE(refused(changed, "")) << i;
        }
        EXPECT_TRUE(refused(whole.substr(0, whole.size() - 30), "cut short"));
    }
}

TEST(Scene, NewerReleasesAreRefusedUnlessOnlyTheViewDiffers) {
    EXPECT_TRUE(refused("Chromalife scene 2\nanything", "version 2, and needs a newer Chromalife"));
    EXPECT_TRUE(refused("chromalife:2-anything", "version 2, and needs a newer Chromalife"));
    EXPECT_TRUE(refused(sealedScene("layers=AAAA\n"), "'layers' needs a newer Chromalife"));
    EXPECT_TRUE(refused(sealedLink("1+2q7"), "'2q' needs a newer Chromalife"));
    EXPECT_TRUE(refused(sealedLink("1+mplaid"), "'plaid' needs a newer Chromalife"));
    EXPECT_EQ(sceneIn(sealedScene("seed=5\nview.sparkle=1\n")).laws.seed, 5U);
    EXPECT_EQ(sceneIn(sealedLink("1+Q1+s5")).laws.seed, 5U);
}

TEST(Scene, ValuesAreChecked) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"1+s-1", "'seed' cannot be '-1'"},
        {"1+s1+s2", "twice"},
        {"1+rB9", "9 neighbours"},
        {"1+gT9999999,1", "out of range"},
        {"1+u1.5", "mutation rate"},
        {"1+unan", "'colour.mutation' cannot be"},
        {"1+1a9", "density radius"},
        {"1+p2", "cannot be '2'"},
        {"1+n%4", "cannot be"},
        {"1+o1", "out of range"},
        {"1+gT8,8+o1+w9", "does not fill"},
        {"1+gT0,8+o1+w20+h9", "does not fill"},
        {"1+rR2,C2,S6-9,B7-8+gS20", "twisted grid"},
        {"1+gT8,8+o1+d2", "density"},
        {"1+gT8,8+o1+t1000001", "too long to replay"},
        {"1+o1+w1000000+h1000000", "occupied tiles"},
        {"1+v1+Z0", "cell size"},
        {"1+v1+X1e300", "view's x"},
        {"1+v1+Y1e999", "cannot be"},
        {"1+v1+I-1", "interval"},
        {"1+v1+P../../a", "plain name"},
        {"1+v1+La.glsl", "plain name"},
        {"1+v1+Dglow", "'view.changes' cannot be"},
        {"1+v1+Da%3D1%0Aa%3D2", "'view.changes' cannot be"},
        {"1+v1+D../a%3D1", "plain name"},
        {"1+c.", "base64"},
        {"1+cAAAA", "compressed data"},
    };
    for (const auto& [body, cause] : cases) EXPECT_TRUE(refused(sealedLink(body), cause)) << body;
}

TEST(Scene, CellsAreChecked) {
    const auto link = [&](std::string_view tiles, std::string_view more = "") {
        return sealedLink(std::string("1+c").append(packed(tiles)).append(more));
    };
    const std::string tile(
        "\1\0\0\0\0\0\0\0"
        "\1\0\0\0\0\0\0\0"
        "\1\0\0\0\0\0\0\0",
        24);
    EXPECT_EQ(sceneIn(link(tile)).cells.points(), (std::vector<Point>{{64, 0}}));
    EXPECT_TRUE(refused(link(tile.substr(0, 23)), "middle of a tile"));
    EXPECT_TRUE(refused(link(tile + tile), "out of order"));
    EXPECT_TRUE(refused(link("\1\1\1\1" + tile.substr(4)), "reaches too far"));
    EXPECT_TRUE(refused(link(tile, "+gT8,8"), "outside its grid"));
    EXPECT_TRUE(refused(link(tile, "+gT800,8+o1"), "both a soup and cells"));
    EXPECT_TRUE(refused(link(tile, "+k" + packed("abc")), "one colour for each"));
    EXPECT_TRUE(refused(link(tile, "+r/2/3+q" + packed("\2\2")), "one state"));
    EXPECT_TRUE(refused(link(tile, "+r/2/3+q" + packed({"\0", 1})), "one state"));
    EXPECT_TRUE(refused(link(tile, "+r/2/3+q" + packed("\3")), "state 3, which the rule '/2/3' lacks"));
}

TEST(Scene, WhatCouldNotBeOpenedIsNotWritten) {
    const auto unwritable = [](const Scene& scene, std::string_view cause) {
        return fails([&] { writeDocument(scene, {Format::Scene}); }, cause);
    };
    EXPECT_TRUE(unwritable({.view = View{.palette = "/etc/x"}}, "plain name"));
    EXPECT_TRUE(unwritable({.view = View{.changes = {{"a=b", "c"}}}}, "plain name"));
    EXPECT_TRUE(unwritable({.view = View{.changes = {{"stops", repeated("a", 4001)}}}}, "4,000 bytes"));
    View crowded;
    for (int i = 0; i <= 200; ++i) crowded.changes[std::to_string(i)] = "1";
    EXPECT_TRUE(unwritable({.view = crowded}, "200 settings"));
    EXPECT_TRUE(unwritable({.notes = {.comments = {repeated("a", 4001)}}}, "notes are too long"));
    EXPECT_TRUE(unwritable({.view = View{.cellSize = NAN}}, "cell-size"));
    EXPECT_TRUE(unwritable({.generation = 2'000'000, .soup = Soup{{8, 8}}}, "too long to replay"));
    EXPECT_TRUE(unwritable({.grid = {Edges::Wrap, {2, 2}}, .cells = testing::glider()}, "outside its grid"));
    EXPECT_EQ(sceneIn(writeDocument({.view = View{.centreX = 1e30}}, {Format::Scene})).view->centreX, kViewReach);
}

TEST(Scene, TheViewReachesAsFarAsATree) {
    const Scene scene{.view = View{.centreX = -0x1p62, .centreY = 0x1p62, .cellSize = kSmallestCellSize}};
    for (const Format format : {Format::Scene, Format::Link})
        EXPECT_TRUE(sceneIn(writeDocument(scene, {format})) == scene);
}

}  // namespace
}  // namespace chromalife::formats
