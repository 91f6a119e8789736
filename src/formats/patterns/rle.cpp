#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <vector>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/cell_states.hpp"
#include "formats/patterns/notes.hpp"
#include "formats/patterns/rle_header.hpp"
#include "formats/rules/rule_finder.hpp"

namespace chromalife::formats {
namespace {

constexpr int kStatesPerPrefix = 24;

bool isStateLetter(char c) {
    return c >= 'A' && c <= 'X';
}

/// Whether the data is b and o in capitals, which would otherwise pass for states 2 and 15.
bool isInCapitals(std::string_view data) {
    const std::string_view runs = takeWhile(data, "0123456789BO$ \t\r\n");
    return contains(runs, "O") && (data.empty() || data.front() == '!');
}

class RunReader {
public:
    RunReader(const Lines& lines, const RleHeader& header, CellCollector& cells, Pattern& pattern)
        : lines_(lines),
          start_(header.data.data()),
          rest_(header.data),
          origin_(header.position.value_or(Coordinates{})),
          states_(header.rule),
          capitals_(states_.onlyTwo() && isInCapitals(header.data)),
          cells_(cells),
          pattern_(pattern) {}

    /// Reads up to the closing '!', and returns whether there was one.
    bool read() {
        while (!rest_.empty()) {
            const char symbol = rest_.front();
            if (isDigit(symbol)) {
                count_ = std::max<std::int64_t>(count_, 0) * 10 + (symbol - '0');
                if (count_ > kWholePlane.width) refuseCount();
            } else if (symbol == 'b' || symbol == '.') {
                x_ += takeCount();
            } else if (symbol == 'o') {
                addLiveRun();
            } else if (symbol == '$') {
                y_ += takeCount();
                width_ = std::max(width_, x_);
                x_ = 0;
            } else if (symbol == '!') {
                return true;
            } else if (!isSpace(symbol)) {
                readRareSymbol(symbol);
                continue;
            }
            rest_.remove_prefix(1);
        }
        return false;
    }

    std::string_view rest() const { return rest_; }
    const CellStates& states() const { return states_; }
    bool hasLooseCount() const { return count_ >= 0; }
    Size measuredSize() const {
        const auto side = [](std::int64_t cells) {
            return static_cast<int>(std::min<std::int64_t>(cells, kWholePlane.width));
        };
        return {side(std::max(width_, x_)), side(y_ + (x_ > 0 ? 1 : 0))};
    }

private:
    std::int64_t takeCount() {
        if (count_ == 0) lines_.refuse(rest_, "a run has a count of 0");
        const std::int64_t count = std::max<std::int64_t>(count_, 1);
        count_ = -1;
        return count;
    }

    [[noreturn]] void refuseCount() const {
        lines_.refuse(rest_,
                      fmt::format("a run is too long: the limit is {} cells from the origin", withCommas(kPlaneReach)));
    }

    void addLiveRun() {
        const std::int64_t length = takeCount();
        cells_.addRun(origin_.x + x_, origin_.y + y_, length);
        x_ += length;
    }

    void addState(int state, std::size_t letters) {
        if (!states_.allows(state)) {
            std::string_view line = rest_;
            line = takeUntil(line, "\r\n");
            // Prose starts with a capital too, but has letters that no RLE has.
            lines_.refuse(rest_, containsAnyOf(line, "acdefghijklmn")
                                     ? fmt::format("{} is not RLE data; is the closing '!' missing?", excerpt(line))
                                     : states_.objectionTo(state));
        }
        const std::int64_t length = takeCount();
        cells_.addRun(origin_.x + x_, origin_.y + y_, length, states_.take(state));
        x_ += length;
        rest_.remove_prefix(letters);
    }

