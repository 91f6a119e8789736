#include "library/claim.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <numeric>

#include "core/error.hpp"
#include "core/text.hpp"
#include "library/words.hpp"

namespace chromalife::library {
namespace {

using Kind = Claim::Kind;

struct Form {
    Kind kind;
    std::string_view name;
    std::string_view fields;
};

constexpr auto kForms = std::to_array<Form>({
    {Kind::StillLife, "still-life", ""},
    {Kind::Oscillator, "oscillator", "period"},
    {Kind::Spaceship, "spaceship", "period dx dy"},
    {Kind::Gun, "gun", "period from"},
    {Kind::Puffer, "puffer", "period dx dy from"},
    {Kind::Methuselah, "methuselah", "lifespan population"},
    {Kind::Replicator, "replicator", "generation copies"},
    {Kind::Growth, "growth", "generation population"},
    {Kind::Carpet, "carpet", "generation population turns mirrors"},
});

int& fieldNamed(Claim& claim, std::string_view name) {
    if (name == "period") return claim.period;
    if (name == "dx") return claim.travel.x;
    if (name == "dy") return claim.travel.y;
    if (name == "population") return claim.population;
    if (name == "copies") return claim.copies;
    if (name == "turns") return claim.turns;
    if (name == "mirrors") return claim.mirrors;
    return claim.generation;  // "generation", "from" and "lifespan"
}

/// In the usual notation, where c is one cell a generation.
std::string speedOf(const Claim& claim) {
    const int longer = std::max(std::abs(claim.travel.x), std::abs(claim.travel.y));
    const int shorter = std::min(std::abs(claim.travel.x), std::abs(claim.travel.y));
    if (shorter != 0 && shorter != longer) return fmt::format("({},{})c/{} oblique", longer, shorter, claim.period);

    const int common = std::gcd(longer, claim.period);
    std::string speed = longer == common ? "c" : fmt::format("{}c", longer / common);
    if (claim.period != common) speed += fmt::format("/{}", claim.period / common);
    return speed + (shorter == 0 ? " orthogonal" : " diagonal");
}

}  // namespace

Claim parseClaim(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text);
    const auto form = std::ranges::find(kForms, words.empty() ? std::string_view{} : words.front(), &Form::name);
    if (form == kForms.end()) throw InputError(fmt::format("the claim {} is of no known kind", inQuotes(text)));

    const std::vector<std::string_view> fields = wordsOf(form->fields);
    if (words.size() > fields.size() + 1) throw InputError(fmt::format("the claim {} is too long", inQuotes(text)));

    Claim claim{.kind = form->kind};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const std::string start = std::string(fields[i]) + '=';
        const bool present = i + 1 < words.size() && words[i + 1].starts_with(start);
        const auto value = present ? parseInteger<int>(words[i + 1].substr(start.size())) : std::nullopt;
        if (!value) throw InputError(fmt::format("the claim {} lacks {}NUMBER", inQuotes(text), start));
        fieldNamed(claim, fields[i]) = *value;
    }
    if (claim.period < 1) throw InputError(fmt::format("the claim {} has a period below 1", inQuotes(text)));
    return claim;
}

std::string describe(const Claim& claim) {
    const std::string period = withCommas(claim.period);
    const std::string generation = withCommas(claim.generation);
    const std::string population = withCommas(claim.population);
    switch (claim.kind) {
        case Kind::StillLife: return "Never changes";
        case Kind::Oscillator:
        case Kind::Gun: return "Period " + period;
        case Kind::Spaceship:
        case Kind::Puffer: return fmt::format("Speed {}, period {}", speedOf(claim), period);
        case Kind::Methuselah:
            if (claim.population == 0) return "Vanishes at generation " + generation;
            return fmt::format("Settles at generation {} with {} cells", generation, population);
        case Kind::Replicator: return fmt::format("{} copies at generation {}", claim.copies, generation);
        case Kind::Growth:
        case Kind::Carpet: break;
    }
    return fmt::format("{} cells at generation {}", population, generation);
}

}  // namespace chromalife::library
