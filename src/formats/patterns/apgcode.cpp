#include "formats/patterns/apgcode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

constexpr int kStripHeight = 5;

/// 0 to 35, or -1.
int digitValue(char symbol) {
    if (isDigit(symbol)) return symbol - '0';
    return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 10 : -1;
}

struct Extent {
    Size size;
    std::uint64_t population = 0;
};

Extent readStrips(const Lines& lines, std::string_view strips, CellCollector& cells) {
    Extent extent;
    Point cursor;
    for (; !strips.empty(); strips.remove_prefix(1)) {
        const char symbol = strips.front();
        const bool isGap = symbol == 'y' && strips.size() > 1;
        if (isGap) strips.remove_prefix(1);
        const int value = digitValue(strips.front());
        if (value < 0 || (symbol == 'y' && !isGap)) {
            lines.refuse(strips, fmt::format("the apgcode is damaged at {}", excerpt(strips)));
        }
        if (isGap) {
            cursor.x += 4 + value;
        } else if (symbol == 'z') {
            cursor = {0, cursor.y + kStripHeight};
        } else if (symbol == 'w' || symbol == 'x') {
            cursor.x += symbol == 'w' ? 2 : 3;
        } else {
            forEachBit(value, [&](int row) {
                cells.addRun(cursor.x, cursor.y + row, 1);
                extent.size = {std::max(extent.size.width, cursor.x + 1),
                               std::max(extent.size.height, cursor.y + row + 1)};
                ++extent.population;
            });
            ++cursor.x;
        }
        if (std::max(cursor.x, cursor.y) > kPlaneReach) refuseBeyondPlane();
    }
    return extent;
}

constexpr std::string_view kWechslerDigits = "0123456789abcdefghijklmnopqrstuvwxyz";

void writeGap(std::string& text, int columns) {
    constexpr int kLongestGap = 39;
    for (; columns > kLongestGap; columns -= kLongestGap) text += "yz";
    if (columns >= 4) {
        text += {'y', kWechslerDigits[columns - 4]};
    } else if (columns > 0) {
        text += "0wx"[columns - 1];
    }
}

}  // namespace

std::string wechslerOf(std::span<const Point> cells) {
    // Each ends with its last column that is not empty.
    std::vector<std::vector<std::uint8_t>> strips;
    for (const Point cell : cells) {
        strips.resize(std::max<std::size_t>(strips.size(), cell.y / kStripHeight + 1));
        std::vector<std::uint8_t>& strip = strips[cell.y / kStripHeight];
        strip.resize(std::max<std::size_t>(strip.size(), cell.x + 1));
        strip[cell.x] |= 1U << (cell.y % kStripHeight);
    }
    std::string text;
    for (const std::vector<std::uint8_t>& strip : strips) {
        if (&strip != &strips.front()) text += 'z';
        int gap = 0;
        for (const std::uint8_t column : strip) {
            if (column == 0) {
                ++gap;
            } else {
                writeGap(text, std::exchange(gap, 0));
                text += kWechslerDigits[column];
            }
        }
    }
    return text;
}

bool looksLikeApgcode(std::string_view text) {
    text = trimmed(text);
    // Codes that hold no cells count too, so that they are refused for what they are.
    const std::string_view kind = takeLetters(text);
    const bool numbered = kind == "xs" || kind == "xp" || kind == "xq" || kind == "yl";
    if (numbered ? takeWhile(text, kDigits).empty() : kind != "ov" && kind != "zz") return false;
    return takePrefix(text, "_") && !text.empty() &&
           std::ranges::all_of(text, [](char c) { return isDigit(c) || isLetter(c) || c == '_'; });
}

Pattern readApgcode(Lines lines, CellCollector& cells) {
    const std::string_view code = lines.nextFilled().value_or("");
    if (!looksLikeApgcode(code) || !code.starts_with('x')) {
        lines.refuse(code, fmt::format("the apgcode {} holds no cells: only xs, xp and xq codes do", excerpt(code)));
    }
    if (const auto more = lines.nextFilled()) {
        lines.refuse(*more, fmt::format("{} follows the apgcode, which must stand alone", excerpt(*more)));
    }
    const std::size_t separator = code.find('_');
    const Extent extent = readStrips(lines, code.substr(separator + 1), cells);
    const std::string_view number = code.substr(2, separator - 2);
    if (code.starts_with("xs") && parseInteger<std::uint64_t>(number) != extent.population) {
        lines.refuse(code, fmt::format("the apgcode is damaged: it promises {} cells but holds {}", excerpt(number),
                                       extent.population));
    }
    return {.box = extent.size, .name = cleanText(code, kMaxNameBytes)};
}

}  // namespace chromalife::formats
