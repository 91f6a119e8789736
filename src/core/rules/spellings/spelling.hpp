// The ways in which rules are written, a file each. rule.cpp tries them in turn.
#pragma once

#include <stdexcept>

#include "core/rules/rule.hpp"

namespace chromalife::spelling {

/// Completes the sentence "the rule 'X' ...".
struct Mistake : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Spelling {
    /// The text has no blanks. Nothing if it is not in this spelling; throws Mistake if it is, but wrongly.
    std::optional<Rule> (*read)(std::string_view text);
    /// Nothing if this spelling cannot express the rule.
    std::optional<std::string> (*write)(const Rule& rule);
};

extern const Spelling kTable;
extern const Spelling kBirthSurvival;
extern const Spelling kWolfram;
extern const Spelling kMap;
extern const Spelling kLargerThanLife;
extern const Spelling kHrot;
/// The rules that are known and not run. Reading one is a Mistake that says what it is.
extern const Spelling kRefused;

inline constexpr const char* kOnTriangles = "is for a grid of triangles, which Chromalife does not run";

/// As Spelling::read, in whichever spelling the text is.
std::optional<Rule> read(std::string_view compact);
/// Throws Mistake unless it is a number from 2 to Rule::kMostStates.
int readStates(std::string_view digits);

}  // namespace chromalife::spelling
