#include "app/tuning_cache.hpp"

#include <fstream>

#include "core/error.hpp"
#include "formats/file_io.hpp"

namespace chromalife::app {

TuningCache::TuningCache(std::filesystem::path file) : file_(std::move(file)) {
    std::ifstream lines(file_);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t tab = line.rfind('\t');
        if (tab != std::string::npos) entries_[line.substr(0, tab)] = line.substr(tab + 1);
    }
}

std::optional<std::string> TuningCache::find(const std::string& key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? std::nullopt : std::optional(found->second);
}

void TuningCache::store(const std::string& key, std::string value) {
    entries_[key] = std::move(value);
    if (file_.empty()) return;
    std::string text;
    for (const auto& [name, winner] : entries_) text.append(name).append("\t").append(winner).append("\n");
    std::error_code ignored;
    std::filesystem::create_directories(file_.parent_path(), ignored);
    try {
        formats::writeFileAtomically(file_, text);
    } catch (const MachineError&) {
        file_.clear();
    }
}

}  // namespace chromalife::app
