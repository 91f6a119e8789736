#include "app/show/show_reader.hpp"

#include <fmt/core.h>

#include <numeric>

#include "app/actions.hpp"
#include "app/show/cue_reader.hpp"
#include "app/show/table_reader.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"

namespace chromalife::app {
namespace {

constexpr std::uint64_t kShowVersion = 1;
constexpr std::size_t kLongestShowDescription = 400;

std::string drivenNumberIn(const toml::node& node) {
    std::string given = textIn(node);
    if (given.find('.') != std::string::npos) return given;  // A slider, of a mode that may be yet to come.
    const Parameter* row = findParameter(usualKey(given));
    if (row == nullptr)
        throw InputError(fmt::format("there is no parameter {}; see 'chromalife list parameters'", inQuotes(given)));
    if (!canBeDriven(*row))
        throw InputError(fmt::format("{} cannot be driven: only a number of a running world can", row->name));
    return std::string(row->name);
}

void readDriveKey(Drive& drive, const std::string& key, const toml::node& node) {
    constexpr double kLargestAmount = 1e7;
    if (key == "signal") {
        drive.signal = lowerCase(textIn(node));
        if (std::ranges::count(kSignals, drive.signal, &SignalInfo::name) == 0)
            throw InputError(fmt::format("{} is not one of level, bass, middle, treble, beat", inQuotes(drive.signal)));
    } else if (key == "parameter") {
        drive.parameter = drivenNumberIn(node);
    } else if (key == "action") {
        drive.action = usualKey(textIn(node));
        if (findSessionAction(drive.action) == nullptr) {
            throw InputError(
                fmt::format("{} is not an action on the world, the camera or the show, and a sound can fire no other",
                            inQuotes(drive.action)));
        }
    } else if (key == "amount") {
        drive.amount = drive.action.empty() ? numberIn(node, -kLargestAmount, kLargestAmount) : numberIn(node, 0, 1);
    } else {
        throw InputError("a drive has a signal, a parameter or an action, and an amount");
    }
    if (!drive.action.empty() && !drive.parameter.empty())
        throw InputError("a drive has a parameter or an action, and not both");
}

Drive readDrive(const toml::table& table) {
    Drive drive{.signal = ""};
    bool hasAmount = false;
    readKeys(table, "action", [&](const std::string& key, const toml::node& node) {
        readDriveKey(drive, key, node);
        hasAmount = hasAmount || key == "amount";
    });
    if (drive.action.empty() && drive.parameter.empty())
        refuseKey(lineOf(table), "drive", "it needs a parameter or an action");
    if (drive.signal.empty()) drive.signal = drive.action.empty() ? "level" : "beat";
    if (!hasAmount) drive.amount = usualAmount(drive);
    return drive;
}

std::vector<const toml::table*> tablesIn(const toml::node& node, std::string_view key, std::size_t most) {
    const toml::array* list = node.as_array();
    if (list == nullptr || !(list->empty() || list->is_array_of_tables()))
        throw InputError(fmt::format("each must start with a line [[{}]]", key));
    if (list->size() > most) throw InputError(fmt::format("a show has at most {} of them", withCommas(most)));
    std::vector<const toml::table*> tables;
    for (const toml::node& element : *list) tables.push_back(element.as_table());
    return tables;
}

void readShowKey(Show& show, const std::string& key, const toml::node& node) {
    if (key == "version") {
        if (countIn(node) != kShowVersion) throw InputError("this release reads only version 1");
    } else if (key == "description") {
        show.description = formats::cleanText(textIn(node), kLongestShowDescription);
    } else if (key == "repeat") {
        show.repeat = flagIn(node);
    } else if (key == "shuffle") {
        show.shuffle = flagIn(node);
    } else if (key == "resolution") {
        show.resolution = sizeIn(node);
    } else if (key == "titles") {
        show.titles = flagIn(node);
    } else if (key == "inherit") {
        show.inherits = flagIn(node);
    } else if (key == "skip-dull") {
        show.skipsDull = flagIn(node);
    } else if (key == "seed") {
        show.seed = textIn(node) == "fresh" ? std::nullopt : std::optional(countIn(node));
    } else {
        throw InputError("a show has no such key; those of a cue stand below a line [[cue]]");
    }
}

}  // namespace

double Show::seconds() const {
    return std::accumulate(cues.begin(), cues.end(), 0.0, [](double sum, const Cue& cue) { return sum + cue.seconds; });
}

Show parseShow(std::string_view bytes, const std::filesystem::path& folder, const PresetLibrary& presets) {
    const toml::table root = parseToml(bytes, kLongestShow);
    Show show;
    std::vector<const toml::table*> cues;
    std::vector<const toml::table*> drives;
    readKeys(root, "version", [&](const std::string& key, const toml::node& node) {
        if (key == "cue") {
            cues = tablesIn(node, key, Show::kMostCues);
        } else if (key == "drive") {
            drives = tablesIn(node, key, Show::kMostDrives);
        } else {
            readShowKey(show, key, node);
        }
    });
    for (const toml::table* table : cues) {
        Cue& cue = show.cues.emplace_back(readCue(*table, folder, presets));
        if (!cue.resolution) cue.resolution = show.resolution;
        if (show.titles && cue.title.empty()) cue.title = cue.label;
    }
    for (const toml::table* table : drives) show.drives.push_back(readDrive(*table));
    return show;
}

}  // namespace chromalife::app
