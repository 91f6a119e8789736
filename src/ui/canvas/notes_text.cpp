#include "ui/canvas/notes_text.hpp"

#include <algorithm>
#include <string_view>

namespace chromalife::ui {
namespace {

bool startsLetter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

/// Takes from the front of `line` what fits in one row, and the blank at which it is broken.
std::string_view takeRow(std::string_view& line, int columns) {
    std::size_t end = 0;
    for (int letters = 0; end < line.size(); ++end) {
        if (startsLetter(line[end]) && ++letters > columns) break;
    }
    const std::size_t blank = line.substr(0, end + 1).rfind(' ');
    const bool atBlank = end < line.size() && blank != std::string_view::npos && blank > 0;
    const std::string_view row = line.substr(0, atBlank ? blank : end);
    line.remove_prefix(atBlank ? blank + 1 : end);
    return row;
}

}  // namespace

TextBlock brokenIntoLines(std::span<const std::string> lines, int columns) {
    TextBlock block;
    for (std::string_view line : lines) {
        do {
            const std::string_view row = takeRow(line, std::max(columns, 1));
            if (block.extent.height++ > 0) block.text += '\n';
            block.text += row;
            block.extent.width =
                std::max(block.extent.width, static_cast<int>(std::ranges::count_if(row, startsLetter)));
        } while (!line.empty());
    }
    return block;
}

std::string notesAsText(const std::string& name, const Notes& notes) {
    std::string text;
    for (const std::string& line : {name, notes.author}) {
        if (!line.empty()) text += line + '\n';
    }
    for (const std::string& line : notes.comments) text += line + '\n';
    return text;
}

}  // namespace chromalife::ui
