#include "formats/scenes/link.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/codecs.hpp"
#include "formats/compression.hpp"
#include "formats/encoding.hpp"
#include "formats/scenes/scene_fields.hpp"

namespace chromalife::formats {
namespace {

constexpr std::string_view kScheme = "chromalife:";
/// No value holds a '+', so this can only be the start of the last field.
constexpr std::string_view kChecksumMark = "+z";
constexpr std::size_t kChecksumDigits = 8;

/// A key is one letter, after any digits.
Field splitField(std::string_view text) {
    const std::size_t keyLength = std::min(text.find_first_not_of(kDigits), text.size()) + 1;
    return {std::string(text.substr(0, keyLength)), std::string(text.substr(std::min(keyLength, text.size())))};
}

bool isWebAddress(std::string_view text) {
    return startsWithAnyCase(text, "https://") || startsWithAnyCase(text, "http://");
}

/// What follows the '#' of a page's address. Any other text is returned as it is.
std::string withoutPage(std::string_view text) {
    if (!isWebAddress(text) || !contains(text, "#")) return std::string(text);
    text.remove_prefix(text.find('#') + 1);
    // Some programs encode the whole of it once more. A link as it was written has a '+'.
    return contains(text, "+") ? std::string(text) : percentDecoded(text).value_or(std::string(text));
}

}  // namespace

bool looksLikeLink(std::string_view text) {
    text = trimmed(text);
    if (!isWebAddress(text)) return startsWithAnyCase(text, kScheme);
    // There the scheme may be left out, and the version comes first.
    const std::string link = withoutPage(text);
    std::string_view rest = link;
    return startsWithAnyCase(link, kScheme) || (!takeWhile(rest, kDigits).empty() && rest.starts_with('+'));
}

std::string pageAddress(std::string_view typed) {
    const std::string_view address = trimmed(typed.substr(0, typed.find('#')));
    const bool plain = std::ranges::none_of(address, [](unsigned char c) { return c <= ' ' || c == 0x7f; });
    if (isWebAddress(address) && plain && !address.ends_with("://")) return std::string(address);
    throw InputError(fmt::format("{} is not a page's address, such as https://example.org/life/", excerpt(typed)));
}

std::string linkOnPage(std::string_view link, std::string_view page) {
    return page.empty() ? std::string(link) : fmt::format("{}#{}", page, link);
}

std::size_t findLink(std::string_view text) {
    const std::size_t afterPage = findAnyCase(text, "#chromalife:");
    const std::size_t start = afterPage != kNone ? afterPage + 1 : findAnyCase(text, kScheme);
    if (start == kNone) return kNone;
    // The program's own messages start with its name and a colon too.
    std::string_view rest = text.substr(start + kScheme.size());
    takeWhile(rest, "/");
    return rest.empty() || isDigit(rest.front()) ? start : kNone;
}

Scene readLink(std::string_view text) {
    // Mail programs wrap long lines, and replies quote them.
    std::string joined(text);
    std::erase_if(joined, [](char c) { return isSpace(c) || c == '>'; });
    joined = withoutPage(joined);
    std::string_view rest = joined;
    takePrefix(rest, kScheme);
    takeWhile(rest, "/");

    const std::size_t end = rest.find(kChecksumMark);
    std::string_view body = rest.substr(0, end);
    const std::string checksum = checksumOf(body);
    checkSceneVersion(takeWhile(body, kDigits), Container::Link);
    if (end == kNone || rest.size() < end + kChecksumMark.size() + kChecksumDigits) {
        throw InputError("the link is cut short: copy all of it, up to the eight characters after '+z'");
    }
    if (rest.substr(end + kChecksumMark.size(), kChecksumDigits) != checksum) {
        throw InputError("the link is damaged: its checksum does not match");
    }

    std::vector<Field> fields;
    while (fields.size() < kMaxSceneFields && takePrefix(body, "+")) fields.push_back(splitField(takeUntil(body, "+")));
    if (!body.empty()) throw InputError("the link is damaged: it is not a list of fields");
    return sceneFromFields(fields, Container::Link);
}

std::string writeLink(const Scene& scene) {
    std::string body = std::to_string(kSceneVersion);
    for (const auto& [key, value] : fieldsOf(scene, Container::Link)) body.append("+").append(key).append(value);
    return fmt::format("{}{}{}{}\n", kScheme, body, kChecksumMark, checksumOf(body));
}

}  // namespace chromalife::formats
