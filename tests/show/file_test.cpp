// Reading a show, and editing its text.
#include "app/show/running_order.hpp"
#include "app/show/show_reader.hpp"
#include "core/rules/rule_description.hpp"
#include "show/show_fixture.hpp"

namespace chromalife::testing {
namespace {

app::Show parsed(std::string_view text) {
    return app::parseShow(text, "/nowhere", PresetLibrary());
}

constexpr std::string_view kEveryKind = R"(version = 1
repeat = true
shuffle = false

[[cue]]
preset = "coral"
seconds = 30          # from its start to the start of the next
fade = 2

# The greeting.
[[cue]]
text = "HELLO"
hold = 3
seconds = 12
mode = "majority"
palette = "ember"
cell-size = 12
to = { cell-size = 3, turn = 20 }

[[drive]]
signal = "bass"
parameter = "glow"
amount = 0.6
)";

TEST(ShowFile, HoldsCuesOverTheirPresetsAndDrives) {
    const app::Show show = parsed(kEveryKind);
    ASSERT_EQ(show.cues.size(), 2U);
    EXPECT_EQ(show.seconds(), 42);
    EXPECT_EQ(show.cues[0].label, "Coral");
    EXPECT_EQ(show.cues[0].values.at("tilt"), Value(50.0));
    EXPECT_EQ(show.cues[1].text, "HELLO");
    EXPECT_EQ(show.cues[1].holdSeconds, 3);
    EXPECT_EQ(show.cues[1].glide.goals(), (Values{{"cell-size", 3.0}, {"turn", 20.0}}));
    EXPECT_EQ(show.drives, (std::vector<Drive>{{"bass", "glow", "", 0.6}}));

    const app::Cue over =
        parsed("[[cue]]\nPreset = 'coral'\ntilt = 5\nCELL_SIZE = '3'\nseed = 9007199254740993").cues.at(0);
    EXPECT_EQ(over.values.at("tilt"), Value(5.0));
    EXPECT_EQ(over.values.at("cell-size"), Value(3.0));
    EXPECT_EQ(over.values.at("depth"), Value(64.0));
    EXPECT_EQ(over.world.seed, 9007199254740993U);
}

TEST(ShowFile, AMistakeNamesItsLineAndKey) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"glow = 7", "line 4, key 'glow'"},
        {"secs = 3", "line 4, key 'secs'"},
        {"seconds = 0", "line 4, key 'seconds'"},
        {"seconds = nan", "line 4, key 'seconds'"},
        {"seconds = 1\nfade = 2", "line 5, key 'fade'"},
        {"preset = 'nope'", "line 4, key 'preset'"},
        {"pattern = 'gone.rle'", "line 4, key 'pattern'"},
        {"pattern = 'glider'\ntext = 'a'", "line 5, key 'text'"},
        {"rule = 'B9'", "line 4, key 'rule'"},
        {"palette = 'nope'", "line 4, key 'palette'"},
        {"size = '3'", "line 4, key 'size'"},
        {"calm = false", "line 4, key 'calm'"},
        {"repeat = false", "above the first [[cue]]"},
        {"to = { palette = 'ember' }", "line 4, key 'to': palette cannot glide"},
        {"to = { tilt = 99 }", "line 4, key 'to'"},
        {"glow = 0\nGlow = 1", "line 5, key 'Glow': it is there twice"},
        {"glow = ", "line 4 is not TOML"},
        {"[[drive]]\nsignal = 'loud'\nparameter = 'glow'", "line 5, key 'signal'"},
        {"[[drive]]\nparameter = 'mode'", "line 5, key 'parameter'"},
        {"[[drive]]\naction = 'quit'", "line 5, key 'action'"},
        {"[[drive]]\nsignal = 'bass'", "line 4, key 'drive'"},
    };
    for (const auto& [keys, said] : mistakes) {
        const std::string text = "version = 1\n[[cue]]\n[[cue]]\n" + keys + '\n';
        EXPECT_TRUE(mentions(failureOf([&] { parsed(text); }).value_or("no error"), said)) << keys;
    }
    EXPECT_TRUE(mentions(failureOf([] { parsed("glow = 1\nversion = 2"); }).value_or(""), "line 2, key 'version'"));
    EXPECT_TRUE(mentions(failureOf([] { parsed("[cue]\nglow = 1"); }).value_or(""), "[[cue]]"));
}

