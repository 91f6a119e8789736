#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace chromalife::formats {

/// U+FFFD, which stands for bytes that are not text.
inline constexpr std::string_view kUnknownCharacter = "\xef\xbf\xbd";

/// The text in `bytes`, as UTF-8 if a byte order mark names its encoding, and without invisible characters or padding.
/// Unmarked bytes are not converted: cells are ASCII in every format, and other text goes through cleanText.
/// The result points into `bytes` or into `storage`.
std::string_view decodeText(std::string_view bytes, std::string& storage);

/// Valid UTF-8 of at most `maxBytes`, trimmed and without control characters.
std::string cleanText(std::string_view text, std::size_t maxBytes);

/// Any bytes of a file, quoted for a message.
std::string excerpt(std::string_view text);

/// The URL-safe alphabet, without padding.
std::string toBase64(std::string_view bytes);
std::optional<std::string> fromBase64(std::string_view text);

/// Writes %XX for all but letters, digits and "-_.,/", which need no quotes in a shell or a URL.
std::string percentEncoded(std::string_view text);
std::optional<std::string> percentDecoded(std::string_view text);

}  // namespace chromalife::formats
