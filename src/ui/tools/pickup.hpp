#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "formats/images/image.hpp"
#include "formats/read.hpp"
#include "formats/words/words.hpp"

namespace chromalife::ui {

/// What is to be held under the pointer: a pattern, words or a picture.
struct Pickup {
    /// A picture has at most so many pixels along a side, and becomes at most so many cells, so that a slider can
    /// turn it into cells again at every move.
    static constexpr int kLongestSide = 1024;

    std::string text;  ///< The bytes of a pattern or an image, or the words.
    std::string title;
    std::filesystem::path file;                 ///< If set, it is read for the text and the title.
    std::optional<formats::TextOptions> words;  ///< Set for words.
    /// In place of the text, once that has turned out to be an image.
    std::shared_ptr<const formats::Image> picture;
    formats::ImageOptions image;  ///< For the picture.

    /// Whether it is words or a picture, and no pattern.
    bool drawn() const { return words || picture; }
};

}  // namespace chromalife::ui