TEST(ShowFile, WhatIsPastALimitIsRefused) {
    std::string cues;
    std::string dotted;
    for (int count = 0; count <= 10'000; ++count) cues += "[[cue]]\n";
    for (int count = 0; count < 500'000; ++count) dotted += "a.";
    EXPECT_TRUE(mentions(failureOf([&] { parsed(cues); }).value_or(""), "at most 10,000"));
    EXPECT_TRUE(mentions(failureOf([&] { parsed(dotted + "a = 1"); }).value_or(""), "line 1 has over"));
}

TEST(ShowFile, ThoseBuiltInCanBeReadAndTheTourHasEveryKindOfRule) {
    EXPECT_EQ(app::showNames({}), (std::vector<std::string>{"evening", "pulse", "tour"}));
    for (const std::string& name : app::showNames({})) {
        const app::Show show = app::readShow(name, {}, PresetLibrary()).show;
        EXPECT_FALSE(show.description.empty()) << name;
        for (const app::Cue& cue : show.cues) EXPECT_NO_THROW(app::composeCue(cue, {{320, 180}})) << cue.label;
    }
    std::set<RuleKind> kinds;
    for (const app::Cue& cue : app::readShow("tour", {}, PresetLibrary()).show.cues)
        kinds.insert(kindOf(parseRule(cue.world.rule.value().text)));
    EXPECT_EQ(kinds.size(), 5U);
}

TEST(ShowEdits, LeaveAllElseAsItWasWritten) {
    app::ShowText text(kEveryKind);
    EXPECT_EQ(text.text(), kEveryKind);
    text.move("cue", 1, 0);
    text.set("cue", 1, "seconds", 7.5);
    text.set("cue", 1, "hold", 1.0);
    text.set("cue", 1, "fade", std::nullopt);
    text.setGlide(0, {});
    text.set("", 0, "shuffle", true);
    text.remove("drive", 0);
    text.add("cue", "rule = 'maze'\n");
    EXPECT_EQ(text.text(), R"(version = 1
repeat = true
shuffle = true

# The greeting.
[[cue]]
text = "HELLO"
hold = 3
seconds = 12
mode = "majority"
palette = "ember"
cell-size = 12

[[cue]]
preset = "coral"
seconds = 7.5          # from its start to the start of the next
hold = 1

[[cue]]
rule = 'maze'
)");
}

TEST(ShowEdits, KeepLineEndsAndATableOfSeveralLines) {
    app::ShowText text("[[cue]]\r\nglow = 1\r\n[cue.to]\r\nglow = 0\r\n[[cue]]");
    text.set("cue", 0, "seconds", 4.0);
    text.move("cue", 0, 1);
    text.set("", 0, "repeat", false);
    EXPECT_EQ(text.text(),
              "repeat = false\r\n\r\n[[cue]]\r\n\r\n[[cue]]\r\nglow = 1\r\nseconds = 4\r\n[cue.to]\r\nglow = 0\r\n");
    EXPECT_THROW(app::ShowText("cue = [{ glow = 1 }]"), InputError);
}

TEST(ShowOrder, AShuffledRoundHasEachCueOnceAndNonePlaysTwiceRunning) {
    for (const std::size_t cues : {2, 3, 7}) {
        const app::RunningOrder order(cues, true, 5);
        std::set<std::vector<std::size_t>> orders;
        for (std::uint64_t round = 0; round < 50; ++round) {
            std::vector<std::size_t> played;
            for (std::uint64_t turn = round * cues; turn < (round + 1) * cues; ++turn) {
                played.push_back(order.cueAt(turn));
                EXPECT_NE(order.cueAt(turn), order.cueAt(turn + 1));
                EXPECT_EQ(order.turnOf(played.back(), round), turn);
            }
            EXPECT_EQ(std::set(played.begin(), played.end()).size(), cues);
            orders.insert(played);
        }
        EXPECT_EQ(orders.size() > 1, cues > 2);
    }
}

}  // namespace
}  // namespace chromalife::testing
