// What the file browser shows of a file. It needs no engine, and no rule that we run.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/population.hpp"
#include "formats/images/image.hpp"

namespace chromalife::ui {

/// A longer file is not read until it is opened.
inline constexpr std::uintmax_t kMostPreviewBytes = 16'000'000;

struct FilePreview {
    std::string name;  ///< The pattern's own, or else the file's stem.
    std::string author;
    std::string rule;  ///< As the file spells it, or its name.
    std::int64_t width = 0;
    std::int64_t height = 0;
    /// Unset for a soup, which is stored without its cells.
    std::optional<Population> population;
    /// A soup has none, unless it came in a PNG.
    std::optional<formats::Image> picture;
};

/// The picture is no larger than `picture`. It works on any thread. Throws InputError, which gives the reason.
FilePreview previewOf(const std::filesystem::path& file, Size picture);

}  // namespace chromalife::ui
