#include "formats/patterns/viewer_script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "core/geometry.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

struct ViewCommand {
    std::string_view name;
    std::optional<double> ViewerScript::*field;
    double least;
    double most;
};

/// The ranges take in all that LifeViewer allows.
constexpr auto kViewCommands = std::to_array<ViewCommand>({
    {"ZOOM", &ViewerScript::zoom, 1.0 / 1024, 256},
    {"Z", &ViewerScript::zoom, 1.0 / 1024, 256},
    {"X", &ViewerScript::x, -kPlaneReach, kPlaneReach},
    {"Y", &ViewerScript::y, -kPlaneReach, kPlaneReach},
    {"XOFFSET", &ViewerScript::xOffset, -kPlaneReach, kPlaneReach},
    {"YOFFSET", &ViewerScript::yOffset, -kPlaneReach, kPlaneReach},
    {"ANGLE", &ViewerScript::angle, -360, 360},
    {"GPS", &ViewerScript::stepsASecond, 1, 1e6},
    {"STEP", &ViewerScript::generationsAStep, 1, 1e6},
});

constexpr auto kCellCommands =
    std::to_array<std::string_view>({"PASTE", "PASTET", "PASTEMODE", "PASTEDELTA", "RLE", "RECIPE", "RANDOMIZE",
                                     "RANDOMIZE2", "KILLGLIDERS", "DELETERANGE"});

/// The word after one of these is no command, though it may look like one, as in LINEAR X or COLOR PASTE.
constexpr auto kCommandsWithAWord = std::to_array<std::string_view>(
    {"LINEAR", "BEZIER", "COLOR", "COLOUR", "THEME", "PASTE", "PASTEMODE", "RLE", "RECIPE", "RANDSEED"});

bool isAmong(std::string_view word, std::span<const std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// The words between [[ and ]], which count only as words of their own. Both a script and a quoted string may run over
/// several lines. A string is given as its first word alone, which starts with the quote.
class ScriptWords {
public:
    explicit ScriptWords(std::span<const std::string> lines) : lines_(lines) { advance(); }

    /// Empty at the end.
    std::string_view peek() const { return next_; }
    std::string_view take() {
        const std::string_view word = next_;
        advance();
        return word;
    }

private:
    std::string_view takeAnyWord() {
        constexpr std::string_view kBetweenWords = " \t{}";
        for (takeWhile(rest_, kBetweenWords); rest_.empty() && !lines_.empty(); takeWhile(rest_, kBetweenWords)) {
            rest_ = lines_.front();
            lines_ = lines_.subspan(1);
        }
        return takeUntil(rest_, kBetweenWords);
    }

    void advance() {
        while (!(next_ = takeAnyWord()).empty()) {
            if (next_ == "[[" || next_ == "]]") {
                inScript_ = next_ == "[[";
            } else if (inScript_) {
                break;
            }
        }
        if (!next_.starts_with('"')) return;
        for (std::string_view word = next_.substr(1); !word.ends_with('"');) {
            if ((word = takeAnyWord()).empty()) return;
        }
    }

    std::span<const std::string> lines_;
    std::string_view rest_;
    std::string_view next_;
    bool inScript_ = false;
};

/// A decimal or a fraction, if one comes next.
std::optional<double> takeScriptNumber(ScriptWords& words) {
    std::string_view word = words.peek();
    const auto top = parseDouble(takeUntil(word, "/"));
    const auto bottom = word.empty() ? 1 : parseDouble(word.substr(1));
    if (!top || !bottom || *bottom == 0) return std::nullopt;
    words.take();
    return *top / *bottom;
}

class ScriptReader {
public:
    explicit ScriptReader(std::span<const std::string> comments) : words_(comments) {}

    ViewerScript read() {
        while (!words_.peek().empty()) readCommand(words_.take());
        if (!changingCells_.empty()) {
            script_.warnings.push_back(
                fmt::format("the viewer script's {} would have changed cells, and {} not followed",
                            fmt::join(changingCells_, ", "), changingCells_.size() == 1 ? "is" : "are"));
        }
        if (!outOfRange_.empty()) {
            script_.warnings.push_back(fmt::format(
                "the viewer script has a value out of range for {}, which is ignored", fmt::join(outOfRange_, ", ")));
        }
        return script_;
    }

private:
    static void noteOnce(std::vector<std::string_view>& names, std::string_view name) {
        if (!isAmong(name, names)) names.push_back(name);
    }

    void readCommand(std::string_view word) {
        if (isAmong(word, kCellCommands)) noteOnce(changingCells_, word);
        if (isAmong(word, kCommandsWithAWord)) {
            words_.take();
        } else if (word == "T") {
            if (takeScriptNumber(words_) >= 1) inFirstView_ = false;
        } else if (word == "PAUSE") {
            if (takeScriptNumber(words_)) inFirstView_ = false;
        } else if (word == "POI") {
            inFirstView_ = words_.peek() == "INITIAL";
        } else if (const auto command = std::ranges::find(kViewCommands, word, &ViewCommand::name);
                   command != kViewCommands.end() && inFirstView_) {
            readValue(*command);
        }
    }

    void readValue(const ViewCommand& command) {
        std::optional<double> value = takeScriptNumber(words_);
        if (!value) return;
        if (command.field == &ViewerScript::zoom && *value <= -1) value = -1 / *value;
        if (*value >= command.least && *value <= command.most) {
            script_.*command.field = value;
        } else {
            noteOnce(outOfRange_, command.name);
        }
    }

    ScriptWords words_;
    ViewerScript script_;
    /// A waypoint or a point of interest has a view of its own, and only one marked INITIAL is seen at the start.
    bool inFirstView_ = true;
    std::vector<std::string_view> changingCells_;
    std::vector<std::string_view> outOfRange_;
};

}  // namespace

ViewerScript readViewerScript(const std::vector<std::string>& comments) {
    return ScriptReader(comments).read();
}

}  // namespace chromalife::formats
