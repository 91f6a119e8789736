#include "formats/zip/entry_names.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "formats/scanning.hpp"

namespace chromalife::formats {
namespace {

struct KindByEndings {
    EntryKind kind;
    std::string_view endings;  ///< Each between blanks.
};

/// Pictures and web pages can be read as cells, but in a zip they are its documentation.
constexpr auto kEntryKinds = std::to_array<KindByEndings>({
    {EntryKind::Pattern, " rle mc lif life cells mcl l chroma link "},
    {EntryKind::Rule, " rule table tree colors "},
    {EntryKind::Script, " lua py pl "},
    {EntryKind::Zip, " zip "},
    {EntryKind::Other, " htm html md doc docx rtf pdf png jpg jpeg gif bmp svg icons tar tgz "},
});

std::string_view withoutGz(std::string_view file) {
    constexpr std::string_view kGz = ".gz";
    return lowerCase(file).ends_with(kGz) ? file.substr(0, file.size() - kGz.size()) : file;
}

}  // namespace

std::string_view fileOfEntry(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

std::string_view stemOfEntry(std::string_view name) {
    const std::string_view file = withoutGz(fileOfEntry(name));
    return file.substr(0, file.rfind('.'));
}

std::string endingOfEntry(std::string_view name) {
    const std::string_view file = withoutGz(fileOfEntry(name));
    const std::size_t dot = file.rfind('.');
    return dot == kNone ? "" : lowerCase(file.substr(dot + 1));
}

EntryKind kindOfEntry(std::string_view name) {
    const std::string_view file = fileOfEntry(name);
    if (file.starts_with('.') || contains(name, "__MACOSX/")) return EntryKind::Other;
    const std::string ending = ' ' + endingOfEntry(name) + ' ';
    for (const auto& [kind, endings] : kEntryKinds) {
        if (!contains(endings, ending)) continue;
        // Golly would not find a gzipped rule either.
        return kind == EntryKind::Rule && withoutGz(file) != file ? EntryKind::Other : kind;
    }
    return findAnyCase(file, "readme") == kNone ? EntryKind::Unknown : EntryKind::Other;
}

std::string listOfEntries(const std::vector<std::string>& names) {
    constexpr std::size_t kMostListed = 20;
    std::string list;
    for (std::size_t index = 0; index < std::min(names.size(), kMostListed); ++index)
        list += fmt::format("{}'{}'", index == 0 ? "" : ", ", names[index]);
    return names.size() > kMostListed ? fmt::format("{} and {} more", list, withCommas(names.size() - kMostListed))
                                      : list;
}

}  // namespace chromalife::formats
