#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/pattern.hpp"
#include "core/scene.hpp"

namespace chromalife::formats {

/// How the pixels of an image, or the backgrounds of an HTML table, become cells.
struct ImageOptions {
    /// From 0 to 1: a pixel is dead if even its darkest channel is lighter than this. The default spares only white
    /// and the noise that JPEG leaves in white.
    double threshold = 0.9;
    /// Reads light on dark: a pixel is dead if even its lightest channel is darker than 1 - threshold.
    bool invert = false;
    /// Cells a pixel, along each side.
    double scale = 1;
    /// From 0 to 1: how solid shapes are filled; see formats::filled(). Unset leaves them solid, as 1 does.
    std::optional<double> fill;

    friend bool operator==(const ImageOptions&, const ImageOptions&) = default;
};

enum class Format { Rle, Life105, Life106, Plaintext, Macrocell, MCell, Apgcode, HtmlTable, Image, Scene, Link, Csv };

struct Document {
    Format format;
    std::variant<Pattern, Scene> content;
    /// About the request. Those about a pattern's file are in the pattern.
    std::vector<std::string> warnings;
};

/// Recognises the format by content and reads it. A PNG that carries a scene is that scene, unless `options` differ
/// from the defaults. Thread-safe.
/// Throws InputError, which names the cause, and the line where there is one.
Document readDocument(std::string_view bytes, const ImageOptions& options = {});

/// Whether a command-line argument is meant as a pattern in itself, not as a file name. It may still be damaged.
bool looksLikeApgcode(std::string_view text);
bool looksLikeLink(std::string_view text);

}  // namespace chromalife::formats
