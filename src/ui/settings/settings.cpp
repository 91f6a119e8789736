#include "ui/settings/settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <set>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "ui/settings/settings_keys.hpp"

namespace chromalife::ui {
namespace {

namespace fs = std::filesystem;

constexpr int kVersion = 1;

std::string tomlText(const toml::node& node) {
    std::ostringstream text;
    node.visit([&](const auto& held) { text << held; });
    return text.str();
}

/// Whatever is neither a flag nor a number is text, and a list is the texts of its elements between commas.
Value valueOf(const toml::node& node) {
    if (node.is_boolean()) return node.value_or(false);
    if (node.is_number()) return node.value_or(0.0);
    if (!node.is_array()) return node.is_string() ? node.value_or(std::string()) : tomlText(node);
    std::vector<std::string> texts;
    for (const toml::node& element : *node.as_array()) texts.push_back(element.value_or(tomlText(element)));
    return fmt::format("{}", fmt::join(texts, ","));
}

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

/// What the file holds, once a damaged one is out of the way. Throws Error if it must be neither used nor replaced.
toml::table readToml(const fs::path& file, std::vector<std::string>& warnings) {
    std::error_code error;
    if (!fs::exists(file, error)) return {};
    try {
        toml::table root = toml::parse(platform::readFile(file));
        if (root["version"].value_or(0.0) > kVersion) {
            throw MachineError(fmt::format("{} is from a newer Chromalife", platform::utf8(file)));
        }
        return root;
    } catch (const toml::parse_error& damage) {
        const fs::path aside =
            platform::unusedPath(file.parent_path(), platform::utf8(file.stem()) + "-damaged", ".toml");
        const std::string what = fmt::format("{} is damaged (line {}: {})", platform::utf8(file),
                                             damage.source().begin.line, damage.description());
        fs::rename(file, aside, error);
        if (error) throw MachineError(fmt::format("{} and cannot be set aside: {}", what, error.message()));
        warnings.push_back(fmt::format("{}, and was set aside as {}", what, platform::utf8(aside.filename())));
        return {};
    }
}

/// TOML is UTF-8 throughout, and a folder's name need not be.
bool fitsToml(const std::string& text) {
    try {
        return toml::parse("key = " + tomlText(toml::value(text)))["key"] == text;
    } catch (const toml::parse_error&) {
        return false;
    }
}

/// Removes the key if `to` is null, and with it any table that this leaves empty.
void writeKey(toml::table& table, std::span<const std::string> path, const KeyValue* to) {
    const std::string& key = path.front();
    if (path.size() > 1) {
        if (!table[key].is_table()) table.insert_or_assign(key, toml::table());
        writeKey(*table[key].as_table(), path.subspan(1), to);
        if (table[key].as_table()->empty()) table.erase(key);
    } else if (to == nullptr || !fitsToml(toText(to->value))) {
        table.erase(key);
    } else if (to->kind == Domain::Kind::Whole) {
        table.insert_or_assign(key, static_cast<std::int64_t>(get<double>(to->value)));
    } else if (const auto colours = coloursIn(toText(to->value));
               to->kind == Domain::Kind::Colours && !colours.empty()) {
        toml::array list;
        for (const std::uint32_t& colour : colours) list.push_back(toText(std::span(&colour, 1)));
        table.insert_or_assign(key, std::move(list));
    } else {
        std::visit([&](const auto& held) { table.insert_or_assign(key, held); }, to->value);
    }
}

}  // namespace

Settings loadSettings(const fs::path& file, std::vector<std::string>& warnings) {
    try {
        const toml::table root = readToml(file, warnings);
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
        toml::table root = readToml(file, warnings);
        // Into a file that has gone, all is written again.
        const auto old = keysOf(root.empty() ? Settings() : before);
        const auto keys = keysOf(settings);
        for (const auto& [path, value] : old) {
            if (!keys.contains(path)) writeKey(root, path, nullptr);
        }
        for (const auto& [path, value] : keys) {
            if (!old.contains(path) || old.at(path) != value) writeKey(root, path, &value);
        }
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
