#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "formats/patterns/cell_states.hpp"
#include "formats/patterns/notes.hpp"

namespace chromalife::formats {
namespace {

struct Settings {
    std::string_view game;
    std::string rule;
    std::string_view gollyRule;
    std::optional<Size> board;
    bool wraps = false;
};

Size parseBoard(const Lines& lines, std::string_view value) {
    std::string_view rest = value;
    const auto width = parseInteger<int>(trimmed(takeUntil(rest, "xX")));
    takePrefix(rest, "x");
    const auto height = parseInteger<int>(trimmed(rest));
    if (!width || !height || std::min(*width, *height) < 0) {
        lines.refuse(value, fmt::format("#BOARD is {}, not a size like 100x80", excerpt(value)));
    }
    return {*width, *height};
}

Settings readSettings(Lines lines, Pattern& pattern) {
    Settings settings;
    while (const auto line = lines.nextFilled()) {
        std::string_view value = *line;
        if (!takePrefix(value, "#"))
            lines.refuse(*line, fmt::format("{} lacks the # that starts each MCell line", excerpt(*line)));
        const std::string tag = lowerCase(takeLetters(value));
        if (tag == "d") noteComment(pattern, value);
        takeWhile(value, kBlanks);
        if (tag == "game") settings.game = value;
        if (tag == "rule" && settings.rule.size() <= kMaxRuleBytes) settings.rule += value;
        if (tag == "golly") settings.gollyRule = value;
        if (tag == "board") settings.board = parseBoard(lines, value);
        if (tag == "wrap") settings.wraps = value == "1";
        if (tag == "n") noteName(pattern, pattern.name, value);
    }
    return settings;
}

std::string ruleOf(const Settings& settings) {
    // The rules of MCell's other games may look like ours, and a game with no rule must not pass for Life.
    const std::string game = nameKey(settings.game);
    const bool ours = game.empty() || game == "life" ||
                      (!settings.rule.empty() && (game == "generations" || game == "largerthanlife"));
    std::string rule(ours ? settings.rule : settings.game);
    if (!settings.gollyRule.empty()) rule = settings.gollyRule;
    if (!settings.board || contains(rule, ":")) return rule;
    return fmt::format("{}:{}{},{}", rule.empty() ? "B3/S23" : rule, settings.wraps ? 'T' : 'P', settings.board->width,
                       settings.board->height);
}

/// Decodes the #L lines. A count or a prefix may run on from one to the next.
class McellRunReader {
public:
    /// Without a collector it only measures.
    McellRunReader(CellStates& states, CellCollector* cells, Coordinates origin)
        : states_(states), cells_(cells), origin_(origin) {}

    void read(Lines lines) {
        while (const auto line = lines.nextFilled()) {
            std::string_view data = *line;
            if (!takePrefix(data, "#l")) continue;
            for (; !data.empty(); data.remove_prefix(1)) {
                if (!readSymbol(lines, data)) lines.refuse(data, fmt::format("{} is not MCell data", excerpt(data)));
            }
        }
    }

    /// From the first cell of the data to the last live one on each axis.
    Coordinates extent() const { return extent_; }
    /// The dead columns and rows before the first live cell.
    Coordinates margin() const { return margin_; }

private:
    /// Reads the first character of `data`.
    bool readSymbol(const Lines& lines, std::string_view data) {
        const char symbol = data.front();
        constexpr int kStatesPerPrefix = 24;
        if (isSpace(symbol)) return true;
        if (isDigit(symbol)) {
            count_ = count_ * 10 + (symbol - '0');
            if (count_ > kWholePlane.width) refuseBeyondPlane();
            return prefix_ == 0;
        }
        if (symbol >= 'a' && symbol <= 'j') return std::exchange(prefix_, (symbol - 'a' + 1) * kStatesPerPrefix) == 0;

        const std::int64_t count = std::max<std::int64_t>(std::exchange(count_, 0), 1);
        if (symbol >= 'A' && symbol <= 'X') {
            int state = std::exchange(prefix_, 0) + symbol - 'A' + 1;
            // Under a two-state rule MCell uses the higher states to colour live cells by age.
            if (states_.onlyTwo()) state = 1;
            if (!states_.allows(state)) lines.refuse(data, states_.objectionTo(state));
            addRun(count, states_.take(state));
        } else if (prefix_ != 0 || (symbol != '.' && symbol != '$')) {
            return false;
        }
        cursor_ = symbol == '$' ? Coordinates{0, cursor_.y + count} : Coordinates{cursor_.x + count, cursor_.y};
        return true;
    }

    void addRun(std::int64_t length, int state) {
        if (state == 0) return;
        margin_ = extent_.y == 0 ? cursor_ : Coordinates{std::min(margin_.x, cursor_.x), margin_.y};
        extent_ = {std::max(extent_.x, cursor_.x + length), cursor_.y + 1};
        if (cells_ != nullptr) cells_->addRun(origin_.x + cursor_.x, origin_.y + cursor_.y, length, state);
    }

    CellStates& states_;
    CellCollector* cells_;
    Coordinates origin_;
    Coordinates cursor_;
    Coordinates extent_;
    Coordinates margin_;
    std::int64_t count_ = 0;
    int prefix_ = 0;
};

/// Where Golly starts the data on a board. It goes by the span of the live cells, yet keeps any margin before them.
std::int64_t firstOnBoard(std::int64_t board, std::int64_t span) {
    return -(board / 2) + (board + 1 - span) / 2;
}

}  // namespace

Pattern readMCell(Lines lines, CellCollector& cells) {
    Pattern pattern;
    const Settings settings = readSettings(lines, pattern);
    CellStates states(ruleOf(settings));

    McellRunReader measure(states, nullptr, {});
    measure.read(lines);
    const Coordinates extent = measure.extent();
    if (std::max(extent.x, extent.y) > kWholePlane.width) refuseBeyondPlane();

    Coordinates origin;
    if (settings.board) {
        origin = {firstOnBoard(settings.board->width, extent.x - measure.margin().x),
                  firstOnBoard(settings.board->height, extent.y - measure.margin().y)};
    } else {
        pattern.box = Size{static_cast<int>(extent.x), static_cast<int>(extent.y)};
    }
    McellRunReader(states, &cells, origin).read(lines);
    states.report(pattern);
    return pattern;
}

}  // namespace chromalife::formats
