// A pattern's notes as text, apart from any widget.
#pragma once

#include <span>
#include <string>

#include "core/scene.hpp"

namespace chromalife::ui {

struct TextBlock {
    std::string text;
    Size extent;  ///< In columns and lines. Each letter takes one column.
};

/// Lines of UTF-8, with each that is too long broken at a blank, or failing that between two letters. Those that fit
/// stay as they are, since many comments are tables and diagrams.
TextBlock brokenIntoLines(std::span<const std::string> lines, int columns);

/// The name, the author and the comments, a line each.
std::string notesAsText(const std::string& name, const Notes& notes);

}  // namespace chromalife::ui
