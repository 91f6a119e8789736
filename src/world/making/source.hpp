#pragma once

#include <filesystem>
#include <string>

#include "formats/read.hpp"
#include "formats/rules/rule_finder.hpp"
#include "formats/words/words.hpp"

namespace chromalife {

/// A pattern or a scene that has been read, and what to call it.
struct Source {
    std::string title;
    formats::Document document;
    /// That its file lies in, where its rule may be too. Empty if it came from no file.
    std::filesystem::path folder;
};

/// Where its rule is to be looked for first.
formats::RuleContext ruleContextOf(const Source& source);

/// Each of these throws InputError with the cause, and with the file's name where there is one. `entry` chooses
/// from a zip.
Source readSourceFile(const std::filesystem::path& path, const formats::ImageOptions& image = {},
                      const std::string& entry = {});
/// `title` is used unless the text names itself.
Source readSourceText(std::string_view text, std::string title, const formats::ImageOptions& image = {},
                      const std::string& entry = {});
/// A PATTERN argument: a file, "-" for standard input, a built-in name, an apgcode or a link.
Source readSourceArgument(const std::string& argument, const formats::ImageOptions& image = {},
                          const std::string& entry = {});

using TextOptions = formats::TextOptions;
/// Words as cells. Their format is Image, since they are held and coloured as one is. As formats::readWords()
/// otherwise.
Source readSourceWords(std::string_view words, const TextOptions& options = {});

}  // namespace chromalife
