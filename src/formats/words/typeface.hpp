#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/cell_map.hpp"

namespace chromalife::formats {

/// The built-in font, made bolder: thin strokes would have no room for a fill. Lengths are in heights of a capital
/// letter. One thread at a time may use it.
class Typeface {
public:
    struct Glyph {
        unsigned index;
        double x;  ///< From the start of the line.
        double rise;
    };
    struct Line {
        std::vector<Glyph> glyphs;
        double width = 0;
    };

    /// Throws MachineError in a build without FreeType.
    Typeface();
    ~Typeface();

    /// Chooses and kerns the glyphs. Throws InputError for a letter that the font lacks.
    Line shape(std::u32string_view letters) const;
    /// Adds the cells that are at least half covered. `size` is in cells, and the line is centred on x = 0 and stands
    /// on the top edge of the row `baseline`.
    void draw(const Line& line, int size, int baseline, CellMap& cells) const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace chromalife::formats
