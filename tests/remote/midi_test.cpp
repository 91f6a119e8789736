#include "remote/midi_input.hpp"
#include "remote/refusal.hpp"

namespace chromalife::testing {
namespace {

/// The control's key and its position, or empty.
std::string heardIn(const std::vector<unsigned char>& bytes) {
    const auto event = remote::readMidiMessage(bytes);
    return event ? keyOf(event->control) + ' ' + ::testing::PrintToString(event->position) : "";
}

TEST(MidiMessage, KnobsPadsWheelsAndPedalsAreRead) {
    EXPECT_EQ(heardIn({0xb0, 21, 0}), "ch1_cc21 0");
    EXPECT_EQ(heardIn({0xb0, 21, 64}), "ch1_cc21 0.5");
    EXPECT_EQ(heardIn({0xbf, 21, 127}), "ch16_cc21 1");
    EXPECT_EQ(heardIn({0x99, 36, 127}), "ch10_note36 1");
    EXPECT_EQ(heardIn({0x99, 36, 0}), "ch10_note36 0");
    EXPECT_EQ(heardIn({0x89, 36, 64}), "ch10_note36 0");
    EXPECT_EQ(heardIn({0xc1, 4}), "ch2_program4 1");
    EXPECT_EQ(heardIn({0xe0, 0, 64}), "ch1_bend 0.5");
    EXPECT_EQ(heardIn({0xe0, 127, 127}), "ch1_bend 1");
}

TEST(MidiMessage, AllElseIsPassedOver) {
    const std::vector<std::vector<unsigned char>> others{
        {}, {0xf8}, {0xb0}, {0xb0, 21}, {0xb0, 21, 200}, {0xb0, 123, 0}, {0xa0, 36, 9}, {21, 1, 1}, {0xf0, 1, 0xf7}};
    for (const auto& bytes : others) EXPECT_EQ(heardIn(bytes), "") << ::testing::PrintToString(bytes);
}

TEST(MidiPorts, AreChosenByNameNumberOrAPartThatIsUnique) {
    const std::vector<remote::MidiPort> ports{{"Midi Through:Port-0 14:0"}, {"Pads"}, {"Pads and knobs"}};
    EXPECT_EQ(chooseMidiPort(ports, "1"), ports[1]);
    EXPECT_EQ(chooseMidiPort(ports, "Pads"), ports[1]);
    EXPECT_EQ(chooseMidiPort(ports, "KNOB"), ports[2]);
    EXPECT_REFUSED(chooseMidiPort(ports, "pad"), InputError, "'Pads', 'Pads and knobs'");
    EXPECT_REFUSED(chooseMidiPort(ports, "4"), InputError, "no MIDI port");
    EXPECT_REFUSED(chooseMidiPort(ports, "organ"), InputError, "Midi Through");
    EXPECT_REFUSED(remote::chooseMidiPort({}, "0"), MachineError, "plugged in");
}

TEST(MidiPorts, AreKnownAgainUnderAnotherAlsaNumber) {
    EXPECT_TRUE(remote::sameDevice({"nano:nano MIDI 1 24:0", "alsa"}, {"nano:nano MIDI 1 28:0", "alsa"}));
    EXPECT_FALSE(remote::sameDevice({"nano:nano MIDI 1 24:0", "alsa"}, {"nano:nano MIDI 2 24:1", "alsa"}));
    EXPECT_FALSE(remote::sameDevice({"desk:out 1", "jack"}, {"desk:out 2", "jack"}));
}

}  // namespace
}  // namespace chromalife::testing
