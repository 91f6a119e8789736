#include "world/presets/preset_library.hpp"

#include <fmt/format.h>

#include <sstream>

#include "core/failure.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"

namespace chromalife {
namespace {

std::string_view presetFile(const std::string& name) {
    const auto files = presetFiles();
    const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
    return found != files.end() ? found->bytes : std::string_view();
}

const std::vector<Preset>& builtInPresets() {
    static const std::vector<Preset> kPresets = [] {
        std::vector<Preset> presets;
        std::istringstream lines{std::string(presetFile("gallery.txt"))};
        for (std::string line; std::getline(lines, line);) {
            const std::string name = line.substr(0, line.find(' '));
            if (name.empty() || name.starts_with('#')) continue;
            presets.push_back(parsePreset(name, presetFile(name + ".toml")));
            presets.back().picture = presetFile(name + ".jpg");
        }
        return presets;
    }();
    return kPresets;
}

}  // namespace

PresetLibrary::PresetLibrary(std::filesystem::path folder) : folder_(std::move(folder)), all_(builtInPresets()) {}

void PresetLibrary::list() {
    all_.clear();
    for (const auto& [file, entry] : entries_) {
        if (entry.preset) all_.push_back(*entry.preset);
    }
    for (const Preset& preset : builtInPresets()) {
        if (std::ranges::count(all_, preset.name, &Preset::name) == 0) all_.push_back(preset);
    }
}

std::vector<std::string> PresetLibrary::refresh() {
    std::vector<std::string> errors;
    std::map<std::filesystem::path, Entry> present;
    bool changed = false;
    std::error_code ignored;  // A folder that is not there has no presets.
    for (std::filesystem::directory_iterator file(folder_, ignored), end; file != end; file.increment(ignored)) {
        const std::filesystem::path& path = file->path();
        if (lowerCase(platform::utf8(path.extension())) != ".toml" ||
            platform::utf8(path.filename()).starts_with('.') || !file->is_regular_file(ignored))
            continue;
        Entry entry{file->last_write_time(ignored), file->file_size(ignored)};
        auto known = entries_.extract(path);
        if (known && known.mapped().written == entry.written && known.mapped().bytes == entry.bytes) {
            present.insert(std::move(known));
            continue;
        }
        entry.error = failureOf([&] { entry.preset = readPreset(path); }).value_or("");
        if (!entry.preset) errors.push_back(entry.error);
        present.emplace(path, std::move(entry));
        changed = true;
    }
    changed = changed || !entries_.empty();
    entries_ = std::move(present);
    if (changed) list();
    return errors;
}

const Preset* PresetLibrary::find(std::string_view name) const {
    const std::string wanted = slugOf(name);
    auto found = std::ranges::find(all_, name, &Preset::name);
    for (const auto member : {&Preset::name, &Preset::title}) {
        if (found != all_.end() || wanted.empty()) break;
        found = std::ranges::find(all_, wanted, [&](const Preset& preset) { return slugOf(preset.*member); });
    }
    return found != all_.end() ? &*found : nullptr;
}

Preset PresetLibrary::require(const std::string& nameOrPath) const {
    const std::filesystem::path path = platform::pathFromUtf8(nameOrPath);
    std::error_code ignored;
    const bool isFile = std::filesystem::is_regular_file(path, ignored);
    if ((isFile && path.has_parent_path()) || lowerCase(nameOrPath).ends_with(".toml")) return readPreset(path);
    // One of the user's that is damaged must not pass for the built-in one of its name, nor for missing.
    for (const auto& [file, entry] : entries_) {
        if (!entry.preset && slugOf(platform::utf8(file.stem())) == slugOf(nameOrPath)) throw InputError(entry.error);
    }
    if (const Preset* preset = find(nameOrPath)) return *preset;
    if (isFile) return readPreset(path);
    throw InputError(fmt::format("unknown preset {}; see 'chromalife list presets'", inQuotes(nameOrPath)));
}

Preset PresetLibrary::save(Preset preset) {
    const std::string name = slugOf(preset.title);
    if (name.empty()) throw InputError("the preset needs a name with a letter or a digit in it");
    if (folder_.empty()) throw MachineError("there is no home folder to keep a preset in");
    refresh();
    const Preset* earlier = find(preset.title);
    if (earlier != nullptr && earlier->file.empty()) {
        throw InputError(fmt::format("a built-in preset has the name {}", inQuotes(preset.title)));
    }
    if (earlier != nullptr) preset.description = earlier->description;
    // A file of that name which could not be read is somebody's work too.
    const std::filesystem::path file =
        earlier != nullptr ? earlier->file : platform::unusedPath(folder_, name, ".toml");
    platform::makeFolder(folder_);
    platform::writeFileAtomically(file, writePreset(preset));
    entries_.erase(file);
    refresh();
    return readPreset(file);
}

std::filesystem::path PresetLibrary::remove(std::string_view name) {
    const Preset* preset = find(name);
    if (preset == nullptr || preset->file.empty())
        throw InputError(fmt::format("you have no preset {}", inQuotes(name)));
    platform::makeFolder(folder_ / "deleted");
    std::filesystem::path aside = platform::unusedPath(folder_ / "deleted", preset->name, ".toml");
    std::error_code error;
    std::filesystem::rename(preset->file, aside, error);
    if (error) throw MachineError(fmt::format("cannot delete {}: {}", platform::utf8(preset->file), error.message()));
    refresh();
    return aside;
}

}  // namespace chromalife
