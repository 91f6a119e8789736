#include "engines/tuning_cache.hpp"

#include <fstream>

#include "core/error.hpp"
#include "platform/file_io.hpp"

namespace chromalife {

TuningCache::TuningCache(std::filesystem::path file) : file_(std::move(file)) {
    std::ifstream lines(file_);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t tab = line.rfind('\t');
        if (tab != std::string::npos) entries_[line.substr(0, tab)] = line.substr(tab + 1);
    }
}

std::optional<std::string> TuningCache::find(const std::string& key) const {
    for (const auto* entries : {&forThisRun_, &entries_}) {
        if (const auto found = entries->find(key); found != entries->end()) return found->second;
    }
    return std::nullopt;
}

void TuningCache::store(const std::string& key, std::string value, Keep keep) {
    (keep == Keep::ForGood ? entries_ : forThisRun_)[key] = std::move(value);
    if (file_.empty() || keep == Keep::ForThisRun) return;
    std::string text;
    for (const auto& [name, winner] : entries_) text.append(name).append("\t").append(winner).append("\n");
    try {
        platform::makeFolder(file_.parent_path());
        platform::writeFileAtomically(file_, text);
    } catch (const MachineError&) {
        file_.clear();
    }
}

}  // namespace chromalife
