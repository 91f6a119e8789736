#include "ui/settings.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <array>
#include <charconv>
#include <sstream>

#include "core/error.hpp"
#include "formats/file_io.hpp"
#include "ui/files.hpp"

namespace chromalife::ui {
namespace {

namespace fs = std::filesystem;

constexpr int kVersion = 1;
constexpr Range kWindowSide{1, 32768};
constexpr auto kShapeNames = std::to_array<std::string_view>({"square", "rounded", "dot"});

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

template <typename Item>
std::optional<Item> builtIn(std::span<const Item> items, std::string_view name) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.name == name; });
    return found != items.end() ? std::optional(*found) : std::nullopt;
}

constexpr Word<std::uint32_t> kColour{
    "a colour such as \"#1e1e1e\"",
    [](const std::string& text) -> std::optional<std::uint32_t> {
        if (text.size() != 7 || text[0] != '#') return std::nullopt;
        std::uint32_t value = 0;
        const char* end = text.data() + text.size();
        return std::from_chars(text.data() + 1, end, value, 16).ptr == end ? std::optional(value) : std::nullopt;
    },
    [](const std::uint32_t& value) { return fmt::format("#{:06x}", value); }};

constexpr Word<std::optional<std::uint32_t>> kInk{
    "\"none\" or a colour such as \"#1e1e1e\"",
    [](const std::string& text) -> std::optional<std::optional<std::uint32_t>> {
        const std::optional<std::uint32_t> colour = kColour.parse(text);
        if (!colour && text != "none") return std::nullopt;
        return std::make_optional(colour);
    },
    [](const std::optional<std::uint32_t>& ink) { return ink ? kColour.written(*ink) : "none"; }};

constexpr Word<render::CellShape> kShape{
    "square, rounded or dot",
    [](const std::string& text) -> std::optional<render::CellShape> {
        const auto index = std::find(kShapeNames.begin(), kShapeNames.end(), text) - kShapeNames.begin();
        return index < std::ssize(kShapeNames) ? std::optional(static_cast<render::CellShape>(index)) : std::nullopt;
    },
    [](const render::CellShape& shape) { return std::string(kShapeNames[static_cast<int>(shape)]); }};

constexpr Word<Mode> kMode{"the name of a mode", [](const std::string& text) { return modeNamed(text); },
                           [](const Mode& mode) { return std::string(infoOf(mode).name); }};

constexpr Word<render::Palette> kPalette{
    "the name of a palette", [](const std::string& text) { return builtIn(render::builtInPalettes(), text); },
    [](const render::Palette& palette) { return palette.name; }};

constexpr Word<render::Look> kLook{"the name of a look",
                                   [](const std::string& text) { return builtIn(render::builtInLooks(), text); },
                                   [](const render::Look& look) { return look.name; }};

constexpr Word<fs::path> kFolder{"a path",
                                 [](const std::string& text) { return std::optional(formats::pathFromUtf8(text)); },
                                 [](const fs::path& path) { return formats::utf8(path); }};

/// Reads the values that a table has, or writes those that differ from the usual ones and removes the rest. So the
/// list of keys exists once, and a user who never changed a setting gets a later release's better default.
class Exchange {
public:
    Exchange(toml::table& root, bool writing) : root_(root), writing_(writing) {}

    /// Throws InputError for a value of the wrong type or range.
    template <typename Value, typename Kind>
    void value(std::string_view section, std::string_view key, Value& value, const Value& usual, const Kind& kind) {
        std::optional<Value> stored;
        if (value != usual) stored.emplace(value);
        optional(section, key, stored, kind);
        value = stored.value_or(usual);
    }