    void readRareSymbol(char symbol) {
        if (capitals_) {
            addState(symbol == 'O' ? 1 : 0, 1);
        } else if (isStateLetter(symbol)) {
            addState(symbol - 'A' + 1, 1);
        } else if (symbol >= 'p' && symbol <= 'y' && rest_.size() > 1 && isStateLetter(rest_[1])) {
            addState((symbol - 'p' + 1) * kStatesPerPrefix + rest_[1] - 'A' + 1, 2);
        } else if (symbol >= 'p' && symbol <= 'z') {
            // Syntheses mark their gliders with x, y and z. Golly takes the other letters too, but so could prose.
            if (symbol < 'x') warnOnce(pattern_, "the data has letters from p to w, which were read as live cells");
            addState(1, 1);
        } else if (symbol == '#' && rest_.data() != start_ && isSpace(*(rest_.data() - 1))) {
            noteHashLine(pattern_, takeUntil(rest_, "\r\n"));
        } else if (rest_.starts_with("[[")) {
            const std::size_t end = rest_.find("]]");
            if (end == kNone) lines_.refuse(rest_, "a viewer script opens with [[ but never closes");
            Lines script(rest_.substr(0, end + 2));
            while (const auto line = script.nextFilled()) noteComment(pattern_, *line);
            rest_.remove_prefix(end + 2);
        } else {
            const std::string_view place = takeUntil(rest_, "\r\n");
            lines_.refuse(place, fmt::format("{} is not RLE data", excerpt(place)));
        }
    }

    const Lines& lines_;
    const char* start_;
    std::string_view rest_;
    Coordinates origin_;
    CellStates states_;
    bool capitals_;
    CellCollector& cells_;
    Pattern& pattern_;

    std::int64_t count_ = -1;  ///< Negative until a digit comes.
    std::int64_t x_ = 0;
    std::int64_t y_ = 0;
    std::int64_t width_ = 0;
};

void readTrailer(Lines lines, Pattern& pattern) {
    bool inScript = false;
    while (const auto line = lines.nextFilled()) {
        if (isRleHeader(*line)) {
            warnOnce(pattern, "the text holds more than one pattern, and only the first was read");
            return;
        }
        if (startsWithAnyCase(*line, "#c") || line->starts_with("#D ") || line->starts_with("#O ")) {
            noteHashLine(pattern, *line);
        } else {
            noteScriptLine(pattern, line->starts_with('!') ? trimmed(line->substr(1)) : *line, inScript);
        }
    }
}

/// Appends runs, and breaks lines between them.
class RunWriter {
public:
    explicit RunWriter(std::string& text) : text_(text), lineStart_(text.size()) {}

