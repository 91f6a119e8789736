#include "core/colour_settings.hpp"

#include <fmt/core.h>

#include "core/dice.hpp"
#include "core/error.hpp"

namespace chromalife {
namespace {

/// Each question has a fixed number, so that adding one never changes the answer to another.
enum class Question {
    Hue,
    Repeats,
    RepeatsAgain,
    Mirrored,
    Vertical,
    DensitySpan,
    DensityRadius,
    Sweep,
    WhichMode,
    Persistence,
    Mutates,
    MutationRate,
    Spectrum,
    AgeSpan,
    AgeSteps
};

int roll(std::uint64_t seed, Question question, Range range) {
    return Dice<Question>(hashKey(seed, Occasion::Roll)).roll(question, range);
}

bool rollChance(std::uint64_t seed, Question question, int perCent) {
    return Dice<Question>(hashKey(seed, Occasion::Roll)).chance(question, perCent);
}

void checkNumber(std::string_view name, int value, Range range) {
    if (!range.contains(value)) {
        throw InputError(fmt::format("{} is {}, but must be from {} to {}", name, value, range.least, range.most));
    }
}

}  // namespace

void checkColourSettings(const ColourSettings& settings) {
    const bool isProbability = settings.mutation >= 0 && settings.mutation <= 1;
    if (!isProbability) {
        throw InputError(fmt::format("the mutation rate is {}, but must be from 0 to 1", settings.mutation));
    }
    const ModeNumbers& numbers = settings.numbers;
    checkNumber("the hue", numbers.hue, ModeNumbers::kHue);
    checkNumber("the number of repeats", numbers.repeats, ModeNumbers::kRepeats);
    checkNumber("the density span", numbers.densitySpan, ModeNumbers::kDensitySpan);
    checkNumber("the density radius", numbers.densityRadius, ModeNumbers::kDensityRadius);
    checkNumber("the crowded share", numbers.densityFull, ModeNumbers::kDensityFull);
    checkNumber("the sweep", numbers.sweep, ModeNumbers::kSweep);
    checkNumber("the age span", numbers.ageSpan, ModeNumbers::kAgeSpan);
    checkNumber("the number of age steps", numbers.ageSteps, ModeNumbers::kAgeSteps);
}

ModeNumbers rollNumbers(std::uint64_t seed) {
    // Broad gradients look best, so the product of two rolls makes many repeats rare.
    const int repeats = 1 + roll(seed, Question::Repeats, {0, 14}) * roll(seed, Question::RepeatsAgain, {0, 14}) / 14;
    return {.hue = roll(seed, Question::Hue, ModeNumbers::kHue),
            .repeats = repeats,
            .mirrored = rollChance(seed, Question::Mirrored, 50),
            .vertical = rollChance(seed, Question::Vertical, 50),
            .densitySpan = roll(seed, Question::DensitySpan, ModeNumbers::kDensitySpan),
            .densityRadius = roll(seed, Question::DensityRadius, ModeNumbers::kDensityRadius),
            .sweep = roll(seed, Question::Sweep, ModeNumbers::kSweep),
            .ageSpan = roll(seed, Question::AgeSpan, {140, 260}),
            .ageSteps = roll(seed, Question::AgeSteps, {8, 40})};
}

ColourSettings rollColourSettings(std::uint64_t seed, const std::optional<ColourMode>& mode) {
    constexpr int kLastMode = static_cast<int>(Mode::Age);  // A seed must roll the mode that it always has.
    const ColourMode chosen = mode.value_or(static_cast<Mode>(roll(seed, Question::WhichMode, {0, kLastMode})));
    const bool mutates = rollChance(seed, Question::Mutates, 10);
    return {.mode = chosen,
            .persistence = rollChance(seed, Question::Persistence, 50),
            .mutation = mutates ? roll(seed, Question::MutationRate, {1, 100}) / 1000.0 : 0,
            .spectrum = rollChance(seed, Question::Spectrum, chosen == Mode::Generation ? 70 : 40),
            .numbers = rollNumbers(seed)};
}

}  // namespace chromalife
