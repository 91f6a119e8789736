#include "core/rules/named_rules.hpp"

#include <algorithm>
#include <array>

#include "core/rules/spellings/spelling.hpp"
#include "core/rules/tables/built_in_tables.hpp"
#include "core/scene.hpp"
#include "core/text.hpp"

namespace chromalife {
namespace {

constexpr auto kRules = std::to_array<NamedRule>({
    {"life", "Conway's Life", "B3/S23", "Chaos that cools into still lifes, oscillators and gliders", 0.45},
    {"highlife", "HighLife", "B36/S23", "Much like Life, with a small pattern that copies itself", 0.45},
    {"day-and-night", "Day & Night", "B3678/S34678", "Living and dead regions behave alike; continents form", 0.5},
    {"seeds", "Seeds", "B2/S", "Every cell dies at once, yet almost anything explodes", 0.012},
    {"persian-carpet", "Persian Carpet", "B234/S", "Weaves a symmetric rug from a 2x2 block", 0.01, 2},
    {"maze", "Maze", "B3/S12345", "Grows into winding corridors", 0.03},
    {"mazectric", "Mazectric", "B3/S1234", "A maze with longer, straighter corridors", 0.028},
    {"coral", "Coral", "B3/S45678", "Creeps outwards in slow, porous branches", 0.3},
    {"life-without-death", "Life without Death", "B3/S012345678", "Ink blots that send out ladders", 0.022},
    {"diamoeba", "Diamoeba", "B35678/S5678", "Solid diamonds with restless edges", 0.48},
    {"amoeba", "Amoeba", "B357/S1358", "Seething blobs, finely balanced between growth and death", 0.2},
    {"anneal", "Anneal", "B4678/S35678", "A vote that smooths noise into rounded shapes", 0.5},
    {"morley", "Morley", "B368/S245", "Settles quickly, and is rich in slow spaceships", 0.45},
    {"2x2", "2x2", "B36/S125", "Patterns made of 2x2 blocks stay made of them", 0.35},
    {"34-life", "34 Life", "B34/S34", "Small oscillators; anything large boils for ever", 0.13},
    {"replicator", "Replicator", "B1357/S1357", "Every pattern turns into copies of itself", 0.0005},
    {"gnarl", "Gnarl", "B1/S1", "A single cell unfolds into a fractal", 0.0008, 1},
    {"coagulations", "Coagulations", "B378/S235678", "Chaos that clots as it spreads", 0.06},
    {"walled-cities", "Walled Cities", "B45678/S2345", "Busy districts enclosed by fixed walls", 0.2},
    {"stains", "Stains", "B3678/S235678", "Spreads a little, then dries into blotches", 0.09},
    {"long-life", "Long Life", "B345/S5", "Oscillators with very long periods", 0.2},
    {"drylife", "DryLife", "B37/S23", "Life's small objects, in a world that slowly boils over", 0.35},
    {"pedestrian-life", "Pedestrian Life", "B38/S23", "Close to Life, with natural guns and oblique ships", 0.35},
    {"assimilation", "Assimilation", "B345/S4567", "Crystals that grow until they meet, and then fuse", 0.18},
    {"geology", "Geology", "B3578/S24678", "Pitted land and lakes that never stop shifting", 0.5},
    {"holstein", "Holstein", "B35678/S4678", "Cowhide patches whose borders slowly wander", 0.5},
    {"antilife", "AntiLife", "B0123478/S01234678",
     "Life with life and death exchanged; shown inverted, it is Life again", 0.45},

    {"just-friends", "Just Friends", "B2-a/S12", "Seeds, tamed: two parents will do, unless they touch", 0.2},
    {"tlife", "tlife", "B3/S2-i34q", "A quieter Life, in which the T-tetromino flies", 0.35},
    {"leaplife", "LeapLife", "B2n3/S23-q", "Near to Life, with a small ship that moves like a knight", 0.35},
    {"wild-seas", "Wild Seas", "B2c3-cekq4ikt5i8/S2-in3-acky4aijry5eiky6i", "A choppy froth that is slow to calm", 0.4},
    {"slugworld", "SlugWorld", "B2e3ai4arw5678/S3-an4ar5i678", "Noise condenses into solid gems that creep and merge",
     0.52},

    {"brians-brain", "Brian's Brain", "/2/3", "Cells fire once and rest, and swarms of ships never land", 0.2},
    {"star-wars", "Star Wars", "345/2/4", "Fleets stream between the fortresses that they build and wreck", 0.3},
    {"fireworks", "Fireworks", "2/13/21", "Every spark bursts into shell after shell", 0.002},
    {"faders", "Faders", "2/2/25", "Sparks race ahead of long, fading wakes", 0.2},
    {"spirals", "Spirals", "2/234/5", "Square spirals wind up and divide the world between them", 0.3},
    {"frozen-spirals", "Frozen Spirals", "356/23/6", "Chevrons of waves, sent out by a few slow spirals", 0.03},
    {"belzhab", "BelZhab", "23/23/8", "Curling fronts, as in the Belousov-Zhabotinsky reaction", 0.01},
    {"xtasy", "Xtasy", "1456/2356/16", "Overlapping diamonds that pulse from their middles", 0.01},
    {"bloomerang", "Bloomerang", "234/34678/24", "Soft blooms that swell, wilt and come back", 0.45},
    {"lava", "Lava", "12345/45678/8", "Molten pools that spread under a restless crust", 0.15},
    {"caterpillars", "Caterpillars", "124567/378/4", "Bristly clumps that crawl over one another", 0.3},
    {"prairie-on-fire", "Prairie on Fire", "345/34/6", "Rings of flame that run through whatever has grown back", 0.2},
    {"living-on-the-edge", "Living on the Edge", "345/3/6", "Ragged colonies that burn at their rims", 0.3},
    {"frogs", "Frogs", "12/34/3", "Small things that hop about a busy pond", 0.3},
    {"sticks", "Sticks", "3456/2/6", "Ships lay down straight rods, which launch more ships", 0.1},
    {"worms", "Worms", "3467/25/6", "Wriggling trains that breed in rows", 0.2},
    {"bombers", "Bombers", "345/24/25", "Heavy ships with trails of smoke, flying in formation", 0.3},
    {"transers", "Transers", "345/26/5", "Sparse traffic that leaves long dotted tracks", 0.3},
    {"banners", "Banners", "2367/3457/5", "Small flags that flutter, and now and then unfurl", 0.3},
    {"nova", "Nova", "45678/2478/25", "Glowing masses that flare along their shores", 0.5},
    {"jellyfish", "Jellyfish", "2ak34-a5-i/2c36k7/4", "Non-totalistic: frilled swarms that thin out as they swim", 0.4},

    {"hexagonal-life", "Hexagonal Life", "B2/S34H", "On a honeycomb, noise soon cools into little spinners", 0.45},
    {"hexagonal-replicator", "Hexagonal Replicator", "B135/S135H", "Each cell grows into a snowflake of copies",
     0.0005},
    {"hextenders", "Hextenders", "1345/23/10H", "Thickets of hexagons that put out shoots in six directions", 0.5},
    {"pinwheels", "Pinwheels", "2/23/7H", "Little wheels that spin on a honeycomb", 0.12},
    {"y-chromosome", "Y Chromosome", "2/2/3H", "Forked ships that cross the honeycomb in streams", 0.2},
    {"parity", "Parity", "B13/S13V", "With four neighbours, every cell becomes a lace of copies", 0.0005},
    {"cyclish", "Cyclish", "2/123/7V", "With four neighbours, ripples lock into a woven maze", 0.003},
    {"frost", "Frost", "/1/25V", "With four neighbours, ferns of ice grow, melt and grow again", 0.003},

    {"bosco", "Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM",
     "Life at five times the scale, with soft, hollow bugs for gliders", 0.5},
    {"soldier-bugs", "Soldier Bugs", "R7,C0,M1,S65..114,B65..95,NM", "Large bugs march out of writhing loops", 0.5},
    {"waffle", "Waffle", "R7,C0,M1,S100..200,B75..170,NM", "A rising dough that is full of holes", 0.36},
    {"globe", "Globe", "R8,C0,M1,S164..224,B74..252,NM", "Marbled bands that fold around one another", 0.25},
    {"fire", "Fire", "R5,C6,M1,S31..43,B15..25,NM", "Turbulent fronts of flame over their own embers", 0.06},
    {"modern-art", "Modern Art", "R10,C255,M1,S2..3,B3..3,NM",
     "Rectangles laid over rectangles, each very slow to fade", 0.003},

    {"wireworld", "WireWorld", "WireWorld", "Electrons race along wires, which can be laid out as whole computers",
     0.5},
    {"langtons-ant", "Langton's Ant", "Langtons-Ant",
     "Ants that turn by the colour underfoot, and end by building highways", 0.0006},
    {"mirror-ant", "Mirror Ant", "Mirror-Ant", "Ants whose nests keep returning to mirror symmetry", 0.0004},
    {"square-ant", "Square Ant", "Square-Ant", "Ants that fill ever larger squares", 0.0003},
    {"spiral-turmite", "Spiral Turmite", "Spiral-Turmite", "Turmites that build outwards in square spirals", 0.0003},
    {"falling-sand", "Falling Sand", "Falling-Sand", "Grains that fall, slide and pile up in slopes", 0.25},
});

struct Alias {
    std::string_view key;
    std::string_view name;
};
constexpr auto kAliases = std::to_array<Alias>({{"conway", "life"},
                                                {"gameoflife", "life"},
                                                {"move", "morley"},
                                                {"bugs", "bosco"},
                                                {"brain", "brians-brain"},
                                                {"serviettes", "persian-carpet"},
                                                {"persianrug", "persian-carpet"},
                                                {"flakes", "life-without-death"}});

}  // namespace

Rule NamedRule::rule() const {
    if (auto table = builtInTable(spelling)) return Rule::of(std::move(table));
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
    // Somebody's own table may have the name of one of ours.
    return found == kRules.end() || (rule.table() != nullptr && found->rule() != rule) ? nullptr : &*found;
}

double suitedDensity(const Rule& rule) {
    const NamedRule* named = findNamedRule(rule);
    return named != nullptr ? named->density : kDefaultSoupDensity;
}

}  // namespace chromalife