    template <typename Value, typename Kind>
    void optional(std::string_view section, std::string_view key, std::optional<Value>& value, const Kind& kind) {
        toml::table* table = root_.emplace<toml::table>(section).first->second.as_table();
        if (table == nullptr) throw InputError(fmt::format("{} must be a table", section));
        if (writing_ && value) {
            table->insert_or_assign(key, kind.written(*value));
        } else if (writing_) {
            table->erase(key);
        } else if (const toml::node* node = table->get(key)) {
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
    bool writing_;
};

void exchangeLook(Exchange& exchange, render::Look& look) {
    const render::Look& first = render::builtInLooks().front();
    render::Look base = builtIn(render::builtInLooks(), look.name).value_or(first);
    exchange.value("look", "name", base, first, kLook);
    if (look.name != base.name) look = base;
    exchange.value("look", "trails", look.trails, base.trails, Real{});
    exchange.value("look", "trail_length", look.trailLength, base.trailLength, Real{});
    exchange.value("look", "glow", look.glow, base.glow, Real{});
    exchange.value("look", "age_shading", look.ageShading, base.ageShading, Real{});
    exchange.value("look", "shape", look.shape, base.shape, kShape);
    exchange.value("look", "gap", look.gap, base.gap, Real{});
    exchange.value("look", "eases", look.eases, base.eases, Flag{});
    exchange.value("look", "boost", look.boost, base.boost, Flag{});
    exchange.value("look", "background", look.background, base.background, kColour);
    exchange.value("look", "beyond_edge", look.beyondEdge, base.beyondEdge, kColour);
    exchange.value("look", "grid_colour", look.gridColour, base.gridColour, kColour);
    exchange.value("look", "ink", look.ink, base.ink, kInk);
}

void exchangePins(Exchange& exchange, app::ColourChoices& pinned) {
    exchange.optional("pinned", "mode", pinned.mode, kMode);
    exchange.optional("pinned", "persistence", pinned.persistence, Flag{});
    exchange.optional("pinned", "mutation", pinned.mutation, Real{});
    exchange.optional("pinned", "spectrum", pinned.spectrum, Flag{});

    // The numbers are pinned together: any one of them in the file pins them all.
    std::optional<ModeNumbers> numbers;
    const auto number = [&]<typename Value>(std::string_view key, Value ModeNumbers::*member, const auto& kind) {
        std::optional<Value> value = pinned.numbers ? std::optional(*pinned.numbers.*member) : std::nullopt;
        exchange.optional("pinned", key, value, kind);
        if (!value) return;
        if (!numbers) numbers.emplace();
        *numbers.*member = *value;
    };
    number("hue", &ModeNumbers::hue, Whole{ModeNumbers::kHue});
    number("repeats", &ModeNumbers::repeats, Whole{ModeNumbers::kRepeats});
    number("mirrored", &ModeNumbers::mirrored, Flag{});
    number("vertical", &ModeNumbers::vertical, Flag{});
    number("density_span", &ModeNumbers::densitySpan, Whole{ModeNumbers::kDensitySpan});
    number("density_radius", &ModeNumbers::densityRadius, Whole{ModeNumbers::kDensityRadius});
    number("density_full", &ModeNumbers::densityFull, Whole{ModeNumbers::kDensityFull});
    number("sweep", &ModeNumbers::sweep, Whole{ModeNumbers::kSweep});
    number("age_span", &ModeNumbers::ageSpan, Whole{ModeNumbers::kAgeSpan});
    number("age_steps", &ModeNumbers::ageSteps, Whole{ModeNumbers::kAgeSteps});
    pinned.numbers = numbers;
}

void exchangeAll(Exchange exchange, Settings& settings) {
    const Settings usual;
    exchange.value("window", "width", settings.windowSize.width, usual.windowSize.width, Whole{kWindowSide});
    exchange.value("window", "height", settings.windowSize.height, usual.windowSize.height, Whole{kWindowSide});
    exchange.value("window", "overlay", settings.overlayShown, usual.overlayShown, Flag{});
    exchange.value("window", "last_folder", settings.lastFolder, usual.lastFolder, kFolder);

    app::Preferences& chosen = settings.preferences;
    const app::Preferences& first = usual.preferences;
    exchange.value("world", "interval_ms", chosen.intervalMs, first.intervalMs, Real{0, kLongestIntervalMs});
    exchange.value("world", "density", chosen.soupDensity, first.soupDensity, Real{});
    exchange.value("world", "cell_size", chosen.soupCellSize, first.soupCellSize,
                   Real{kSmallestCellSize, kLargestCellSize});
    exchange.value("picture", "palette", chosen.palette, first.palette, kPalette);
    exchange.value("picture", "grid_lines", chosen.gridLines, first.gridLines, Flag{});
    exchangeLook(exchange, chosen.look);
    exchangePins(exchange, chosen.pinned);
}

toml::table parse(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError(fmt::format("line {}: {}", error.source().begin.line, error.description()));
    }
}

struct Stored {
    toml::table table;
    Settings settings;
};

/// What the file holds, once a damaged one is out of the way. Throws Error if it must be neither used nor replaced.
Stored readStored(const fs::path& file, std::vector<std::string>& warnings) {
    std::error_code error;
    if (!fs::exists(file, error)) return {};
    const std::string text = formats::readFile(file);
    try {
        Stored stored{parse(text)};
        const auto version = stored.table.contains("version") ? stored.table["version"].value_exact<std::int64_t>() : 1;
        if (!version || *version < 1) throw InputError("version must be a whole number from 1");
        if (*version > kVersion) throw MachineError(fmt::format("{} is from a newer Chromalife", formats::utf8(file)));
        exchangeAll({stored.table, false}, stored.settings);
        return stored;
    } catch (const InputError& damage) {
        const fs::path aside = unusedPath(file.parent_path(), formats::utf8(file.stem()) + "-damaged", ".toml");
        const std::string what = fmt::format("{} is damaged ({})", formats::utf8(file), damage.what());
        fs::rename(file, aside, error);
        if (error) throw MachineError(fmt::format("{} and cannot be set aside: {}", what, error.message()));
        warnings.push_back(fmt::format("{}, and was set aside as {}", what, formats::utf8(aside.filename())));
        return {};
    }
}

std::string textOf(toml::table table, Settings settings) {
    table.insert_or_assign("version", kVersion);
    exchangeAll({table, true}, settings);
    std::ostringstream text;
    text << table << '\n';
    return text.str();
}

/// TOML is UTF-8 throughout, and a folder's name need not be.
bool keepsFolder(std::string_view text, const fs::path& folder) {
    try {
        return parse(text)["window"]["last_folder"].value_or(std::string()) == formats::utf8(folder);
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

Settings loadSettings(const fs::path& file, std::vector<std::string>& warnings) {
    try {
        return readStored(file, warnings).settings;
    } catch (const Error& error) {
        warnings.push_back(fmt::format("the settings were not loaded: {}", error.what()));
        return {};
    }
}

void saveSettings(const fs::path& file, const Settings& settings, std::vector<std::string>& warnings) {
    try {
        if (file.empty()) throw MachineError("there is no home folder");
        const toml::table table = readStored(file, warnings).table;
        std::string text = textOf(table, settings);
        if (!keepsFolder(text, settings.lastFolder)) {
            Settings storable = settings;
            storable.lastFolder.clear();
            text = textOf(table, storable);
        }
        std::error_code ignored;  // Writing reports a folder that could not be made.
        fs::create_directories(file.parent_path(), ignored);
        formats::writeFileAtomically(file, text);
    } catch (const Error& error) {
        warnings.push_back(fmt::format("the settings were not saved: {}", error.what()));
    }
}

}  // namespace chromalife::ui
