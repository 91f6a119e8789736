#include "bench/golly.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "formats/write.hpp"
#include "library/library.hpp"
#include "platform/child_process.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"
#include "world/making/rolling.hpp"
#include "world/making/source.hpp"
#include "world/world.hpp"

namespace chromalife::bench {
namespace {

namespace fs = std::filesystem;

class TemporaryFolder {
public:
    TemporaryFolder() : path_(fs::temp_directory_path() / fmt::format("chromalife-bench-{}", freshSeed())) {
        if (!fs::create_directory(path_)) throw MachineError("cannot make the folder " + platform::utf8(path_));
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    std::string file(std::string_view name) const { return platform::utf8(path_ / name); }

private:
    fs::path path_;
};

Pattern patternIn(const std::string& file) {
    return std::get<Pattern>(readSourceFile(platform::pathFromUtf8(file)).document.content);
}

/// bgolly writes no position in an RLE, so only the shape can be compared.
CellMap shapeIn(const std::string& file) {
    const CellMap cells = patternIn(file).cells;
    return cells.moved(-cells.bounds().corner());
}

Quadtree treeIn(const std::string& file) {
    const Pattern pattern = patternIn(file);
    return pattern.tree ? *pattern.tree : Quadtree(pattern.cells);
}

double secondsOfProcess(const std::vector<std::string>& command) {
    return secondsFor([&] {
        if (platform::runQuietly(command) != 0) throw MachineError(fmt::format("{} failed", command.front()));
    });
}

struct Leap {
    std::string_view pattern;  ///< A file among Golly's patterns for HashLife, or else one of our library.
    int power;                 ///< Of two: the generations.
};
constexpr auto kLeaps = std::to_array<Leap>({{"gosper-gun", 40},
                                             {"acorn", 50},
                                             {"metapixel-galaxy.mc.gz", 20},
                                             {"metapixel-p216-gun.mc.gz", 20},
                                             {"catacryst.mc", 24},
                                             {"metacatacryst.mc", 32},
                                             {"gotts-dots.mc", 40}});
constexpr std::string_view kLargestFile = "metapixel-p216-gun.mc.gz";

/// Nothing if that file of Golly's is not installed.
std::optional<std::string> fileOf(std::string_view pattern, const TemporaryFolder& folder) {
    if (const library::Entry* entry = library::find(pattern)) {
        platform::writeFileAtomically(
            platform::pathFromUtf8(folder.file("start.mc")),
            formats::writeDocument({.cells = entry->pattern.cells}, {formats::Format::Macrocell}));
        return folder.file("start.mc");
    }
    for (const fs::path& patterns : platform::gollyFolders("Patterns")) {
        const fs::path file = patterns / "HashLife" / pattern;
        std::error_code ignored;
        if (fs::exists(file, ignored)) return platform::utf8(file);
    }
    return std::nullopt;
}

Measurement timeCommand(std::string name, const std::string& file, std::uint64_t generations, std::string kernel,
                        const std::vector<std::string>& command) {
    return {std::move(name),           narrowed(treeIn(file).bounds()).size(),
            Edges::Infinite,           generations,
            secondsOfProcess(command), std::move(kernel),
            Measurement::Unit::Command};
}

}  // namespace

std::vector<Measurement> raceGolly(const Rig& rig, Size size, Edges edges, std::uint64_t generations,
                                   const Rule& rule) {
    if (!platform::runQuietly({"bgolly"})) return {};
    const TemporaryFolder folder;
    const std::string soup = folder.file("soup.rle");
    Scene recipe = soupScene(size, edges);
    recipe.laws.rule = rule;
    const Scene scene = World(rig.engines, recipe).scene(Detail::Cells);
    const RuleTable* table = rule.table();
    if (table != nullptr)
        platform::writeFileAtomically(platform::pathFromUtf8(folder.file(table->name + ".rule")), table->text);
    platform::writeFileAtomically(platform::pathFromUtf8(soup), formats::writeDocument(scene, {formats::Format::Rle}));

    const auto timeProcess = [&](std::string name, std::string kernel, const std::vector<std::string>& command) {
        return Measurement{std::move(name), size, edges, generations, secondsOfProcess(command), std::move(kernel)};
    };
    const std::string count = std::to_string(generations);
    const std::string theirs = folder.file("golly.rle");
    const std::string ours = folder.file("ours.rle");
    const std::vector<std::string> ourCommand{
        rig.programPath, "run", soup, "-g", count, "-o", ours, "--engine", std::string(rig.engines.type().name)};
    const std::string where = table != nullptr ? table->name : edges == Edges::Infinite ? "plane" : "torus";
    const std::string algorithm = table != nullptr ? "RuleLoader" : "QuickLife";

    const Measurement golly =
        timeProcess(fmt::format("bgolly, {}", where), algorithm,
                    {"bgolly", "-a", algorithm, "-s", folder.file(""), "-q", "-q", "-m", count, "-o", theirs, soup});
    platform::runQuietly(ourCommand);  // Fills the driver's shader cache, as any earlier use would have.
    Measurement run =
        timeProcess(fmt::format("whole run, {}", where), std::string(rig.engines.type().name), ourCommand);
    run.confirmed = shapeIn(ours) == shapeIn(theirs);
    return {golly, run.against(golly)};
}

void raceHashLife(const Rig& rig, const Report& report) {
    const bool hasGolly = platform::runQuietly({"bgolly"}).has_value();
    const TemporaryFolder folder;
    const std::string theirs = folder.file("golly.mc");
    const std::string ours = folder.file("ours.mc");
    for (const auto& [pattern, power] : kLeaps) {
        const std::optional<std::string> file = fileOf(pattern, folder);
        if (!file) continue;
        const std::string name(pattern.substr(0, pattern.find('.')));
        const std::uint64_t generations = std::uint64_t{1} << power;
        const std::string count = std::to_string(generations);
        Measurement run =
            timeCommand(name, *file, generations, "auto", {rig.programPath, "run", *file, "-g", count, "-o", ours});
        if (hasGolly) {
            // In one step, which is quicker than its doubling ones.
            const Measurement golly =
                timeCommand("bgolly, " + name, *file, generations, "HashLife",
                            {"bgolly", "-a", "HashLife", "-q", "-q", "-m", count, "-i", count, "-o", theirs, *file});
            report(golly);
            run.against(golly).confirmed = treeIn(ours) == treeIn(theirs);
        }
        report(run);
    }

    const std::optional<std::string> largest = fileOf(kLargestFile, folder);
    if (!largest || rig.device == nullptr) return;
    const std::vector<std::string> render{rig.programPath, "render", *largest, "-o", folder.file("first.png")};
    platform::runQuietly(render);  // For the shader cache, as above.
    report(timeCommand("picture of metapixel-p216-gun", *largest, 0, "auto", render));
}

}  // namespace chromalife::bench
