#include "formats/encoding.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "core/text.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
constexpr std::string_view kZeroWidthSpace = "\xe2\x80\x8b";
constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = 1U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>(0xff80U >> following | code >> 6 * following);
    for (unsigned i = following; i-- > 0;) text += static_cast<char>(0x80U | (code >> 6 * i & 0x3fU));
}

/// Removes one character from the front of `text`: a UTF-8 sequence, or else one byte as Latin-1.
char32_t takeCharacter(std::string_view& text) {
    const unsigned lead = byteAt(text, 0);
    const std::size_t following = (lead >= 0xc0 ? 1 : 0) + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
    constexpr std::array<char32_t, 4> kLeast{0, 0x80, 0x800, 0x10000};
    char32_t code = lead & 0x3fU >> following;
    bool valid = following > 0 && following < text.size() && lead < 0xf8;
    for (std::size_t i = 1; valid && i <= following; ++i) {
        valid = (byteAt(text, i) & 0xc0U) == 0x80;
        code = code << 6U | (byteAt(text, i) & 0x3fU);
    }
    valid = valid && code >= kLeast[following] && code <= 0x10ffff && !isSurrogate(code);
    text.remove_prefix(valid ? following + 1 : 1);
    return valid ? code : lead;
}

/// Which byte of each pair is the high one, if the text is UTF-16. Without a mark, ASCII shows by its zero bytes.
std::optional<std::size_t> utf16HighByte(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return 1;
    if (bytes.starts_with("\xfe\xff")) return 0;
    for (const std::size_t high : {0U, 1U}) {
        if (bytes.size() >= 4 && bytes[high] == 0 && bytes[high + 2] == 0 && bytes[1 - high] != 0 &&
            bytes[3 - high] != 0) {
            return high;
        }
    }
    return std::nullopt;
}

std::string fromUtf16(std::string_view bytes, std::size_t high) {
    const auto unitAt = [&](std::size_t i) -> char32_t {
        return i + 1 < bytes.size() ? byteAt(bytes, i + high) << 8U | byteAt(bytes, i + 1 - high) : 0xfffd;
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if ((code & 0xfc00U) == 0xd800 && (unitAt(i + 2) & 0xfc00U) == 0xdc00) {
            i += 2;
            code = 0x10000 + ((code & 0x3ffU) << 10U | (unitAt(i) & 0x3ffU));
        }
        appendUtf8(text, isSurrogate(code) ? 0xfffd : code);
    }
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
    if (const auto high = utf16HighByte(bytes)) text = storage = fromUtf16(bytes, *high);
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    if (contains(text, kNoBreakSpace) || contains(text, kZeroWidthSpace) || contains(text, kByteOrderMark)) {
        storage.assign(text);
        replaceAll(storage, kNoBreakSpace, " ");
        replaceAll(storage, kZeroWidthSpace, "");
        replaceAll(storage, kByteOrderMark, "");
        text = storage;
    }
    // Clipboards end text with a zero, and DOS ended it with Ctrl+Z.
    while (text.ends_with('\0') || text.ends_with('\x1a')) text.remove_suffix(1);
    return text;
}

std::string cleanText(std::string_view text, std::size_t maxBytes) {
    std::string clean;
    for (text = trimmed(text); !text.empty();) {
        const char32_t code = takeCharacter(text);
        const bool isControl = code < ' ' || (code >= 0x7f && code < 0xa0);
        const std::size_t before = clean.size();
        appendUtf8(clean, isControl ? ' ' : code);
        if (clean.size() > maxBytes) {
            clean.resize(before);
            break;
        }
    }
    return std::string(trimmed(clean));
}

std::string excerpt(std::string_view text) {
    return inQuotes(cleanText(text, 100));
}

std::string toBase64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 3);
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8U | static_cast<std::uint8_t>(byte);
        for (bits += 8; bits >= 6; bits -= 6) text += kBase64[pending >> (bits - 6) & 63U];
    }
    if (bits > 0) text += kBase64[pending << (6 - bits) & 63U];
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    std::array<int, 256> values{};
    values.fill(-1);
    for (std::size_t i = 0; i < kBase64.size(); ++i) values[byteAt(kBase64, i)] = static_cast<int>(i);

    std::string bytes;
    bytes.reserve(text.size() / 4 * 3 + 2);
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char symbol : text) {
        const int value = values[static_cast<std::uint8_t>(symbol)];
        if (value < 0) return std::nullopt;
        pending = pending << 6U | static_cast<unsigned>(value);
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes += static_cast<char>(pending >> bits);
        }
    }
    return bytes;
}

std::string percentEncoded(std::string_view text) {
    constexpr std::string_view kHex = "0123456789ABCDEF";
    std::array<bool, 256> plain{};
    for (const char c : std::string(kBase64) + ".,/") plain[static_cast<std::uint8_t>(c)] = true;

    std::string encoded;
    encoded.reserve(text.size());
    for (const char c : text) {
        const auto byte = static_cast<std::uint8_t>(c);
        if (plain[byte]) {
            encoded += c;
        } else {
            encoded += {'%', kHex[byte / 16], kHex[byte % 16]};
        }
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
