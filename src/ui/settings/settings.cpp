#include "ui/settings/settings.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

#include "core/error.hpp"
#include "platform/file_io.hpp"
#include "ui/dialogs/files.hpp"
#include "ui/settings/settings_exchange.hpp"

namespace chromalife::ui {
namespace {

namespace fs = std::filesystem;
using namespace exchanged;

constexpr int kVersion = 1;
constexpr Range kWindowSide{1, 32768};

void exchangeLookValues(Exchange& exchange, std::string_view table, render::Look& look, const render::Look& base) {
    exchange.value(table, "trails", look.trails, base.trails, Real{});
    exchange.value(table, "trail_length", look.trailLength, base.trailLength, Real{});
    exchange.value(table, "glow", look.glow, base.glow, Real{});
    exchange.value(table, "age_shading", look.ageShading, base.ageShading, Real{});
    exchange.value(table, "shape", look.shape, base.shape, kShape);
    exchange.value(table, "gap", look.gap, base.gap, Real{});
    exchange.value(table, "eases", look.eases, base.eases, Flag{});
    exchange.value(table, "boost", look.boost, base.boost, Flag{});
    exchange.value(table, "background", look.background, base.background, kColour);
    exchange.value(table, "beyond_edge", look.beyondEdge, base.beyondEdge, kColour);
    exchange.value(table, "grid_colour", look.gridColour, base.gridColour, kColour);
    exchange.value(table, "ink", look.ink, base.ink, kInk);
}

/// Exchanges the name of the item on the catalogue that `item` was made from, and returns that one.
template <typename Item>
Item exchangeBase(Exchange& exchange, std::string_view table, std::string_view key, Item& item,
                  const Named<Item>& kind) {
    const Item& first = Catalogue<Item>::builtIn().front();
    const Item* named = kind.catalogue.find(item.name);
    Item base = named != nullptr ? *named : first;
    exchange.value(table, key, base, first, kind);
    if (item.name != base.name) item = base;
    return base;
}

void exchangePicture(Exchange& exchange, app::Preferences& chosen, const Collection& collection) {
    const auto palette =
        exchangeBase(exchange, "picture", "palette", chosen.palette, {collection.palettes, "the name of a palette"});
    exchange.value("picture", "stops", chosen.palette.stops, palette.stops, Stops{});
    const auto look = exchangeBase(exchange, "look", "name", chosen.look, {collection.looks, "the name of a look"});
    exchangeLookValues(exchange, "look", chosen.look, look);
}

void exchangeSaved(Exchange& exchange, render::Look& look) {
    exchangeLookValues(exchange, look.name, look, {});
    exchange.value(look.name, "grid_lines", look.gridLines, false, Flag{});
}

void exchangeSaved(Exchange& exchange, render::Palette& palette) {
    exchange.value(palette.name, "stops", palette.stops, {}, Stops{});
}

template <typename Item>
void readCatalogue(toml::table& root, std::string_view key, Catalogue<Item>& catalogue) {
    if (!root.contains(key)) return;
    toml::table& table = tableIn(root, key);
    Exchange exchange(table, Direction::Reading);
    for (const auto& [name, node] : table) {
        Item item{.name = std::string(name.str())};
        exchangeSaved(exchange, item);
        catalogue.restore(std::move(item));
    }
}

template <typename Item>
void writeCatalogue(toml::table& root, std::string_view key, const Catalogue<Item>& catalogue,
                    const Catalogue<Item>& before) {
    if (catalogue.saved().empty() && !root.contains(key)) return;
    toml::table& table = tableIn(root, key);
    for (const Item& old : before.saved()) {
        const Item* now = catalogue.findSaved(old.name);
        if (now == nullptr || now->name != old.name) table.erase(old.name);
    }
    Exchange exchange(table, Direction::WritingAll);
    for (Item item : catalogue.saved()) {
        const Item* old = before.findSaved(item.name);
        if (old == nullptr || *old != item || !table.contains(item.name)) exchangeSaved(exchange, item);
    }
}

void exchangePins(Exchange& exchange, ColourChoices& pinned) {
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
    exchange.optional("world", "density", chosen.soupDensity, Real{});
    exchange.value("world", "cell_size", chosen.soupCellSize, first.soupCellSize, Real{1, kLargestCellSize});
    exchange.value("world", "ambient", chosen.ambient, first.ambient, kAmbient);
    exchange.value("world", "tour", chosen.tour, first.tour, Flag{});
    exchange.value("picture", "calm", chosen.calm, first.calm, Flag{});
    exchange.value("picture", "grid_lines", chosen.gridLines, first.gridLines, Flag{});
    exchangePicture(exchange, chosen, settings.collection);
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
    const std::string text = platform::readFile(file);
    try {
        Stored stored{parse(text)};
        const auto version = stored.table.contains("version") ? stored.table["version"].value_exact<std::int64_t>() : 1;
        if (!version || *version < 1) throw InputError("version must be a whole number from 1");
        if (*version > kVersion) throw MachineError(fmt::format("{} is from a newer Chromalife", platform::utf8(file)));
        readCatalogue(stored.table, "saved_looks", stored.settings.collection.looks);
        readCatalogue(stored.table, "saved_palettes", stored.settings.collection.palettes);
        exchangeAll({stored.table, Direction::Reading}, stored.settings);
        return stored;
    } catch (const InputError& damage) {
        const fs::path aside = unusedPath(file.parent_path(), platform::utf8(file.stem()) + "-damaged", ".toml");
        const std::string what = fmt::format("{} is damaged ({})", platform::utf8(file), damage.what());
        fs::rename(file, aside, error);
        if (error) throw MachineError(fmt::format("{} and cannot be set aside: {}", what, error.message()));
        warnings.push_back(fmt::format("{}, and was set aside as {}", what, platform::utf8(aside.filename())));
        return {};
    }
}

std::string textOf(toml::table table, Settings settings, const Collection& before) {
    table.insert_or_assign("version", kVersion);
    writeCatalogue(table, "saved_looks", settings.collection.looks, before.looks);
    writeCatalogue(table, "saved_palettes", settings.collection.palettes, before.palettes);
    exchangeAll({table, Direction::Writing}, settings);
    std::ostringstream text;
    text << table << '\n';
    return text.str();
}

/// TOML is UTF-8 throughout, and a folder's name need not be.
bool keepsFolder(std::string_view text, const fs::path& folder) {
    try {
        return parse(text)["window"]["last_folder"].value_or(std::string()) == platform::utf8(folder);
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

void saveSettings(const fs::path& file, const Settings& settings, std::vector<std::string>& warnings,
                  const Collection& before) {
    try {
        if (file.empty()) throw MachineError("there is no home folder");
        const toml::table table = readStored(file, warnings).table;
        std::string text = textOf(table, settings, before);
        if (!keepsFolder(text, settings.lastFolder)) {
            Settings storable = settings;
            storable.lastFolder.clear();
            text = textOf(table, storable, before);
        }
        std::error_code ignored;  // Writing reports a folder that could not be made.
        fs::create_directories(file.parent_path(), ignored);
        platform::writeFileAtomically(file, text);
    } catch (const Error& error) {
        warnings.push_back(fmt::format("the settings were not saved: {}", error.what()));
    }
}

}  // namespace chromalife::ui