    void add(std::int64_t count, std::string_view symbol) {
        constexpr std::size_t kColumns = 70;
        if (count == 0) return;
        const std::size_t runStart = text_.size();
        if (count > 1) text_ += std::to_string(count);
        text_ += symbol;
        if (text_.size() - lineStart_ > kColumns) {
            text_.insert(runStart, 1, '\n');
            lineStart_ = runStart + 1;
            checkOutputSize(text_.size());
        }
    }

private:
    std::string& text_;
    std::size_t lineStart_;
};

/// For a rule with more than two states: A to X, then pA to yO.
std::string symbolOf(int state) {
    const int prefix = (state - 1) / kStatesPerPrefix;
    const auto letter = static_cast<char>('A' + (state - 1) % kStatesPerPrefix);
    return prefix == 0 ? std::string{letter} : std::string{static_cast<char>('p' + prefix - 1), letter};
}

/// Adds the cells from `first` up to the column `end`, none of which is dead.
void addByState(RunWriter& runs, const CellMap& cells, Point first, int end) {
    for (int x = first.x; x < end; first.x = x) {
        const int state = cells.stateAt(first);
        while (x < end && cells.stateAt({x, first.y}) == state) ++x;
        runs.add(x - first.x, symbolOf(state));
    }
}

}  // namespace

bool startsWithRleData(std::string_view text) {
    std::string_view sample = text.substr(0, 4096);
    const std::string_view runs = takeUntil(sample, "!#[");
    const bool closed = sample.starts_with('!');
    sample = runs;
    const std::string_view line = takeUntil(sample, "\r\n");
    if (consistsOf(line, "0123456789boxyz$ \t")) {
        return containsAnyOf(line, "bo$") && (closed || containsAnyOf(runs, "0123456789$"));
    }
    // Capitals are too common in other text to count without more evidence.
    return consistsOf(line, "0123456789.ABCDEFGHIJKLMNOPQRSTUVWX$") && containsAnyOf(line, "AO") &&
           (contains(runs, "$") || (closed && containsAnyOf(line, kDigits)));
}

Pattern readRle(Lines lines, CellCollector& cells) {
    Pattern pattern;
    const RleHeader header = readRleHeader(lines, pattern);
    RunReader runs(lines, header, cells, pattern);
    const bool closed = runs.read();
    runs.states().report(pattern);

    const Size claimed = header.size.value_or(runs.measuredSize());
    if (closed) {
        readTrailer(lines.within(runs.rest()), pattern);
    } else if (runs.measuredSize() == Size{} && claimed != Size{}) {
        lines.refuse(header.data, "the header is not followed by any data");
    } else if (runs.hasLooseCount() || runs.measuredSize().height < claimed.height) {
        warnOnce(pattern, "the data stops early, with no closing '!', so the pattern may be cut short");
    } else if (claimed != Size{} &&
               (runs.measuredSize().width > claimed.width || runs.measuredSize().height > claimed.height)) {
        warnOnce(pattern,
                 "the data has no closing '!' and runs past the header's size, so text after it may have been read as "
                 "cells");
    }
    if (!header.position) pattern.box = claimed;
    return pattern;
}

std::string writeRle(const Scene& scene) {
    const Rect bounds = scene.cells.bounds();
    std::string text = fmt::format("#CXRLE Pos={},{}", bounds.left, bounds.top);
    if (scene.generation != 0) text += fmt::format(" Gen={}", scene.generation);
    text += '\n' + noteLines(scene, kHashMarks);
    text += fmt::format("x = {}, y = {}, rule = {}{}\n", bounds.width, bounds.height, toString(scene.laws.rule),
                        gridSuffix(scene.grid));

    RunWriter runs(text);
    Point cursor = bounds.corner();
    const bool twoStates = scene.laws.rule.states == 2;
    scene.cells.forEachRun([&](Point first, int length) {
        if (first.y != cursor.y) cursor.x = bounds.left;
        runs.add(first.y - cursor.y, "$");
        runs.add(first.x - cursor.x, twoStates ? "b" : ".");
        cursor = first + Point{length, 0};
        if (twoStates) {
            runs.add(length, "o");
        } else {
            addByState(runs, scene.cells, first, cursor.x);
        }
    });
    runs.add(1, "!");
    text += '\n';
    // Golly 5 reads it there, and older ones pass over it.
    if (!isBuiltIn(scene.laws.rule)) text += '\n' + scene.laws.rule.table()->text;
    return text;
}

/// It counts only what can be seen within a leaf: a symbol wherever a live run starts or ends, and a second byte for
/// each that starts with two cells.
Population leastBytesOfRle(const Quadtree& tree) {
    constexpr unsigned kAfterFirstColumn = (1U << Quadtree::kLeafSide) - 2;
    std::vector<Population> bytes(tree.count(Quadtree::kLeafLevel));
    for (Quadtree::Index node = 1; node < bytes.size(); ++node) {
        for (const unsigned row : Quadtree::occupied(tree.leaf(node))) {
            const unsigned changes = (row ^ row << 1U) & kAfterFirstColumn;
            bytes[node] += std::popcount(changes) + std::popcount(changes & row & row >> 1U);
        }
    }
    for (int level = Quadtree::kLeafLevel + 1; level <= tree.level(); ++level) {
        std::vector<Population> above(tree.count(level));
        for (Quadtree::Index node = 1; node < above.size(); ++node) {
            for (const Quadtree::Index child : tree.children(level, node)) above[node] += bytes[child];
        }
        bytes = std::move(above);
    }
    return bytes[tree.root()];
}

}  // namespace chromalife::formats
