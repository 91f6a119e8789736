#include "app/show/show_library.hpp"

#include <fmt/core.h>

#include "app/show/show_reader.hpp"
#include "core/advice.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "platform/file_io.hpp"
#include "platform/paths.hpp"

namespace chromalife {

/// The folder patterns/shows, as the build embedded it.
std::span<const EmbeddedFile> showFiles();

}  // namespace chromalife

namespace chromalife::app {
namespace {

std::vector<std::filesystem::path> showsIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> paths;
    std::error_code ignored;  // A folder that is not there has no shows.
    for (std::filesystem::directory_iterator file(folder, ignored), end; file != end; file.increment(ignored)) {
        const std::string name = lowerCase(platform::utf8(file->path().filename()));
        if (name.ends_with(".toml") && !name.starts_with('.') && file->is_regular_file(ignored))
            paths.push_back(file->path());
    }
    std::ranges::sort(paths);
    return paths;
}

std::string nameOfBuiltIn(const EmbeddedFile& file) {
    return std::string(file.name.substr(0, file.name.rfind('.')));
}

ShowFile readShowFile(const std::filesystem::path& path, const PresetLibrary& presets) {
    const std::string bytes = platform::readFile(path);
    return showOf(platform::utf8(path.stem()), platform::wholePath(path), bytes, presets);
}

}  // namespace

std::vector<std::string> showNames(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    for (const std::filesystem::path& path : showsIn(folder)) names.push_back(platform::utf8(path.stem()));
    for (const EmbeddedFile& file : showFiles()) {
        if (std::ranges::count(names, nameOfBuiltIn(file)) == 0) names.push_back(nameOfBuiltIn(file));
    }
    return names;
}

ShowFile readShow(const std::string& nameOrPath, const std::filesystem::path& folder, const PresetLibrary& presets) {
    const std::filesystem::path path = platform::pathFromUtf8(nameOrPath);
    if (path.has_parent_path() || lowerCase(nameOrPath).ends_with(".toml")) return readShowFile(path, presets);
    for (const std::filesystem::path& own : showsIn(folder)) {
        if (slugOf(platform::utf8(own.stem())) == slugOf(nameOrPath)) return readShowFile(own, presets);
    }
    for (const EmbeddedFile& file : showFiles()) {
        if (nameOfBuiltIn(file) == slugOf(nameOrPath)) return showOf(nameOfBuiltIn(file), {}, file.bytes, presets);
    }
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) return readShowFile(path, presets);
    throw AdvisedError(fmt::format("unknown show {}", inQuotes(nameOrPath)), "see 'chromalife list shows'");
}

ShowFile showOf(std::string name, const std::filesystem::path& path, std::string_view bytes,
                const PresetLibrary& presets) {
    ShowFile file{std::move(name), path};
    try {
        file.show = parseShow(bytes, path.parent_path(), presets);
    } catch (const InputError& error) {
        rethrowWithin(placeOf(file), error);
    }
    std::string storage;
    file.text = formats::decodeText(bytes, storage);
    return file;
}

ShowFile builtInTour() {
    return readShow(std::string(kTourName), {}, PresetLibrary());
}

std::string placeOf(const ShowFile& file) {
    return file.path.empty() ? fmt::format("the show {}", inQuotes(file.name)) : platform::shownPath(file.path);
}

}  // namespace chromalife::app
