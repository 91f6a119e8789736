// B3/S23 and its relatives: 23/3, letters (B2-a/S12, B2o/S2m34H), states (345/2/4, g4b2s345), and a closing H or V.
#include <fmt/core.h>

#include <bit>

#include "core/rules/spellings/hensel.hpp"
#include "core/rules/spellings/hexagonal_letters.hpp"
#include "core/rules/spellings/spelling.hpp"
#include "core/text.hpp"

namespace chromalife::spelling {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";
constexpr unsigned kCentre = BlockRule::kCentre;

int neighboursIn(const BlockRule& rule, unsigned block) {
    return std::popcount(block & rule.mask() & ~kCentre);
}

bool onHexagons(const BlockRule& rule) {
    return rule.neighbourhood == Neighbourhood::Hexagonal;
}

char letterIn(const BlockRule& rule, unsigned block) {
    return onHexagons(rule) ? hexagonalLetterOf(block) : letterOf(block);
}

/// Enters one count with its letters, such as "2-a". `centre` is kCentre for survival and 0 for birth.
void enterCount(BlockRule& rule, unsigned centre, std::string_view term) {
    const int count = term.front() - '0';
    const int most = neighboursIn(rule, ~0U);
    if (count > most) throw Mistake(fmt::format("counts {} neighbours, but a cell has only {}", count, most));
    const bool negated = term.substr(1).starts_with('-');
    const std::string_view letters = term.substr(negated ? 2 : 1);
    if (negated && letters.empty()) throw Mistake(fmt::format("needs letters to leave out after '{}'", term));
    if (!letters.empty() && rule.neighbourhood == Neighbourhood::VonNeumann) {
        throw Mistake("is a non-totalistic rule with V, which Chromalife runs only when written as MAP");
    }
    const std::string_view known = onHexagons(rule) ? hexagonalLettersFor(count) : lettersFor(count);
    if (const std::size_t odd = letters.find_first_not_of(known); odd != kNone) {
        throw Mistake(fmt::format("has '{}' after {}, which takes {}", letters[odd], count,
                                  known.empty() ? "no letters" : fmt::format("only the letters {}", known)));
    }
    for (unsigned block = 0; block < BlockRule::kBlocks; ++block) {
        const bool chosen = letters.empty() || (letters.find(letterIn(rule, block)) != kNone) != negated;
        if ((block & kCentre) == centre && neighboursIn(rule, block) == count && chosen) rule.table[block] = true;
    }
}

void enterHalf(BlockRule& rule, unsigned centre, std::string_view half) {
    if (half.starts_with(centre == 0 ? 'b' : 's')) half.remove_prefix(1);
    if (half.find_first_of("bs") != kNone) throw Mistake("needs one list of counts after B and one after S");
    if (!half.empty() && kDigits.find(half.front()) == kNone) {
        throw Mistake(fmt::format("has '{}' where a count of neighbours should be", half.front()));
    }
    while (!half.empty()) {
        const std::string_view term = half.substr(0, half.find_first_of(kDigits, 1));
        enterCount(rule, centre, term);
        half.remove_prefix(term.size());
    }
}

/// Takes a closing H or V off the text.
void takeNeighbourhood(std::string_view& text, BlockRule& rule) {
    if (!text.ends_with('h') && !text.ends_with('v')) return;
    if (rule.neighbourhood != Neighbourhood::Moore) throw Mistake("names two neighbourhoods");
    rule.neighbourhood = text.ends_with('h') ? Neighbourhood::Hexagonal : Neighbourhood::VonNeumann;
    text.remove_suffix(1);
}

/// Takes the number of states off either end of the text.
int takeStates(std::string_view& text) {
    std::string_view digits = "2";
    if (text.starts_with('g')) {
        digits = text.substr(1, text.find_first_not_of(kDigits, 1) - 1);
        text.remove_prefix(1 + digits.size());
    } else if (const std::size_t last = text.rfind('/'); last != text.find('/')) {
        digits = text.substr(last + 1);
        if (digits.starts_with('c') || digits.starts_with('g')) digits.remove_prefix(1);
        text = text.substr(0, last);
    }
    return readStates(digits);
}

bool looksLikeCounts(std::string_view text) {
    if (text.find_first_not_of("0123456789/-bsghvaceijknqrtwyzomp") != kNone) return false;
    if (text.starts_with('g')) return text.find_first_of(kDigits) == 1;
    if (text.starts_with('b') || text.starts_with('s'))
        return text.size() == 1 || text.find_first_of("0123456789/bs", 1) == 1;
    return text.find('/') != kNone && text.find_first_of("0123456789/") == 0;
}

std::optional<Rule> readBirthSurvival(std::string_view original) {
    std::string lower = lowerCase(original);
    // File names spell the slash of a non-totalistic rule as an underscore.
    if (lower.find_first_of("aceijknqrtwyzomp") != kNone) std::ranges::replace(lower, '_', '/');
    std::string_view text = lower;
    if (!looksLikeCounts(text)) return std::nullopt;

    BlockRule rule;
    takeNeighbourhood(text, rule);
    const int states = takeStates(text);
    takeNeighbourhood(text, rule);
    const std::size_t slash = text.find('/');
    if (slash != text.rfind('/')) throw Mistake("has too many parts: write it like B3/S23, or B2/S345/4 with states");
    const std::size_t split = slash != kNone ? slash : std::min(text.find_first_of("bs", 1), text.size());
    const std::string_view first = text.substr(0, split);
    const std::string_view second = text.substr(slash != kNone ? split + 1 : split);
    if (slash == kNone && !first.starts_with('b') && !first.starts_with('s')) return std::nullopt;

    // Bare digits give survival first; a letter on either half decides for both.
    const bool birthFirst = first.starts_with('b') || second.starts_with('s');
    enterHalf(rule, 0, birthFirst ? first : second);
    enterHalf(rule, kCentre, birthFirst ? second : first);
    return Rule{rule, states};
}

/// Nothing if blocks with the same letter have different fates.
std::optional<std::string> writeCount(const BlockRule& rule, unsigned centre, int count) {
    std::string with;
    std::string without;
    for (unsigned block = 0; block < BlockRule::kBlocks; ++block) {
        if ((block & kCentre) != centre || neighboursIn(rule, block) != count) continue;
        std::string& letters = rule.table[block] ? with : without;
        if (const char letter = letterIn(rule, block); letters.find(letter) == kNone) letters += letter;
    }
    if (with.empty()) return "";
    if (without.empty()) return std::to_string(count);
    if (rule.neighbourhood == Neighbourhood::VonNeumann || with.find_first_of(without) != kNone) return std::nullopt;
    std::ranges::sort(with);
    std::ranges::sort(without);
    // Where both ways are as long, Golly lists Hensel's letters, and LifeViewer leaves out a hexagon's.
    const bool negated = without.size() + (onHexagons(rule) ? 0 : 1) < with.size();
    return negated ? fmt::format("{}-{}", count, without) : fmt::format("{}{}", count, with);
}

std::optional<std::string> writeHalf(const BlockRule& rule, unsigned centre) {
    std::string half;
    for (int count = 0; count <= 8; ++count) {
        const std::optional<std::string> term = writeCount(rule, centre, count);
        if (!term) return std::nullopt;
        half += *term;
    }
    return half;
}

std::optional<std::string> writeBirthSurvival(const Rule& whole) {
    const auto* rule = std::get_if<BlockRule>(&whole.family);
    if (rule == nullptr) return std::nullopt;
    const std::optional<std::string> birth = writeHalf(*rule, 0);
    const std::optional<std::string> survival = writeHalf(*rule, kCentre);
    if (!birth || !survival) return std::nullopt;
    const std::string_view ending = rule->neighbourhood == Neighbourhood::Moore ? "" : whole.hexagonal() ? "H" : "V";
    if (whole.states == 2) return fmt::format("B{}/S{}{}", *birth, *survival, ending);
    return fmt::format("{}/{}/{}{}", *survival, *birth, whole.states, ending);
}

}  // namespace

const Spelling kBirthSurvival{readBirthSurvival, writeBirthSurvival};

}  // namespace chromalife::spelling
