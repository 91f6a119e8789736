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

/// Which pattern to take from a zip.
struct ZipOptions {
    /// Any file by its whole name, or a pattern by its name without the folder or the ending too, in any case.
    std::string entry;
    /// Without an entry, the pattern whose name is most like this is taken, or else the first.
    std::string zipName;
};

/// Empty for anything but a zip.
struct ZipChoice {
    std::vector<std::string> names;  ///< Of all its patterns.
    std::string chosen;

    /// For a user who made no choice: which was taken and what else there is, if there is anything else.
    std::optional<std::string> othersInWords() const;
};

struct Document {
    Format format;
    std::variant<Pattern, Scene> content;
    /// About the request. Those about a pattern's file are in the pattern.
    std::vector<std::string> warnings;
    ZipChoice zip;
};

/// Recognises the format by content and reads it. A PNG that carries a scene is that scene, unless `options` differ
/// from the defaults. Thread-safe.
/// Throws InputError, which names the cause, and the line where there is one.
Document readDocument(std::string_view bytes, const ImageOptions& options = {}, const ZipOptions& zip = {});

/// What readDocument() would choose among, even if it cannot read the pattern that it would take. Throws as it does.
ZipChoice choiceInZip(std::string_view bytes, const ZipOptions& zip);

/// Whether a command-line argument is meant as a pattern in itself, not as a file name. It may still be damaged.
bool looksLikeApgcode(std::string_view text);
bool looksLikeLink(std::string_view text);

}  // namespace chromalife::formats
