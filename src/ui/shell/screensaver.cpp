#include "ui/shell/screensaver.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::ui {

std::uint32_t parseWindowId(std::string_view text) {
    std::string_view digits = trimmed(text);
    const bool hexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
    if (hexadecimal) digits.remove_prefix(2);
    std::uint32_t id = 0;
    const char* end = digits.data() + digits.size();
    const std::from_chars_result read = std::from_chars(digits.data(), end, id, hexadecimal ? 16 : 10);
    if (read.ec != std::errc() || read.ptr != end || id == 0)
        throw InputError(fmt::format("{} is not an X11 window's id, such as 0x2a00007 or 44040199", inQuotes(text)));
    return id;
}

void adaptToScreensaver(WindowOptions& options, const char* variable) {
    const char* askedBy = options.windowId ? "--window-id" : "--root";
    if (!options.windowId && variable != nullptr && *variable != '\0') {
        askedBy = "XSCREENSAVER_WINDOW";
        try {
            options.windowId = parseWindowId(variable);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", askedBy, error.what()));
        }
    }
    if (!options.windowId && options.root) options.windowId = 0;
    if (!options.windowId) return;

    if (options.fullscreen || options.monitor || options.size || options.controls) {
        throw InputError(
            fmt::format("{} draws in another program's window, and so cannot go with --fullscreen, --monitor, --window "
                        "or --controls",
                        askedBy));
    }
    options.clean = true;
    options.launch.parameters.try_emplace("ambient", "always");
}

}  // namespace chromalife::ui
