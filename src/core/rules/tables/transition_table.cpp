#include "core/rules/tables/transition_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/rules/tables/table_limits.hpp"
#include "core/rules/tables/table_shapes.hpp"
#include "core/text.hpp"

namespace chromalife::tables {
namespace {

static_assert(kMaxVariables + StateSet().size() <= std::numeric_limits<TermId>::max());

void include(Term& whole, const Term& part) {
    if ((part.set & ~whole.set).none()) return;
    for (const std::uint8_t state : part.states) {
        if (!whole.set[state]) whole.states.push_back(state);
    }
    whole.set |= part.set;
}

class TableReader {
public:
    void read(const RuleLine& line) {
        const std::string_view content = line.content();
        if (content.empty()) return;
        std::string_view rest = content;
        const bool variable = lowerCase(takeWord(rest)) == "var";
        if (!variable && readDescriptor(line)) return;
        start(line);
        if (variable) {
            readVariable(rest, line);
        } else {
            readTransition(line);
        }
    }

    TransitionTable finish(const RuleLine& heading) && {
        start(heading);
        table_.symmetry = symmetryNamed(symmetryName_, *shape_, symmetryLine_);
        return std::move(table_);
    }

private:
    bool started() const { return !table_.terms.empty(); }

    bool readDescriptor(const RuleLine& line) {
        const std::string_view content = line.content();
        const std::size_t colon = content.find_first_of(":=");
        if (colon == std::string_view::npos) return false;
        const std::string key = nameKey(content.substr(0, colon));
        std::string_view value = trimmed(content.substr(colon + 1));
        const auto before = std::pair(table_.states, shape_);
        if (key == "nstates") {
            table_.states = line.numberIn(takeWord(value, ",;"), "n_states", 2, StateSet().size());
        } else if (key == "neighborhood" || key == "neighbourhood") {
            shape_ = &shapeNamed(value, line);
        } else if (key == "symmetries") {
            // As in Golly, the last holds for the whole table.
            symmetryName_ = value;
            symmetryLine_ = line;
        } else {
            return false;
        }
        if (started() && before != std::pair(table_.states, shape_)) {
            line.fail("n_states and neighborhood cannot change after a variable or a transition");
        }
        return true;
    }

    /// Ends the descriptors, unless that has been done.
    void start(const RuleLine& line) {
        if (started()) return;
        const auto lacks = [&](std::string_view descriptor) {
            line.fail(fmt::format("the table needs a line like '{}' before its variables and transitions", descriptor));
        };
        if (table_.states == 0) lacks("n_states:4");
        if (shape_ == nullptr) lacks("neighborhood:Moore");
        if (symmetryLine_.number == 0) lacks("symmetries:none");
        table_.neighbourhood = shape_->neighbourhood;
        table_.cells = shape_->cells;
        table_.symmetry = symmetryNamed(symmetryName_, *shape_, symmetryLine_);
        for (int state = 0; state < table_.states; ++state) {
            table_.terms.push_back({{static_cast<std::uint8_t>(state)}, StateSet().set(state)});
        }
    }

    /// A variable may have any name, even a number.
    TermId termNamed(std::string_view word, const RuleLine& line) const {
        if (const auto variable = variables_.find(word); variable != variables_.end()) return variable->second;
        if (word.starts_with('{')) line.fail("a set of states needs a name of its own, as in 'var a={0,1}'");
        if (word.find_first_not_of("+-0123456789") != std::string_view::npos) {
            line.fail(fmt::format("{} is neither a state nor a variable defined above", inQuotes(word)));
        }
        return static_cast<TermId>(line.numberIn(word, "a state", 0, table_.states - 1));
    }

    /// Defining a name again leaves earlier uses of it as they were.
    void readVariable(std::string_view text, const RuleLine& line) {
        if (table_.terms.size() - table_.states == kMaxVariables) {
            line.fail(fmt::format("too many variables: the limit is {}", withCommas(kMaxVariables)));
        }
        constexpr std::string_view kPunctuation = "={,}";
        const std::string_view name = takeWord(text, "={");
        Term term;
        for (auto word = takeWord(text, kPunctuation); !word.empty(); word = takeWord(text, kPunctuation)) {
            include(term, table_.terms[termNamed(word, line)]);
        }
        if (term.states.empty() || name.find_first_of(kPunctuation) != std::string_view::npos) {
            line.fail("a variable is written like 'var a={0,1}'");
        }
        variables_[name] = static_cast<TermId>(table_.terms.size());
        table_.terms.push_back(std::move(term));
    }

    /// The inputs and the output. Golly takes whatever follows them for a remark.
    std::vector<std::string_view> entriesOf(const RuleLine& line) const {
        const std::size_t count = table_.cells.size() + 1;
        std::string_view text = line.content();
        const bool digitEach = table_.states <= 10 && text.find(',') == std::string_view::npos &&
                               text.substr(0, count).find_first_not_of("0123456789") == std::string_view::npos;
        std::vector<std::string_view> entries;
        while (entries.size() < count) {
            const std::string_view entry = digitEach ? text.substr(0, 1) : takeWord(text, ",");
            if (entry.empty()) {
                line.fail(fmt::format("a {} transition has {} entries, but {} has {}", shape_->name, count,
                                      inQuotes(line.content()), entries.size()));
            }
            if (digitEach) text.remove_prefix(1);
            entries.push_back(entry);
        }
        return entries;
    }

    void readTransition(const RuleLine& line) {
        if (table_.transitions.size() == kMaxTransitions) {
            line.fail(fmt::format("too many transitions: the limit is {}", withCommas(kMaxTransitions)));
        }
        const std::vector<std::string_view> entries = entriesOf(line);
        std::vector<TermId> terms(entries.size());
        std::ranges::transform(entries, terms.begin(), [&](std::string_view entry) { return termNamed(entry, line); });

        // Golly counts through the values with the name that sorts last as the slowest digit.
        std::map<std::string_view, TermId, std::greater<>> bound;
        for (std::size_t at = 0; at < terms.size(); ++at) {
            const bool varies = table_.terms[terms[at]].states.size() > 1;
            if (varies && std::ranges::count(terms, terms[at]) > 1) {
                bound.emplace(entries[at], terms[at]);
            } else if (varies && at + 1 == terms.size()) {
                line.fail(
                    fmt::format("the output {} has several states, so it must be an input too", inQuotes(entries[at])));
            }
        }
        Transition transition{.line = line.number, .output = terms.back()};
        std::copy(terms.begin(), terms.end() - 1, transition.inputs.begin());
        for (const auto& [name, term] : bound) transition.bound.push_back(term);
        table_.transitions.push_back(std::move(transition));
    }

    TransitionTable table_;
    const TableShape* shape_ = nullptr;
    std::string_view symmetryName_;
    RuleLine symmetryLine_;
    std::map<std::string_view, TermId> variables_;
};

}  // namespace

TransitionTable readTransitionTable(const Section& section) {
    TableReader reader;
    RuleLines lines = section.lines();
    while (const std::optional<RuleLine> line = lines.next()) reader.read(*line);
    return std::move(reader).finish(section.heading);
}

}  // namespace chromalife::tables
