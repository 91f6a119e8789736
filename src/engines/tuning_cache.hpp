#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace chromalife {

/// Remembers which kernel won each trial, in a file of "key<TAB>value" lines. It only saves time: a file that is
/// damaged, missing or unwritable costs another trial and is never an error.
class TuningCache {
public:
    /// With an empty path nothing outlives the object.
    explicit TuningCache(std::filesystem::path file);

    std::optional<std::string> find(const std::string& key) const;
    enum class Keep { ForThisRun, ForGood };
    void store(const std::string& key, std::string value, Keep keep);

private:
    std::filesystem::path file_;
    std::map<std::string, std::string> entries_;
    std::map<std::string, std::string> forThisRun_;
};

}  // namespace chromalife
