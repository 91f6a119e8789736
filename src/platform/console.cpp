#include "platform/console.hpp"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <string>

#include "platform/file_io.hpp"
#include "platform/streams.hpp"

namespace chromalife::platform {
namespace {

bool steersTerminal(UChar32 code) {
    const bool control = (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7f && code <= 0x9f);
    return control || (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        if (text.starts_with("\r\n")) text.remove_prefix(1);  // As drivers and programs on Windows end their lines.
        int bytes = 0;
        UChar32 code = 0;
        U8_NEXT(text.data(), bytes, static_cast<int>(text.substr(0, U8_MAX_LENGTH).size()), code);
        if (code < 0) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        } else if (steersTerminal(code)) {
            shown += fmt::format("\\u{:04x}", code);
        } else {
            shown += text.substr(0, bytes);
        }
        text.remove_prefix(code < 0 ? 1 : bytes);
    }
    return shown;
}

}  // namespace

void print(std::string_view text) {
    writeStandardOutput(printable(text));
}

void report(std::string_view kind, std::string_view text) {
    writeStandardError(printable(fmt::format("chromalife: {}{}{}\n", kind, kind.empty() ? "" : ": ", text)));
}

void reportFailure(std::string_view text) {
    report("error", text);
    alertIfUnheard(printable(text));
}

}  // namespace chromalife::platform
