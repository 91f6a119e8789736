#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

namespace chromalife::remote {

/// One knob, pad, wheel or pedal of a controller.
struct MidiControl {
    enum class Kind { Controller, Note, Program, Bend };

    int channel = 1;  ///< From 1 to 16.
    Kind kind = Kind::Controller;
    int number = 0;  ///< From 0 to 127; 0 for a bend.

    /// It is struck, and does not stay where it is put.
    bool isPad() const { return kind == Kind::Note || kind == Kind::Program; }
    friend bool operator==(const MidiControl&, const MidiControl&) = default;
    friend bool operator<(const MidiControl& a, const MidiControl& b) {
        return std::tie(a.channel, a.kind, a.number) < std::tie(b.channel, b.kind, b.number);
    }
};

/// As "ch1_cc21", "ch10_note36", "ch1_program4" or "ch1_bend". Stored in the settings: never change these.
std::string keyOf(const MidiControl& control);
/// Throws InputError for any text that keyOf() does not give.
MidiControl controlWithKey(std::string_view key);
/// As "CC 21, ch 1".
std::string labelOf(const MidiControl& control);

struct MidiEvent {
    MidiControl control;
    /// From 0 to 1, and exactly a half at a knob's middle notch. For a note it is the velocity, and 0 when let go.
    double position = 0;
};

/// Nothing for a message that no control sends, such as the clock or "all notes off", or for a malformed one.
std::optional<MidiEvent> readMidiMessage(std::span<const unsigned char> bytes);

}  // namespace chromalife::remote
