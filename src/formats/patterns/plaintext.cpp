#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/patterns/notes.hpp"

namespace chromalife::formats {
namespace {

bool isLive(char c) {
    return c == 'O' || c == '*' || c == 'o' || c == 'X';
}

/// Whether dead cells are drawn as dots. If they are not, they are blanks.
bool usesDots(Lines lines) {
    while (const auto line = lines.nextFilled()) {
        if (!line->starts_with('!') && !line->starts_with('#') && contains(*line, ".")) return true;
    }
    return false;
}

/// Among dots a blank could be a dead cell or mere layout, so only an indentation that all rows share is accepted.
class Indentation {
public:
    void check(const Lines& lines, std::string_view line, std::string_view row) {
        const std::ptrdiff_t width = row.data() - line.data();
        // A selection often starts at the first cell, and so misses that row's indentation.
        const bool settles = rows_ == 0 || (rows_ == 1 && width_ == 0 && row.size() == firstLength_);
        if (contains(row, " ") || (!settles && width != width_)) {
            lines.refuse(row, "the row has blanks where dead cells are dots; replace or remove them");
        }
        if (rows_++ == 0) firstLength_ = row.size();
        width_ = width;
    }

private:
    std::size_t rows_ = 0;
    std::size_t firstLength_ = 0;
    std::ptrdiff_t width_ = 0;
};

}  // namespace

bool isPictureRow(std::string_view line) {
    return std::ranges::all_of(line, [](char c) { return c == '.' || c == ' ' || isLive(c); });
}

void readPictureRow(const Lines& lines, std::string_view row, Coordinates first, CellCollector& cells) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (row[i] == '.' || row[i] == ' ') continue;
        if (!isLive(row[i])) {
            lines.refuse(
                row, fmt::format("{} is not a row of cells, which are . for dead and O or * for alive", excerpt(row)));
        }
        cells.addRun(first.x + static_cast<std::int64_t>(i), first.y, 1);
    }
}

Pattern readPlaintext(Lines lines, CellCollector& cells) {
    Pattern pattern;
    const bool dotted = usesDots(lines);
    Indentation indentation;
    Size size;
    int y = 0;
    while (const auto line = lines.next()) {
        std::string_view row = trimmed(*line);
        if (row.starts_with('!')) {
            noteComment(pattern, row.substr(1));
        } else if (row.starts_with('#') && size.height == 0 && !consistsOf(row, "#.")) {
            noteLifeLine(pattern, row);
        } else if (row.empty()) {
            ++y;
        } else {
            if (!dotted) row = {line->data(), row.data() + row.size()};
            readPictureRow(lines, row, {0, y}, cells);
            if (dotted) indentation.check(lines, *line, row);
            size = {std::max(size.width, static_cast<int>(row.size())), ++y};
        }
    }
    pattern.box = size;
    return pattern;
}

std::string writePlaintext(const Scene& scene) {
    const Rect bounds = scene.cells.empty() ? Rect{0, 0, 1, 1} : scene.cells.bounds();
    const std::size_t stride = static_cast<std::size_t>(bounds.width) + 1;
    checkOutputSize(std::uint64_t{stride} * bounds.height);

    std::string text = noteLines(scene, {"!Name:", "!Author:", "!"});
    if (text.empty()) text = "!\n";
    const std::size_t start = text.size();
    text.resize(start + stride * bounds.height, '.');
    for (std::size_t end = start + stride - 1; end < text.size(); end += stride) text[end] = '\n';
    scene.cells.forEachRun([&](Point first, int length) {
        std::fill_n(&text[start + stride * (first.y - bounds.top) + (first.x - bounds.left)], length, 'O');
    });
    return text;
}

Population leastBytesOfPlaintext(const Quadtree& tree) {
    return static_cast<Population>(tree.bounds().width + 1) * tree.bounds().height;
}

}  // namespace chromalife::formats
