#include "remote/midi_message.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::remote {
namespace {

using Kind = MidiControl::Kind;

struct KindNames {
    std::string_view key;
    std::string_view label;
};
/// In the order of Kind.
constexpr auto kKindNames =
    std::to_array<KindNames>({{"cc", "CC"}, {"note", "Note"}, {"program", "Program"}, {"bend", "Bend"}});

constexpr int kChannels = 16;
constexpr int kLargestByte = 127;
/// Controllers from this one on are orders to a synthesiser, such as "all notes off".
constexpr int kFirstModeMessage = 120;
enum Status { NoteOff = 0x8, NoteOn = 0x9, ControlChange = 0xb, ProgramChange = 0xc, PitchBend = 0xe };

/// Of values from 0 to 2 * middle - 1, which have one step more below the middle than above it.
double positionOf(int value, int middle) {
    return value <= middle ? 0.5 * value / middle : 0.5 + 0.5 * (value - middle) / (middle - 1);
}

}  // namespace

std::string keyOf(const MidiControl& control) {
    return fmt::format("ch{}_{}{}", control.channel, kKindNames[static_cast<std::size_t>(control.kind)].key,
                       control.kind == Kind::Bend ? "" : std::to_string(control.number));
}

MidiControl controlWithKey(std::string_view key) {
    const std::string_view tail = key.substr(key.find_last_not_of("0123456789") + 1);
    const int number = parseInteger<int>(tail).value_or(0);
    for (int channel = 1; channel <= kChannels && number <= kLargestByte; ++channel) {
        for (const Kind kind : {Kind::Controller, Kind::Note, Kind::Program, Kind::Bend}) {
            if (const MidiControl control{channel, kind, number}; keyOf(control) == key) return control;
        }
    }
    throw InputError("it is not a control such as ch1_cc21, ch10_note36, ch1_program4 or ch1_bend");
}

std::string labelOf(const MidiControl& control) {
    return fmt::format("{}{}, ch {}", kKindNames[static_cast<std::size_t>(control.kind)].label,
                       control.kind == Kind::Bend ? "" : fmt::format(" {}", control.number), control.channel);
}

std::optional<MidiEvent> readMidiMessage(std::span<const unsigned char> bytes) {
    if (bytes.empty()) return std::nullopt;
    const int status = bytes[0] / kChannels;
    const int channel = bytes[0] % kChannels + 1;
    const auto data = bytes.subspan(1);
    if (data.size() != (status == ProgramChange ? 1U : 2U) || std::ranges::max(data) > kLargestByte)
        return std::nullopt;
    switch (status) {
        case NoteOff: return MidiEvent{{channel, Kind::Note, data[0]}, 0};
        case NoteOn: return MidiEvent{{channel, Kind::Note, data[0]}, positionOf(data[1], 64)};
        case ProgramChange: return MidiEvent{{channel, Kind::Program, data[0]}, 1};
        case PitchBend: return MidiEvent{{channel, Kind::Bend}, positionOf(data[0] + 128 * data[1], 8192)};
        case ControlChange:
            if (data[0] >= kFirstModeMessage) return std::nullopt;
            return MidiEvent{{channel, Kind::Controller, data[0]}, positionOf(data[1], 64)};
        default: return std::nullopt;
    }
}

}  // namespace chromalife::remote
