#include <gmock/gmock.h>

#include "support/process.hpp"
#include "ui/settings/settings_store.hpp"

namespace chromalife::testing {
namespace {

using ::testing::HasSubstr;

constexpr remote::MidiControl kKnob{.number = 21};
constexpr remote::MidiControl kPad{10, remote::MidiControl::Kind::Note, 36};

TEST(StoredBindings, ABadOneIsSkippedWithItsLine) {
    const ScratchFolder folder;
    ui::SettingsStore store(folder.write("settings.toml", R"(version = 1
[midi]
ch1_cc21 = "glow"
ch10_note36 = "ripples.spacing"
ch1_cc1 = "quit"
ch1_cc2 = "glimmer"
ch1_cc3 = "centre"
ch1_cc4 = 7
ch17_cc5 = "glow"
ch1_cc128 = "glow"
ch1_cc06 = "glow"
[window]
width = 900
)"));
    EXPECT_EQ(store.get().midiBindings, (ui::MidiBindings{{kKnob, "glow"}, {kPad, "ripples.spacing"}}));
    EXPECT_EQ(store.get().windowSize.width, 900);
    const std::vector<std::string> warnings = store.takeWarnings();
    EXPECT_EQ(warnings.size(), 7U);
    for (int line = 5; line <= 11; ++line)
        EXPECT_THAT(warnings, ::testing::Contains(HasSubstr("line " + std::to_string(line) + ':')));
}

TEST(StoredBindings, TwoWindowsKeepEachOthersAndUnbindingLeavesNothing) {
    const ScratchFolder folder;
    const std::string file = folder.pathOf("settings.toml");
    ui::SettingsStore one(file);
    ui::SettingsStore other(file);
    one.keepBinding(kKnob, "trails");
    one.keepBinding(kKnob, "glow");
    one.save();
    other.keepBinding(kPad, "step");
    other.save();
    EXPECT_THAT(folder.read("settings.toml"), HasSubstr("version = 1"));

    ui::SettingsStore next(file);
    EXPECT_EQ(next.get().midiBindings, (ui::MidiBindings{{kKnob, "glow"}, {kPad, "step"}}));
    next.keepBinding(kKnob, std::nullopt);
    next.keepBinding(kPad, std::nullopt);
    next.save();
    EXPECT_THAT(folder.read("settings.toml"), ::testing::Not(HasSubstr("midi")));
}

}  // namespace
}  // namespace chromalife::testing
