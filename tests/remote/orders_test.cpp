#include <cmath>
#include <set>

#include "remote/refusal.hpp"
#include "ui/control/midi_orders.hpp"
#include "ui/control/osc_orders.hpp"

namespace chromalife::testing {
namespace {

using namespace std::string_literals;
using ControlKind = remote::MidiControl::Kind;

const std::vector<ui::RemoteTarget>& targetsUnderRipples() {
    static const CustomMode ripples{.name = "ripples", .sliders = {{"spacing", "", 20, 600}, {"turn", "", -2, 2}}};
    static const std::vector<ui::RemoteTarget> targets = ui::remoteTargets(&ripples);
    return targets;
}

/// As "NAME=VALUE", as "NAME" for a press, or empty.
std::string spelt(const std::optional<ui::RemoteOrder>& order) {
    return !order ? "" : order->value ? order->name + '=' + toText(*order->value) : order->name;
}

std::string byOsc(std::string_view name, std::vector<remote::OscArgument> arguments = {}) {
    return spelt(ui::orderOf({"/chromalife/" + std::string(name), std::move(arguments)}, targetsUnderRipples()));
}

std::string byMidi(std::string_view name, double position, ControlKind kind = ControlKind::Controller,
                   double before = 0) {
    return spelt(ui::orderOf({{1, kind, 20}, position}, before, requireTarget(targetsUnderRipples(), name)));
}

// To allow an action, first make sure that it cannot name or write a file, load a shader, read or write the clipboard,
// put anything before an audience or quit.
TEST(RemoteTargets, EveryActionIsEitherAllowedOrRefusedOnPurpose) {
    // clang-format off
    const std::set<std::string_view> allowed{
        "new-world", "previous-preset", "next-preset", "leave-preset", "pause", "faster", "slower", "step-back", "step",
        "sparks", "play-show", "next-cue", "previous-cue", "hold-cue", "toggle-persistence", "toggle-mutation",
        "new-colours", "fit", "toggle-grid-lines", "shrink-cells", "grow-cells", "toggle-wrap", "orbit-tool",
        "toggle-depth", "turn-left", "turn-right", "tilt-back", "tilt-forward", "level-camera", "toggle-drift",
        "draw-tool", "erase-tool", "select-tool", "shrink-brush", "grow-brush", "clear", "select-all",
        "clear-selection", "fill-selection", "let-go", "rotate", "flip-across", "flip-down", "stop-show", "text-tool",
        "rotate-back"};
    const std::set<std::string_view> refused{
        "add-cue", "export-show", "open", "save", "export", "screenshot",  // Files.
        "copy", "cut", "paste", "open-pasted", "share",                    // The clipboard.
        "identify", "notes", "compare", "help",                            // Dialogs and cards.
        "nudge-left", "nudge-right", "nudge-up", "nudge-down", "nudge-far-left", "nudge-far-right", "nudge-far-up",
        "nudge-far-down", "previous-phase", "next-phase", "put-down",      // Placing by eye.
        "toggle-overlay", "toggle-fullscreen", "toggle-clean", "toggle-controls-window", "focus-overlay", "cancel",
        "status", "quit", "undo", "redo"};
    // clang-format on
    EXPECT_EQ(allowed.size() + refused.size(), ui::actions().size());
    for (const ui::Action& row : ui::actions()) {
        EXPECT_NE(allowed.contains(row.name), refused.contains(row.name)) << "decide about " << row.name;
        EXPECT_EQ(findParameter(row.name), nullptr) << "two things have the address of " << row.name;
        if (allowed.contains(row.name)) {
            EXPECT_EQ(byOsc(row.name), row.name);
            EXPECT_NO_THROW(ui::requireBindable(row.name));
        } else {
            EXPECT_REFUSED(byOsc(row.name), InputError, "not open to remote control") << row.name;
            EXPECT_REFUSED(ui::requireBindable(row.name), InputError, "not open to remote control") << row.name;
        }
    }
}

TEST(RemoteTargets, NoFileOrShaderCanBeNamed) {
    for (const std::string& mode : {"ripples"s, "../ripples"s, "/tmp/ripples.glsl"s})
        EXPECT_REFUSED(byOsc("mode", {mode}), InputError, "not a built-in mode");
    for (const char* option : {"preset", "show", "rule", "pattern", "shaders", "audio", "output", "*", ""})
        EXPECT_REFUSED(byOsc(option, {"a.rle"s}), InputError, "no parameter or action") << option;
    EXPECT_REFUSED(byOsc("play-show", {"a.toml"s}), InputError, "play-show");
    EXPECT_REFUSED(byOsc("next-preset", {"a.toml"s}), InputError, "is an action");
}

TEST(OscOrders, EveryParameterTakesItsOwnValue) {
    for (const Parameter& row : parameters()) {
        const Value usual = row.get({});
        const auto argument = std::visit([](const auto& held) { return remote::OscArgument(held); }, usual);
        EXPECT_EQ(byOsc(row.name, {argument}), std::string(row.name) + '=' + toText(usual));
    }
}

TEST(OscOrders, TakeWhatRealSendersSend) {
    EXPECT_EQ(byOsc("glow", {0.8F}), "glow=0.8");
    EXPECT_EQ(byOsc("glow", {true}), "glow=1");
    EXPECT_EQ(byOsc("glow", {"1/4"s}), "glow=0.25");
    EXPECT_EQ(byOsc("hue", {119.6F}), "hue=120");
    EXPECT_EQ(byOsc("depth", {-0.2F}), "depth=0");
    EXPECT_EQ(byOsc("drift", {1.0F}), "drift=true");
    EXPECT_EQ(byOsc("drift", {0.0}), "drift=false");
    EXPECT_EQ(byOsc("centre", {12.0, -5.5F}), "centre=12,-5.5");
    EXPECT_EQ(byOsc("stops", {"#ff0000"s, "#0000ff"s}), "stops=#ff0000,#0000ff");
}

TEST(OscOrders, AButtonFiresOnlyAsItGoesDown) {
    EXPECT_EQ(byOsc("step", {1.0F}), "step");
    EXPECT_EQ(byOsc("step", {0.0F}), "");
    EXPECT_EQ(byOsc("step", {true}), "step");
    EXPECT_EQ(byOsc("step", {false}), "");
}

TEST(OscOrders, AShadersSlidersAreReachedWhileItIsOn) {
    EXPECT_EQ(byOsc("ripples.spacing", {40.0}), "ripples.spacing=40");
    EXPECT_EQ(byOsc("spacing", {40.0}), "ripples.spacing=40");
    EXPECT_EQ(byOsc("turn", {1.0}), "turn=1");
    EXPECT_REFUSED(byOsc("ripples.turn", {3.0}), InputError, "from -2 to 2");
    EXPECT_REFUSED(byOsc("drift.jitter", {3.0}), InputError, "no parameter");
}

TEST(OscOrders, ABadValueIsRefusedByName) {
    EXPECT_REFUSED(byOsc("glow", {1.5F}), InputError, "glow: ");
    EXPECT_REFUSED(byOsc("glow"), InputError, "glow takes one value");
    EXPECT_REFUSED(byOsc("glow", {0.1, 0.2}), InputError, "glow takes one value");
    EXPECT_REFUSED(byOsc("centre", {1.0, 2.0, 3.0}), InputError, "centre: ");
    EXPECT_REFUSED(byOsc("look", {std::string(60'000, 'a')}), InputError, "bytes long");
    for (const Parameter& row : parameters()) {
        EXPECT_REFUSED(byOsc(row.name, {NAN}), InputError, std::string(row.name));
        EXPECT_REFUSED(byOsc(row.name, {INFINITY}), InputError, std::string(row.name));
    }
}

TEST(OscOrders, ASummaryIsShortAndPrintable) {
    EXPECT_EQ(ui::summaryOf({"/a\n", {0.8F, "\x1b[2J"s}}), "/a? 0.8 ?[2J");
    EXPECT_LT(ui::summaryOf({"/a", {std::string(60'000, 'a')}}).size(), 100U);
}

TEST(MidiOrders, EveryNotchOfAKnobIsAValueOfEveryParameter) {
    for (const Parameter& row : parameters()) {
        const ui::RemoteTarget& target = requireTarget(targetsUnderRipples(), row.name);
        ASSERT_EQ(suitsKnob(target), row.name != "centre" && row.name != "stops");
        if (!suitsKnob(target)) continue;
        std::set<Value> reached;
        for (int notch = 0; notch < 128; ++notch) {
            chromalife::Setup setup;
            row.set(setup, ui::orderOf({{}, notch / 127.0}, 0, target).value().value.value());
            reached.insert(row.get(setup));
        }
        EXPECT_GE(reached.size(), std::max<std::size_t>(row.domain.choices.size(), 2)) << row.name;
    }
}

TEST(MidiOrders, KnobsSpanWhatIsUseful) {
    EXPECT_EQ(byMidi("glow", 0.5), "glow=0.5");
    EXPECT_EQ(byMidi("cell-size", 0), "cell-size=1");
    EXPECT_EQ(byMidi("cell-size", 0.5), "cell-size=8");
    EXPECT_EQ(byMidi("interval", 0), "interval=1000");
    EXPECT_EQ(byMidi("interval", 1), "interval=1");
    EXPECT_EQ(byMidi("turn", 0.5), "turn=0");
    EXPECT_EQ(byMidi("turn", 1), "turn=180");
    EXPECT_EQ(byMidi("shape", 0.5), "shape=rounded");
    EXPECT_EQ(byMidi("mode", 1), "mode=states");
    EXPECT_EQ(byMidi("density", 0), "density=auto");
    EXPECT_EQ(byMidi("background", 1), "background=#ffffff");
    EXPECT_EQ(byMidi("drift", 0.4), "drift=false");
    EXPECT_EQ(byMidi("ripples.spacing", 0.5), "ripples.spacing=310");
}

TEST(MidiOrders, APadStepsAFlagOrAChoiceAndHoldsANumber) {
    EXPECT_EQ(byMidi("drift", 0.1, ControlKind::Note), "drift");
    EXPECT_EQ(byMidi("drift", 0, ControlKind::Note), "");
    EXPECT_EQ(byMidi("glow", 0.75, ControlKind::Note), "glow=0.75");
    EXPECT_EQ(byMidi("glow", 0, ControlKind::Note), "glow=0");
    const auto after = [](const char* name, const Value& present) {
        return toText(ui::valueAfter(requireTarget(targetsUnderRipples(), name), present));
    };
    EXPECT_EQ(after("drift", false), "true");
    EXPECT_EQ(after("drift", true), "false");
    EXPECT_EQ(after("shape", "dot"s), "square");
    EXPECT_EQ(after("look", "my own"s), render::builtInLooks().front().name);
}

TEST(MidiOrders, AKnobFiresAnActionOnceOnItsWayUp) {
    int fired = 0;
    for (int notch = 1; notch < 128; ++notch) {
        fired += byMidi("step", notch / 127.0, ControlKind::Controller, (notch - 1) / 127.0) == "step";
        fired += byMidi("step", (notch - 1) / 127.0, ControlKind::Controller, notch / 127.0) == "step";
    }
    EXPECT_EQ(fired, 1);
    EXPECT_EQ(byMidi("step", 1, ControlKind::Controller, 1), "step");
    EXPECT_EQ(byMidi("step", 1, ControlKind::Program, 1), "step");
}

}  // namespace
}  // namespace chromalife::testing
