#include "formats/words/words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/images/fill.hpp"
#include "formats/limits.hpp"
#include "formats/words/letters.hpp"
#include "formats/words/typeface.hpp"

namespace chromalife::formats {
namespace {

using Paragraphs = std::vector<std::u32string>;
using Setting = std::vector<Typeface::Line>;

/// In capitals: from one baseline to the next, and what accents and descenders add to the height of the whole.
constexpr double kLineSpacing = 1.5;
constexpr double kOverhang = 0.5;
/// With no size and no box: what a window shows at two pixels a cell, and letters that do not come out too thin.
constexpr Size kUsualBox{480, 270};
constexpr int kSmallestUsualSize = 48;
constexpr int kLargestUsualSize = 120;

/// The rainbow, in degrees of hue: from pink through yellow and green to violet.
constexpr int kFirstHue = 350;
constexpr int kHueSpan = 310;
/// Lighter than most cells, since a fill leaves much of a letter dark.
constexpr std::uint8_t kLetterTone = kMiddleTone + 14;

double widthOf(const Setting& lines) {
    return std::ranges::max(lines, {}, &Typeface::Line::width).width;
}

double heightOf(const Setting& lines) {
    return 1 + kOverhang + kLineSpacing * static_cast<double>(lines.size() - 1);
}

double sizeFilling(const Setting& lines, Size box) {
    return std::min(box.width / widthOf(lines), box.height / heightOf(lines));
}

/// Breaks at the last space within so many letters, or else at the next one.
Setting setLines(const Typeface& face, const Paragraphs& paragraphs, std::size_t mostLetters = kMaxWordsLetters) {
    Setting lines;
    for (std::u32string_view rest : paragraphs) {
        while (rest.size() > mostLetters) {
            std::size_t space = rest.rfind(U' ', mostLetters);
            if (space == std::u32string_view::npos) space = rest.find(U' ');
            if (space == std::u32string_view::npos) break;
            lines.push_back(face.shape(rest.substr(0, rest.find_last_not_of(U' ', space) + 1)));
            rest.remove_prefix(rest.find_first_not_of(U' ', space));
        }
        lines.push_back(face.shape(rest));
    }
    return lines;
}

/// Lines that the writer has broken are broken further only for much larger letters.
Setting setWithin(const Typeface& face, const Paragraphs& paragraphs, Size box) {
    Setting best = setLines(face, paragraphs);
    double toBeat = sizeFilling(best, box) * (paragraphs.size() > 1 ? 2 : 1.2);
    for (std::size_t most = kMaxWordsLetters; most > 1; most -= 1 + most / 12) {
        Setting lines = setLines(face, paragraphs, most);
        if (sizeFilling(lines, box) <= toBeat) continue;
        toBeat = sizeFilling(lines, box);
        best = std::move(lines);
    }
    return best;
}

int sizeFor(const Setting& lines, const TextOptions& options) {
    if (!options.size) {
        const double filling = sizeFilling(lines, options.fitInto.value_or(kUsualBox));
        return static_cast<int>(options.fitInto ? std::clamp<double>(filling, kMinTextSize, kMaxTextSize)
                                                : std::clamp<double>(filling, kSmallestUsualSize, kLargestUsualSize));
    }
    if (*options.size >= kMinTextSize && *options.size <= kMaxTextSize) return *options.size;
    throw InputError(
        fmt::format("the text size is {}, but must be from {} to {}", *options.size, kMinTextSize, kMaxTextSize));
}

CellMap drawLines(const Typeface& face, const Setting& lines, int size) {
    if (widthOf(lines) * heightOf(lines) * size * size > kMaxWordsArea) {
        throw InputError(fmt::format("the words are too large at size {}: the limit is an area of {} cells", size,
                                     withCommas(kMaxWordsArea)));
    }
    CellMap cells;
    int baseline = 0;
    for (const Typeface::Line& line : lines) {
        face.draw(line, size, baseline, cells);
        baseline += static_cast<int>(kLineSpacing * size);
    }
    if (cells.empty()) throw InputError("there are no words to write");
    return cells.moved(-cells.bounds().corner());
}

/// The bands lean, so that the lines differ.
CellMap inRainbow(const CellMap& cells, Size box) {
    const auto along = [](int x, int y) { return std::int64_t{3} * x + y; };
    return cells.painted([&](Point cell) {
        const std::int64_t turned = hueFromDegrees(kHueSpan) * along(cell.x, cell.y) / along(box.width, box.height);
        return Colour{static_cast<std::uint16_t>(hueFromDegrees(kFirstHue) + turned), kLetterTone, kFullChroma};
    });
}

}  // namespace

double usualFillAt(int size) {
    constexpr int kSmallestFilled = 18;
    return size >= kSmallestFilled ? kUsualFill : 1;
}

Pattern readWords(std::string_view words, const TextOptions& options) {
    const Paragraphs paragraphs = linesOfLetters(words);
    const Typeface face;
    const Setting lines =
        options.size ? setLines(face, paragraphs) : setWithin(face, paragraphs, options.fitInto.value_or(kUsualBox));
    const int size = sizeFor(lines, options);
    const CellMap solid = drawLines(face, lines, size);
    const Size box = solid.bounds().size();
    const CellMap cells = inRainbow(filled(solid, options.fill.value_or(usualFillAt(size))), box);
    return {.cells = cells.moved(Rect::centred(box).corner())};
}

}  // namespace chromalife::formats
