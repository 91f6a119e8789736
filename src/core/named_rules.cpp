#include "core/named_rules.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace chromalife {
namespace {

constexpr std::uint16_t counts(std::string_view digits) {
    unsigned mask = 0;
    for (const char digit : digits) mask |= 1U << static_cast<unsigned>(digit - '0');
    return static_cast<std::uint16_t>(mask);
}

constexpr Rule bs(std::string_view birth, std::string_view survival) {
    return {counts(birth), counts(survival)};
}

constexpr auto kRules = std::to_array<NamedRule>({
    {"life", "Conway's Life", bs("3", "23"), "Chaos that cools into still lifes, oscillators and gliders"},
    {"highlife", "HighLife", bs("36", "23"), "Much like Life, with a small pattern that copies itself"},
    {"day-and-night", "Day & Night", bs("3678", "34678"), "Living and dead regions behave alike; continents form"},
    {"seeds", "Seeds", bs("2", ""), "Every cell dies at once, yet almost anything explodes"},
    {"persian-carpet", "Persian Carpet", bs("234", ""), "Weaves a symmetric rug from a 2x2 block"},
    {"maze", "Maze", bs("3", "12345"), "Grows into winding corridors"},
    {"mazectric", "Mazectric", bs("3", "1234"), "A maze with longer, straighter corridors"},
    {"coral", "Coral", bs("3", "45678"), "Creeps outwards in slow, porous branches"},
    {"life-without-death", "Life without Death", bs("3", "012345678"), "Ink blots that send out ladders"},
    {"diamoeba", "Diamoeba", bs("35678", "5678"), "Solid diamonds with restless edges"},
    {"amoeba", "Amoeba", bs("357", "1358"), "Seething blobs, finely balanced between growth and death"},
    {"anneal", "Anneal", bs("4678", "35678"), "A vote that smooths noise into rounded shapes"},
    {"morley", "Morley", bs("368", "245"), "Settles quickly, and is rich in slow spaceships"},
    {"2x2", "2x2", bs("36", "125"), "Patterns made of 2x2 blocks stay made of them"},
    {"34-life", "34 Life", bs("34", "34"), "Small oscillators; anything large boils for ever"},
    {"replicator", "Replicator", bs("1357", "1357"), "Every pattern turns into copies of itself"},
    {"gnarl", "Gnarl", bs("1", "1"), "A single cell unfolds into a fractal"},
    {"coagulations", "Coagulations", bs("378", "235678"), "Chaos that clots as it spreads"},
    {"walled-cities", "Walled Cities", bs("45678", "2345"), "Busy districts enclosed by fixed walls"},
    {"stains", "Stains", bs("3678", "235678"), "Spreads a little, then dries into blotches"},
    {"long-life", "Long Life", bs("345", "5"), "Oscillators with very long periods"},
    {"drylife", "DryLife", bs("37", "23"), "Life's small objects, in a world that slowly boils over"},
    {"pedestrian-life", "Pedestrian Life", bs("38", "23"), "Close to Life, with natural guns and oblique ships"},
});

struct Alias {
    std::string_view key;
    std::string_view name;
};
constexpr auto kAliases = std::to_array<Alias>({{"conway", "life"},
                                                {"gameoflife", "life"},
                                                {"move", "morley"},
                                                {"serviettes", "persian-carpet"},
                                                {"persianrug", "persian-carpet"},
                                                {"flakes", "life-without-death"}});

}  // namespace

std::span<const NamedRule> namedRules() {
    return kRules;
}

const NamedRule* findNamedRule(std::string_view name) {
    const std::string key = nameKey(name);
    const auto alias = std::ranges::find(kAliases, key, &Alias::key);
    const std::string wanted = alias == kAliases.end() ? key : nameKey(alias->name);
    for (const NamedRule& named : kRules) {
        if (nameKey(named.name) == wanted || nameKey(named.title) == wanted) return &named;
    }
    return nullptr;
}

const NamedRule* findNamedRule(Rule rule) {
    const auto found = std::ranges::find(kRules, rule, &NamedRule::rule);
    return found == kRules.end() ? nullptr : &*found;
}

}  // namespace chromalife
