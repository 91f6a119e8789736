#include "core/named_rules.hpp"

#include <algorithm>
#include <array>

#include "core/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

constexpr auto kRules = std::to_array<NamedRule>({
    {"life", "Conway's Life", "B3/S23", "Chaos that cools into still lifes, oscillators and gliders"},
    {"highlife", "HighLife", "B36/S23", "Much like Life, with a small pattern that copies itself"},
    {"day-and-night", "Day & Night", "B3678/S34678", "Living and dead regions behave alike; continents form"},
    {"seeds", "Seeds", "B2/S", "Every cell dies at once, yet almost anything explodes"},
    {"persian-carpet", "Persian Carpet", "B234/S", "Weaves a symmetric rug from a 2x2 block"},
    {"maze", "Maze", "B3/S12345", "Grows into winding corridors"},
    {"mazectric", "Mazectric", "B3/S1234", "A maze with longer, straighter corridors"},
    {"coral", "Coral", "B3/S45678", "Creeps outwards in slow, porous branches"},
    {"life-without-death", "Life without Death", "B3/S012345678", "Ink blots that send out ladders"},
    {"diamoeba", "Diamoeba", "B35678/S5678", "Solid diamonds with restless edges"},
    {"amoeba", "Amoeba", "B357/S1358", "Seething blobs, finely balanced between growth and death"},
    {"anneal", "Anneal", "B4678/S35678", "A vote that smooths noise into rounded shapes"},
    {"morley", "Morley", "B368/S245", "Settles quickly, and is rich in slow spaceships"},
    {"2x2", "2x2", "B36/S125", "Patterns made of 2x2 blocks stay made of them"},
    {"34-life", "34 Life", "B34/S34", "Small oscillators; anything large boils for ever"},
    {"replicator", "Replicator", "B1357/S1357", "Every pattern turns into copies of itself"},
    {"gnarl", "Gnarl", "B1/S1", "A single cell unfolds into a fractal"},
    {"coagulations", "Coagulations", "B378/S235678", "Chaos that clots as it spreads"},
    {"walled-cities", "Walled Cities", "B45678/S2345", "Busy districts enclosed by fixed walls"},
    {"stains", "Stains", "B3678/S235678", "Spreads a little, then dries into blotches"},
    {"long-life", "Long Life", "B345/S5", "Oscillators with very long periods"},
    {"drylife", "DryLife", "B37/S23", "Life's small objects, in a world that slowly boils over"},
    {"pedestrian-life", "Pedestrian Life", "B38/S23", "Close to Life, with natural guns and oblique ships"},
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

Rule NamedRule::rule() const {
    return spelling::read(spelling).value();
}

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

const NamedRule* findNamedRule(const Rule& rule) {
    const auto found = std::ranges::find(kRules, toString(rule), &NamedRule::spelling);
    return found == kRules.end() ? nullptr : &*found;
}

}  // namespace chromalife
