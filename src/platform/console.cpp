#include "platform/console.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstdint>
#include <cstdio>
#include <string>

#include "platform/file_io.hpp"

namespace chromalife::platform {
namespace {

struct Character {
    std::uint32_t code = 0;
    std::size_t bytes = 0;  ///< 0 if they are not UTF-8.
};

Character firstOf(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0) return {lead, 1};
    if (bytes == 1 || bytes > 4 || bytes > text.size()) return {};
    std::uint32_t code = lead & (0x7fU >> bytes);
    for (const unsigned char next : text.substr(1, bytes - 1)) {
        if (std::countl_one(next) != 1) return {};
        code = code << 6U | (next & 0x3fU);
    }
    // A lax terminal would read an overlong form of ESC as ESC.
    constexpr std::uint32_t kLeastOfLength[] = {0, 0, 0x80, 0x800, 0x10000};
    const bool valid = code >= kLeastOfLength[bytes] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return {code, valid ? bytes : 0};
}

bool steersTerminal(std::uint32_t code) {
    const bool control = (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7f && code <= 0x9f);
    return control || (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        if (text.starts_with("\r\n")) text.remove_prefix(1);  // As drivers and programs on Windows end their lines.
        const auto [code, bytes] = firstOf(text);
        if (bytes == 0) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        } else if (steersTerminal(code)) {
            shown += fmt::format("\\u{:04x}", code);
        } else {
            shown += text.substr(0, bytes);
        }
        text.remove_prefix(bytes == 0 ? 1 : bytes);
    }
    return shown;
}

}  // namespace

void print(std::string_view text) {
    writeStandardOutput(printable(text));
}

void report(std::string_view kind, std::string_view text) {
    // If standard error cannot be written there is nowhere to say so.
    std::fputs(printable(fmt::format("chromalife: {}{}{}\n", kind, kind.empty() ? "" : ": ", text)).c_str(), stderr);
}

}  // namespace chromalife::platform
