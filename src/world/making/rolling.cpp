#include "world/making/rolling.hpp"

#include <random>

#include "world/making/world_roll.hpp"

namespace chromalife {
namespace {

bool showsGradient(const ColourSettings& rolled) {
    const bool inherits = rolled.mode == Mode::Majority || rolled.mode == Mode::BlendWheel;
    return inherits && rolled.spectrum && rolled.mutation == 0 && rolled.numbers.repeats <= 2;
}

}  // namespace

std::uint64_t freshSeed() {
    return std::random_device{}();
}

std::uint64_t firstSeed() {
    for (std::uint64_t seed = freshSeed();; ++seed) {
        const WorldRoll soup = rollWorld(seed, {});
        const SoupShapeInfo& shape = infoOf(soup.shape);
        const bool ornate = shape.symmetry != Symmetry::None && shape.figure != Figure::Whole;
        // A pattern is coloured as the seed alone has it.
        if (ornate && showsGradient(soup.colour) && showsGradient(rollColourSettings(seed))) return seed;
    }
}

ColourSettings rolledColour(std::uint64_t seed, const ColourChoices& pinned) {
    return pinned.appliedTo(rollColourSettings(seed, pinned.mode));
}

const NamedRule& surpriseAfter(const Rule& present, std::uint64_t seed) {
    const std::span<const NamedRule> rules = namedRules();
    const NamedRule& drawn = rules[seed % (rules.size() - 1)];
    return &drawn == findNamedRule(present) ? rules.back() : drawn;
}

void suitColourToFewCells(const Source& source, const ColourChoices& pinned, ColourSettings& settings) {
    constexpr std::uint64_t kFewCells = 24;
    const auto* pattern = std::get_if<Pattern>(&source.document.content);
    if (pattern == nullptr || pattern->tree || pinned.mode) return;
    if (pattern->cells.coloured() || pattern->cells.population() > kFewCells) return;
    settings.mode = Mode::Generation;
    settings.persistence = true;
    settings.numbers.sweep = 140;
    settings = pinned.appliedTo(settings);
}

void suitColourTo(const Source& source, const ColourChoices& pinned, ColourSettings& settings) {
    const auto* pattern = std::get_if<Pattern>(&source.document.content);
    if (pattern == nullptr || !pattern->cells.coloured()) return;
    if (settings.mode != Mode::Majority && settings.mode.custom() == nullptr) settings.mode = Mode::BlendWheel;
    settings.mutation = 0;
    settings = pinned.appliedTo(settings);
}

}  // namespace chromalife
