#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"

namespace chromalife::formats {
namespace {

constexpr std::size_t kMaxColumns = 256;

/// Spreadsheets save with semicolons where the comma is the decimal mark, and copy with tabs.
char separatorOf(std::string_view header) {
    const std::size_t found = header.find_first_of(",;\t");
    return found == kNone ? ',' : header[found];
}

void splitRow(std::string_view line, char separator, std::vector<std::string_view>& values) {
    values.clear();
    while (values.size() < kMaxColumns) {
        takeWhile(line, " ");
        const bool quoted = takePrefix(line, "\"");
        values.push_back(trimmed(takeUntil(line, quoted ? "\"" : std::string_view(&separator, 1))));
        takeUntil(line, {&separator, 1});
        if (line.empty()) return;
        line.remove_prefix(1);
    }
}

/// Where each value stands in a row; kNone for a column that the table lacks.
struct Columns {
    explicit Columns(std::string_view header) : separator(separatorOf(header)) {
        splitRow(header, separator, names);
        for (std::size_t i = 0; i < names.size(); ++i) {
            const std::string name = lowerCase(names[i].substr(0, 6));
            if (name == "x") x = i;
            if (name == "y") y = i;
            if (name == "state") state = i;
            if (name == "hue") hue = i;
            if (name == "tone") tone = i;
        }
    }

    bool reads(std::size_t i) const { return i == x || i == y || i == state || i == hue || i == tone; }

    char separator;
    std::vector<std::string_view> names;
    std::size_t x = kNone;
    std::size_t y = kNone;
    std::size_t state = kNone;
    std::size_t hue = kNone;
    std::size_t tone = kNone;
};

std::int64_t wholeNumber(const Lines& lines, std::string_view line, std::string_view name, std::string_view value) {
    // Spreadsheets and data frames may save 1 as 1.0.
    std::string_view fraction = value;
    const std::string_view whole = takeUntil(fraction, ".");
    const auto number = parseCoordinate(fraction == ".0" || fraction == ".00" ? whole : value);
    if (!number) lines.refuse(line, fmt::format("{} is {}, not a whole number", name, excerpt(value)));
    return *number;
}

/// The value as a share of `most`.
double share(const Lines& lines, std::string_view line, std::string_view name, std::string_view value, double most) {
    std::string withPoint(value);
    std::ranges::replace(withPoint, ',', '.');
    const auto number = parseDouble(withPoint);
    if (!number || *number < 0 || *number > most) {
        lines.refuse(line, fmt::format("{} is {}, not a number from 0 to {}", name, excerpt(value), most));
    }
    return *number / most;
}

/// A hue alone is shown at a tone that suits every hue, and a tone alone is a grey.
Colour colourInRow(const Lines& lines, std::string_view line, const Columns& columns,
                   const std::vector<std::string_view>& values) {
    Colour colour{.tone = kMiddleTone};
    if (columns.hue != kNone) {
        const double turns = share(lines, line, "hue", values[columns.hue], 360);
        colour.hue = static_cast<std::uint16_t>(std::lround(turns * kHueTurn));
        colour.chroma = kFullChroma;
    }
    if (columns.tone != kNone) {
        colour.tone = static_cast<std::uint8_t>(std::lround(share(lines, line, "tone", values[columns.tone], 1) * 255));
    }
    return colour;
}

/// One warning, or none. A column with no name is a data frame's row numbers or a spreadsheet's padding.
std::vector<std::string> ignoredColumns(const Columns& columns) {
    std::string list;
    for (std::size_t i = 0; i < columns.names.size(); ++i) {
        if (columns.reads(i) || columns.names[i].empty()) continue;
        list += (list.empty() ? "" : ", ") + excerpt(columns.names[i]);
    }
    if (list.empty()) return {};
    return {"only one column each of x, y, state, hue and tone is read, so these were ignored: " + list};
}

}  // namespace

bool isCsvHeader(std::string_view line) {
    const Columns columns(line);
    return columns.x != kNone && columns.y != kNone;
}

Pattern readCsv(Lines lines, CellCollector& cells) {
    std::string_view header;
    // Not trimmed, because a leading tab stands for a column with no name.
    while (const auto line = lines.next()) {
        header = *line;
        if (!trimmed(header).empty()) break;
    }
    const Columns columns(header);
    if (!isCsvHeader(header)) lines.refuse(header, "the table has no columns named x and y");

    std::vector<std::string_view> values;
    while (const auto line = lines.next()) {
        if (consistsOf(*line, " \t,;\"")) continue;
        splitRow(*line, columns.separator, values);
        if (values.size() != columns.names.size()) {
            lines.refuse(*line, fmt::format("the header has {} columns, but {} has {}", columns.names.size(),
                                            excerpt(*line), values.size()));
        }
        const std::int64_t x = wholeNumber(lines, *line, "x", values[columns.x]);
        const std::int64_t y = wholeNumber(lines, *line, "y", values[columns.y]);
        const std::int64_t state =
            columns.state == kNone ? 1 : wholeNumber(lines, *line, "state", values[columns.state]);
        if (state == 0) continue;
        if (state < 0 || state >= Rule::kMostStates) {
            lines.refuse(*line, fmt::format("state is {}, not from 0 to {}", state, Rule::kMostStates - 1));
        }
        if (columns.hue == kNone && columns.tone == kNone) {
            cells.addRun(x, y, 1, static_cast<int>(state));
            continue;
        }
        cells.addColoured(x, y, colourInRow(lines, *line, columns, values));
        if (state > 1) cells.setState(x, y, static_cast<int>(state));
    }
    return {.warnings = ignoredColumns(columns)};
}

std::string writeCsv(const Scene& scene) {
    std::string text = "x,y,state,hue,tone\n";
    scene.cells.forEachState([&](Point at, Cell cell) {
        // Hues lie 0.0055 degrees apart and tones 0.0039, so three places tell them apart.
        const long hue = std::lround(cell.colour.hueDegrees() * 1000);
        const long tone = std::lround(cell.colour.lightness() * 1000);
        text += fmt::format("{},{},{},{}.{:03},{}.{:03}\n", at.x, at.y, int{cell.state}, hue / 1000, hue % 1000,
                            tone / 1000, tone % 1000);
        checkOutputSize(text.size());
    });
    return text;
}

Population leastBytesOfCsv(const Quadtree& tree) {
    return tree.population() * std::string_view("0,0,1,0.000,0.000\n").size();
}

}  // namespace chromalife::formats
