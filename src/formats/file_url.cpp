#include "formats/file_url.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/scanning.hpp"
#include "platform/file_io.hpp"

namespace chromalife::formats {

std::string withoutFileUrl(const std::string& argument) {
    if (!startsWithAnyCase(argument, "file:/")) return argument;
    std::string_view rest = argument;
    takePrefix(rest, "file:");
    if (takePrefix(rest, "//")) {
        const std::string host = lowerCase(takeUntil(rest, "/"));
        if (!host.empty() && host != "localhost") {
            throw InputError(inQuotes(argument) + " is not a file on this machine");
        }
    }
    const std::optional<std::string> path = percentDecoded(rest);
    if (!path || path->empty() || path->find('\0') != std::string::npos) {
        throw InputError("the URL " + inQuotes(argument) + " is damaged");
    }
    // On Windows a drive follows the first slash.
    const std::filesystem::path afterSlash = platform::pathFromUtf8(path->substr(1));
    return afterSlash.has_root_name() ? path->substr(1) : *path;
}

}  // namespace chromalife::formats
