// How values pass between the settings and their TOML. Only settings.cpp includes this.
#pragma once

#include <fmt/core.h>
#include <toml++/toml.h>

#include <array>
#include <charconv>

#include "core/error.hpp"
#include "platform/file_io.hpp"
#include "ui/settings/settings.hpp"

namespace chromalife::ui::exchanged {

// Each kind of value knows how it is read and written. read() gives nothing for a wrong type or range.

struct Flag {
    static std::string wanted() { return "true or false"; }
    static std::optional<bool> read(const toml::node& node) { return node.value_exact<bool>(); }
    static bool written(bool value) { return value; }
};

struct Whole {
    Range range;

    std::string wanted() const { return fmt::format("a whole number from {} to {}", range.least, range.most); }
    std::optional<int> read(const toml::node& node) const {
        const std::optional<int> value = node.is_integer() ? node.value<int>() : std::nullopt;
        return value && range.contains(*value) ? value : std::nullopt;
    }
    static int written(int value) { return value; }
};

struct Real {
    double least = 0;
    double most = 1;

    std::string wanted() const { return fmt::format("a number from {} to {}", least, most); }
    std::optional<double> read(const toml::node& node) const {
        const std::optional<double> value = node.value<double>();
        return value && *value >= least && *value <= most ? value : std::nullopt;
    }
    static double written(double value) { return value; }
};

/// For the kinds that are written as text.
template <typename Value>
struct Word {
    std::string_view description;
    std::optional<Value> (*parse)(const std::string&);
    std::string (*written)(const Value&);

    std::string wanted() const { return std::string(description); }
    std::optional<Value> read(const toml::node& node) const {
        return node.is_string() ? parse(node.as_string()->get()) : std::nullopt;
    }
};

/// The name of something on a catalogue.
template <typename Item>
struct Named {
    const Catalogue<Item>& catalogue;
    std::string_view description;

    std::string wanted() const { return std::string(description); }
    std::optional<Item> read(const toml::node& node) const {
        const Item* item = node.is_string() ? catalogue.find(node.as_string()->get()) : nullptr;
        return item != nullptr ? std::optional(*item) : std::nullopt;
    }
    static std::string written(const Item& item) { return item.name; }
};

inline constexpr Word<std::uint32_t> kColour{
    "a colour such as \"#1e1e1e\"",
    [](const std::string& text) -> std::optional<std::uint32_t> {
        if (text.size() != 7 || text[0] != '#') return std::nullopt;
        std::uint32_t value = 0;
        const char* end = text.data() + text.size();
        return std::from_chars(text.data() + 1, end, value, 16).ptr == end ? std::optional(value) : std::nullopt;
    },
    [](const std::uint32_t& value) { return fmt::format("#{:06x}", value); }};

inline constexpr Word<std::optional<std::uint32_t>> kInk{
    "\"none\" or a colour such as \"#1e1e1e\"",
    [](const std::string& text) -> std::optional<std::optional<std::uint32_t>> {
        const std::optional<std::uint32_t> colour = kColour.parse(text);
        if (!colour && text != "none") return std::nullopt;
        return std::make_optional(colour);
    },
    [](const std::optional<std::uint32_t>& ink) { return ink ? kColour.written(*ink) : "none"; }};

struct Stops {
    static std::string wanted() {
        return fmt::format("a list of {} to {} colours such as \"#1e1e1e\"", Collection::kFewestStops,
                           Collection::kMostStops);
    }
    static std::optional<std::vector<std::uint32_t>> read(const toml::node& node) {
        const toml::array* list = node.as_array();
        if (list == nullptr || list->size() < Collection::kFewestStops || list->size() > Collection::kMostStops)
            return std::nullopt;
        std::vector<std::uint32_t> stops;
        for (const toml::node& element : *list) {
            const std::optional<std::uint32_t> stop = kColour.read(element);
            if (!stop) return std::nullopt;
            stops.push_back(*stop);
        }
        return stops;
    }
    static toml::array written(const std::vector<std::uint32_t>& stops) {
        toml::array list;
        for (const std::uint32_t stop : stops) list.push_back(kColour.written(stop));
        return list;
    }
};

/// `Names` are in the order of the enumeration.
template <typename Enum, const auto& Names>
constexpr Word<Enum> oneOf(std::string_view description) {
    return {description,
            [](const std::string& text) -> std::optional<Enum> {
                const auto index = std::find(Names.begin(), Names.end(), text) - Names.begin();
                return index < std::ssize(Names) ? std::optional(static_cast<Enum>(index)) : std::nullopt;
            },
            [](const Enum& value) { return std::string(Names[static_cast<int>(value)]); }};
}

inline constexpr auto kShapeNames = std::to_array<std::string_view>({"square", "rounded", "dot"});
inline constexpr auto kShape = oneOf<render::CellShape, kShapeNames>("square, rounded or dot");
inline constexpr auto kAmbientNames = std::to_array<std::string_view>({"never", "until-touched", "always"});
inline constexpr auto kAmbient = oneOf<app::Ambient, kAmbientNames>("never, until-touched or always");

inline constexpr Word<ColourMode> kMode{
    "the name of a mode", [](const std::string& text) { return std::optional<ColourMode>(modeNamed(text)); },
    [](const ColourMode& mode) { return std::string(infoOf(mode.portable()).name); }};

inline constexpr Word<std::filesystem::path> kFolder{
    "a path", [](const std::string& text) { return std::optional(platform::pathFromUtf8(text)); },
    [](const std::filesystem::path& path) { return platform::utf8(path); }};

/// Makes the table if there is none. Throws InputError if the key holds something else.
inline toml::table& tableIn(toml::table& parent, std::string_view key) {
    toml::table* table = parent.emplace<toml::table>(key).first->second.as_table();
    if (table == nullptr) throw InputError(fmt::format("{} must be a table", key));
    return *table;
}

/// WritingAll also writes the usual values, for what must stay as it is when those change.
enum class Direction { Reading, Writing, WritingAll };

/// Reads the values that a table has, or writes those that differ from the usual ones and removes the rest. So the
/// list of keys exists once, and a user who never changed a setting gets a later release's better default.
class Exchange {
public:
    Exchange(toml::table& root, Direction direction) : root_(root), direction_(direction) {}

    /// Throws InputError for a value of the wrong type or range.
    template <typename Value, typename Kind>
    void value(std::string_view section, std::string_view key, Value& value, const Value& usual, const Kind& kind) {
        std::optional<Value> stored;
        if (value != usual || direction_ == Direction::WritingAll) stored.emplace(value);
        optional(section, key, stored, kind);
        value = stored.value_or(usual);
    }

    template <typename Value, typename Kind>
    void optional(std::string_view section, std::string_view key, std::optional<Value>& value, const Kind& kind) {
        toml::table& table = tableIn(root_, section);
        const bool writing = direction_ != Direction::Reading;
        if (writing && value) {
            table.insert_or_assign(key, kind.written(*value));
        } else if (writing) {
            table.erase(key);
        } else if (const toml::node* node = table.get(key)) {
            const auto read = kind.read(*node);
            if (!read) {
                throw InputError(fmt::format("line {}: {} must be {}", node->source().begin.line, key, kind.wanted()));
            }
            value.emplace(*read);
        } else {
            value.reset();
        }
    }

private:
    toml::table& root_;
    Direction direction_;
};

}  // namespace chromalife::ui::exchanged
