#include "formats/encoding.hpp"

#include <fmt/core.h>
#include <sodium.h>
#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
constexpr std::string_view kZeroWidthSpace = "\xe2\x80\x8b";
constexpr int kBase64Variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

/// What is not valid in the charset becomes kUnknownCharacter. No input has more than kMaxFileBytes, so sizes fit.
std::string toUtf8(std::string_view bytes, const char* charset) {
    std::string text(bytes.size() + 1, '\0');
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    while (status == U_BUFFER_OVERFLOW_ERROR) {
        status = U_ZERO_ERROR;
        text.resize(ucnv_convert("UTF-8", charset, text.data(), static_cast<std::int32_t>(text.size()), bytes.data(),
                                 static_cast<std::int32_t>(bytes.size()), &status));
    }
    if (status > U_ZERO_ERROR) throw InputError(fmt::format("the {} text cannot be read: save it as UTF-8", charset));
    return text;
}

/// In place, so `replacement` is no longer than `unwanted`.
void replaceAll(std::string& text, std::string_view unwanted, std::string_view replacement) {
    std::size_t kept = text.find(unwanted);
    if (kept == kNone) return;
    for (std::size_t next = kept; next < text.size();) {
        if (text[next] == unwanted[0] && text.compare(next, unwanted.size(), unwanted) == 0) {
            kept += replacement.copy(&text[kept], replacement.size());
            next += unwanted.size();
        } else {
            text[kept++] = text[next++];
        }
    }
    text.resize(kept);
}

}  // namespace

std::string_view decodeText(std::string_view bytes, std::string& storage) {
    std::string_view text = bytes;
    UErrorCode status = U_ZERO_ERROR;
    const auto length = static_cast<std::int32_t>(bytes.size());
    if (const char* charset = ucnv_detectUnicodeSignature(bytes.data(), length, nullptr, &status)) {
        text = storage = toUtf8(bytes, charset);
    }
    const auto replace = [&](std::string_view unwanted, std::string_view replacement) {
        if (!contains(text, unwanted)) return;
        storage.assign(text);
        replaceAll(storage, unwanted, replacement);
        text = storage;
    };
    // Clipboards end text with a zero, and DOS ended it with Ctrl+Z.
    while (text.ends_with('\0') || text.ends_with('\x1a')) text.remove_suffix(1);
    // Lone zeros are the padding of wide characters. A run of them is damage, and stays to be refused.
    if (!contains(text, "\0\0"sv)) replace("\0"sv, "");
    replace(kNoBreakSpace, " ");
    replace(kZeroWidthSpace, "");
    replace(kByteOrderMark, "");
    return text;
}

std::string cleanText(std::string_view text, std::size_t maxBytes) {
    text = trimmed(text);
    if (text.empty()) return {};
    std::string clean = toUtf8(text.substr(0, maxBytes + U8_MAX_LENGTH), "UTF-8");
    std::size_t length = std::min(clean.size(), maxBytes);
    while (U8_IS_TRAIL(clean[length])) --length;
    clean.resize(length);

    std::ranges::replace_if(
        clean, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    for (unsigned control = 0x80; control < 0xa0; ++control) {
        replaceAll(clean, std::string{'\xc2', static_cast<char>(control)}, " ");
    }
    return std::string(trimmed(clean));
}

std::string excerpt(std::string_view text) {
    return inQuotes(cleanText(text, 100));
}

std::string toBase64(std::string_view bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), kBase64Variant), '\0');
    sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                      kBase64Variant);
    text.pop_back();  // The C string's closing zero.
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    std::size_t length = 0;
    if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(), text.size(),
                          nullptr, &length, nullptr, kBase64Variant) != 0) {
        return std::nullopt;
    }
    bytes.resize(length);
    return bytes;
}

std::string percentEncoded(std::string_view text) {
    std::string encoded;
    for (const char c : text) {
        const bool plain = isLetter(c) || isDigit(c) || contains("-_.,/", {&c, 1});
        encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<std::uint8_t>(c));
    }
    return encoded;
}

std::optional<std::string> percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t mark = text.find('%'); mark != kNone; mark = text.find('%')) {
        const auto byte = parseHex(text.substr(mark + 1, 2));
        if (!byte || mark + 3 > text.size()) return std::nullopt;
        decoded.append(text.substr(0, mark)) += static_cast<char>(*byte);
        text.remove_prefix(mark + 3);
    }
    return decoded.append(text);
}

}  // namespace chromalife::formats
