#include "ui/settings/settings.hpp"

#include <fmt/format.h>

#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "ui/settings/settings_keys.hpp"
#include "world/parameters/toml_value.hpp"

namespace chromalife::ui {
namespace {

namespace fs = std::filesystem;

constexpr int kVersion = 1;

class TomlSource final : public KeySource {
public:
    TomlSource(const toml::table& root, const fs::path& file, std::vector<std::string>& warnings)
        : root_(root), file_(file), warnings_(warnings) {}

    std::vector<std::string> namesIn(const std::string& table) override {
        std::vector<std::string> names;
        const toml::table* outer = tableAt(root_, table);
        if (outer == nullptr) return names;
        for (const auto& [name, node] : *outer) {
            if (tableAt(*outer, name.str()) != nullptr) names.emplace_back(name.str());
        }
        return names;
    }

    std::vector<std::string> keysIn(const std::string& table) override {
        std::vector<std::string> keys;
        if (const toml::table* found = tableAt(root_, table)) {
            for (const auto& [key, node] : *found) keys.emplace_back(key.str());
        }
        return keys;
    }

    void read(const KeyPath& path, const Domain& domain, const std::function<void(const Value&)>& take) override {
        const toml::table* table = &root_;
        for (std::size_t i = 0; table != nullptr && i + 1 < path.size(); ++i) table = tableAt(*table, path[i]);
        const toml::node* node = table != nullptr ? table->get(path.back()) : nullptr;
        try {
            if (node != nullptr) take(domain.checked(valueOf(*node)));
        } catch (const InputError& error) {
            skip(*node, path.back(), error.what());
        }
    }

private:
    const toml::table* tableAt(const toml::table& parent, std::string_view key) {
        const toml::node* node = parent.get(key);
        if (node != nullptr && !node->is_table()) skip(*node, key, "it must be a table");
        return node != nullptr ? node->as_table() : nullptr;
    }

    void skip(const toml::node& node, std::string_view key, std::string_view why) {
        if (!skipped_.insert(&node).second) return;
        warnings_.push_back(fmt::format("{}, line {}: the key {} was skipped: {}", platform::utf8(file_),
                                        node.source().begin.line, inQuotes(key), why));
    }

    const toml::table& root_;
    const fs::path& file_;
    std::vector<std::string>& warnings_;
    std::set<const toml::node*> skipped_;
};

/// Leaves out each line of a key whose value is not TOML, as when its quotes were forgotten, and adds a warning. Throws
/// toml::parse_error for any other damage.
toml::table parseSkipping(std::string text, const fs::path& file, std::vector<std::string>& skipped) {
    constexpr std::size_t kMostSkipped = 20;
    while (true) {
        try {
            return toml::parse(text);
        } catch (const toml::parse_error& damage) {
            std::size_t start = 0;
            for (auto line = damage.source().begin.line; line > 1; --line) start = text.find('\n', start) + 1;
            const std::string line = text.substr(start, text.find('\n', start) - start);
            const std::string_view key = trimmed(std::string_view(line).substr(0, line.find('=')));
            const bool assigns = line.find('=') != std::string::npos && key.find_first_of(" \t[") == std::string::npos;
            if (!assigns || skipped.size() == kMostSkipped) throw;
            skipped.push_back(fmt::format(
                "{}, line {}: {} was skipped, as it is not TOML; text needs quotes, and a key may stand only once",
                platform::utf8(file), damage.source().begin.line, inQuotes(trimmed(line))));
            text.erase(start, line.size());
        }
    }
}

/// Keeps what is about to be replaced, and returns the copy's name.
std::string copyAside(const fs::path& file) {
    const fs::path aside = platform::unusedPath(file.parent_path(), platform::utf8(file.stem()) + "-damaged", ".toml");
    platform::writeFileAtomically(aside, platform::readFile(file));
    return platform::utf8(aside.filename());
}

/// What the file holds, once a damaged one is out of the way. Throws Error if it must be neither used nor replaced.
toml::table readToml(const fs::path& file, std::vector<std::string>& warnings, std::vector<std::string>& skipped) {
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return {};
    try {
        toml::table root = parseSkipping(platform::readFile(file), file, skipped);
        if (root["version"].value_or(0.0) > kVersion) {
            throw MachineError(fmt::format("{} is from a newer Chromalife", platform::utf8(file)));
        }
        return root;
    } catch (const toml::parse_error& damage) {
        warnings.push_back(fmt::format("{} is damaged (line {}: {}), and was set aside as {}", platform::utf8(file),
                                       damage.source().begin.line, damage.description(), copyAside(file)));
        fs::remove(file, ignored);
        skipped.clear();
        return {};
    }
}

/// TOML is UTF-8 throughout, and a path need not be.
bool fitsToml(const std::string& text) {
    try {
        return toml::parse("key = " + tomlText(toml::value(text)))["key"] == text;
    } catch (const toml::parse_error&) {
        return false;
    }
}

/// Removes the key if `to` is unset, and with it any table that this leaves empty.
void writeKey(toml::table& table, std::span<const std::string> path, const std::optional<KeyValue>& to) {
    const std::string& key = path.front();
    if (path.size() > 1) {
        if (!table[key].is_table()) table.insert_or_assign(key, toml::table());
        writeKey(*table[key].as_table(), path.subspan(1), to);
        if (table[key].as_table()->empty()) table.erase(key);
    } else if (!to || !fitsToml(key) || !fitsToml(toText(to->value))) {
        table.erase(key);
    } else {
        assignValue(table, key, to->value, to->kind);
    }
}

}  // namespace

Settings loadSettings(const fs::path& file, std::vector<std::string>& warnings) {
    try {
        std::vector<std::string> skipped;
        const toml::table root = readToml(file, warnings, skipped);
        warnings.insert(warnings.end(), skipped.begin(), skipped.end());
        TomlSource source(root, file, warnings);
        return settingsFrom(source);
    } catch (const Error& error) {
        warnings.push_back(fmt::format("the settings were not loaded: {}", error.what()));
        return {};
    }
}

bool saveSettings(const fs::path& file, const Settings& settings, const Settings& before,
                  std::vector<std::string>& warnings) {
    try {
        if (file.empty()) throw MachineError("there is no home folder");
        std::vector<std::string> skipped;
        toml::table root = readToml(file, warnings, skipped);
        if (!skipped.empty()) warnings.push_back("the skipped lines of the settings are kept in " + copyAside(file));
        // Into a file that has gone, all is written again.
        for (const KeyChange& change : changesBetween(root.empty() ? Settings() : before, settings))
            writeKey(root, change.path, change.to);
        root.insert_or_assign("version", kVersion);
        platform::makeFolder(file.parent_path());
        platform::writeFileAtomically(file, tomlText(root) + '\n');
        return true;
    } catch (const Error& error) {
        warnings.push_back(fmt::format("the settings were not saved: {}", error.what()));
        return false;
    }
}

}  // namespace chromalife::ui
