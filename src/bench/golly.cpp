#include "bench/golly.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "formats/write.hpp"
#include "platform/child_process.hpp"
#include "platform/file_io.hpp"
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

    std::string file(const char* name) const { return platform::utf8(path_ / name); }

private:
    fs::path path_;
};

/// bgolly writes no position, so only the shape can be compared.
CellMap shapeIn(const std::string& file) {
    const CellMap cells = std::get<Pattern>(readSourceFile(platform::pathFromUtf8(file)).document.content).cells;
    return cells.moved(-cells.bounds().corner());
}

}  // namespace

std::vector<Measurement> raceGolly(const Rig& rig, Size size, Edges edges, std::uint64_t generations) {
    if (!platform::runQuietly({"bgolly"})) return {};
    const TemporaryFolder folder;
    const std::string soup = folder.file("soup.rle");
    const Scene scene = World(rig.engines, soupScene(size, edges)).scene(Detail::Cells);
    platform::writeFileAtomically(platform::pathFromUtf8(soup), formats::writeDocument(scene, {formats::Format::Rle}));

    const auto timeProcess = [&](std::string name, std::string kernel, const std::vector<std::string>& command) {
        const auto run = [&] {
            if (platform::runQuietly(command) != 0) throw MachineError(fmt::format("{} failed", command.front()));
        };
        return Measurement{std::move(name), size, edges, generations, secondsFor(run), std::move(kernel)};
    };
    const std::string count = std::to_string(generations);
    const std::string theirs = folder.file("golly.rle");
    const std::string ours = folder.file("ours.rle");
    const std::vector<std::string> ourCommand{rig.programPath, "run", soup, "-g", count, "-o", ours};
    const std::string_view where = edges == Edges::Infinite ? "plane" : "torus";

    const Measurement golly = timeProcess(fmt::format("bgolly, {}", where), "QuickLife",
                                          {"bgolly", "-q", "-q", "-m", count, "-o", theirs, soup});
    platform::runQuietly(ourCommand);  // Fills the driver's shader cache, as any earlier use would have.
    Measurement run =
        timeProcess(fmt::format("whole run, {}", where), std::string(rig.engines.type().name), ourCommand);
    run.confirmed = shapeIn(ours) == shapeIn(theirs);
    return {golly, run.against(golly)};
}

}  // namespace chromalife::bench
