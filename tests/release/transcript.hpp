// A transcript of a release, and whether a program's answer agrees with it. README.md describes the data.
#pragma once

#include <fstream>

#include "cli/program.hpp"

namespace chromalife::testing {

using Lines = std::vector<std::string>;

inline constexpr std::string_view kPrompt = "$ ";
inline constexpr std::string_view kNeeds = "# needs: ";
inline constexpr std::string_view kExit = "[exit ";

inline Lines linesOf(std::istream&& stream) {
    Lines lines;
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

struct Exchange {
    std::string command;
    Lines answer;
};

struct Transcript {
    Lines heading;
    std::vector<Exchange> exchanges;
};

inline Transcript readTranscript(const std::filesystem::path& file) {
    Transcript transcript;
    for (const std::string& line : linesOf(std::ifstream(file))) {
        if (line.starts_with(kPrompt)) {
            transcript.exchanges.push_back({line.substr(kPrompt.size())});
        } else {
            (transcript.exchanges.empty() ? transcript.heading : transcript.exchanges.back().answer).push_back(line);
        }
    }
    return transcript;
}

/// Whether each of `wanted` has a match among `found`, in the same order.
template <typename Items, typename Matches>
bool includesInOrder(const Items& found, const Items& wanted, Matches matches) {
    auto next = wanted.begin();
    for (const auto& item : found) {
        if (next != wanted.end() && matches(item, *next)) ++next;
    }
    return next == wanted.end();
}

/// Objects may have gained fields, and lists of objects may have gained objects.
inline bool includes(const Json& found, const Json& wanted) {
    if (wanted.is_object()) {
        for (const auto& field : wanted.items()) {
            if (!found.contains(field.key()) || !includes(found[field.key()], field.value())) return false;
        }
        return found.is_object();
    }
    const bool listsObjects = wanted.is_array() && !wanted.empty() && wanted.front().is_object();
    return listsObjects ? found.is_array() && includesInOrder(found, wanted, includes) : found == wanted;
}

inline bool lineMatches(const std::string& found, const std::string& wanted) {
    return wanted.starts_with('{') ? includes(Json::parse(found, nullptr, false), Json::parse(wanted))
                                   : found == wanted;
}

inline bool answers(const Lines& found, const Lines& wanted) {
    const auto failed = [](const Lines& lines) { return !lines.empty() && lines.back().starts_with(kExit); };
    return failed(found) == failed(wanted) && includesInOrder(found, wanted, lineMatches);
}

inline Lines answerIn(const Outcome& outcome) {
    Lines lines = linesOf(std::istringstream(outcome.output));
    if (outcome.exitCode != 0) lines.push_back(std::string(kExit) + std::to_string(outcome.exitCode) + ']');
    return lines;
}

}  // namespace chromalife::testing
