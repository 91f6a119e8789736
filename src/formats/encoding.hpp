#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace chromalife::formats {

/// The text in `bytes`, with UTF-16 turned into UTF-8, and without byte order marks, the invisible spaces of web pages
/// or padding at its end. The result points into `bytes` or into `storage`.
std::string_view decodeText(std::string_view bytes, std::string& storage);

/// Valid UTF-8 of at most `maxBytes`, trimmed and without control characters. Bytes that are not UTF-8 are Latin-1.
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
