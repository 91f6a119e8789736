#include <fmt/core.h>

#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/encoding.hpp"
#include "formats/patterns/cell_states.hpp"
#include "formats/patterns/notes.hpp"

namespace chromalife::formats {

void noteLifeLine(Pattern& pattern, std::string_view line) {
    std::string_view argument = line;
    const std::string_view tag = takeUntil(argument, " \t0123456789/");
    if (tag == "#R" || tag == "#r") {
        // XLife used #R for an offset too.
        if (!parseCoordinates(argument)) pattern.rule = cleanRule(argument);
    } else if (!startsWithAnyCase(tag, "#life")) {
        noteHashLine(pattern, line);  // A bare #N means Conway's rule, which is the default.
    }
}

Pattern readLife105(Lines lines, CellCollector& cells) {
    Pattern pattern;
    Coordinates cursor;
    while (const auto line = lines.nextFilled()) {
        std::string_view rest = *line;
        if (takePrefix(rest, "#p") && (rest.empty() || !isLetter(rest.front()))) {
            const auto corner = rest.empty() ? Coordinates{} : parseCoordinates(rest);
            if (!corner) lines.refuse(rest, fmt::format("#P needs two whole numbers, not {}", excerpt(rest)));
            cursor = *corner;
        } else if (line->starts_with('#')) {
            noteLifeLine(pattern, *line);
        } else {
            if (containsAnyOf(*line, kBlanks)) {
                lines.refuse(*line, fmt::format("{} is not a row of . and *", excerpt(*line)));
            }
            readPictureRow(lines, *line, cursor, cells);
            ++cursor.y;
        }
    }
    return pattern;
}

}  // namespace chromalife::formats
