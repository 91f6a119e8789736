#include "bench/suite.hpp"

#include <fmt/core.h>

#include "bench/golly.hpp"
#include "bench/rewind.hpp"
#include "gpu/baseline.hpp"
#include "gpu/storage/storage.hpp"

namespace chromalife::bench {
namespace {

constexpr double kSecondsPerCase = 0.5;
constexpr std::uint64_t kSettledGeneration = 20'000;
constexpr std::string_view kTangledRule = "B2en3ijk4a5ae7e8/S1c2cek3-a4aciqw5aky6en7";
constexpr Size kGollySize{2048, 2048};

std::string titleOf(const ColourSettings& colour) {
    const ModeInfo& mode = infoOf(colour.mode);
    return fmt::format("{}{}", mode.name, mode.hasPersistence && !colour.persistence ? ", no persistence" : "");
}

Size halvedUntil(Size size, double mostCells) {
    while (static_cast<double>(size.area()) > mostCells && size.area() > 1) {
        (size.height >= size.width ? size.height : size.width) /= 2;
    }
    return size;
}

/// A large grid takes a baseline minutes, and tells nothing more than a small one that fills the device.
Measurement baselineFor(const Rig& rig, Scene scene) {
    const gl::Capabilities& device = rig.device->capabilities();
    const int longest = std::min(device.software ? 1024 : 4096, device.maxTextureSide);
    const Size size{std::min(scene.soup->size.width, longest), std::min(scene.soup->size.height, longest)};
    scene.grid = {Edges::Wrap, size};
    scene.soup->size = size;
    if (!scene.laws.colour.storesColour()) scene.laws.colour.mode = Mode::Monochrome;
    return measureBaseline(rig, "baseline " + titleOf(scene.laws.colour), scene);
}

class Suite {
public:
    Suite(const Rig& rig, const Report& report) : rig_(rig), report_(report) {}

    void monochrome() {
        const Measurement baseline = told(baselineFor(rig_, soupScene({4096, 4096}, Edges::Wrap)));
        const auto measure = [&](std::string name, Size size, Edges edges) {
            return measureSoup(rig_.engines, std::move(name), soupScene(size, edges), kGenerations);
        };
        Measurement round = told(measure("monochrome", {4096, 2048}, Edges::Wrap).against(baseline));
        for (const Size wanted : {Size{4096, 4096}, Size{16384, 16384}, Size{65536, 32768}}) {
            const Size size = wanted.width == 4096 ? wanted : affordable(wanted, round, {});
            if (size.area() > round.size.area())
                round = told(measure("monochrome", size, Edges::Wrap).against(baseline));
        }
        const Size odd{round.size.width - 3, round.size.height - 5};
        told(measure("odd size, wrapped", odd, Edges::Wrap).against(round));
        told(measure("odd size, dead edges", odd, Edges::Dead).against(round));
    }

    void colour() {
        for (const Mode mode : {Mode::Majority, Mode::BlendWheel}) {
            const Measurement baseline = told(baselineFor(rig_, soupScene({4096, 4096}, Edges::Wrap, {mode})));
            for (const bool persistence : {true, false}) {
                const ColourSettings settings{mode, persistence};
                // The baseline's rate is all that is known so far; the engine is taken to be five times as fast.
                const Size size = affordable({16384, 16384}, baseline, settings, 5);
                const Scene scene = soupScene(size, Edges::Wrap, settings);
                told(measureSoup(rig_.engines, titleOf(settings), scene, kGenerations).against(baseline));
                // A grid that does not fill a large GPU, where the cost of a dispatch shows.
                constexpr Size kScreenful{4096, 2048};
                if (!persistence || size.area() <= kScreenful.area()) continue;
                told(measureSoup(rig_.engines, titleOf(settings), soupScene(kScreenful, Edges::Wrap, settings),
                                 kGenerations)
                         .against(baseline));
            }
        }
    }

    void plane() {
        const int side = rig_.device->capabilities().software ? 2048 : 4096;
        const Scene scene = soupScene({side, side}, Edges::Infinite);
        told(measureSettled(rig_, told(measureSoup(rig_.engines, "plane at its start", scene, kGenerations)),
                            kSettledGeneration));
    }

    /// Each family against Conway's rule. The B/S rule is among those that compile to the most logic.
    void families() {
        const int side = rig_.device->capabilities().software ? 2048 : 8192;
        const auto measure = [&](std::string name, std::string_view rule, std::uint64_t generations) {
            Scene scene = soupScene({side, side}, Edges::Wrap);
            scene.laws.rule = parseRule(rule);
            return measureSoup(rig_.engines, std::move(name), scene, generations);
        };
        const Measurement life = told(measure("B3/S23", "B3/S23", 256));
        told(measure("B/S: B1357/S02348", "B1357/S02348", 256).against(life));
        told(measure("Generations: 345/2/4", "345/2/4", 128).against(life));
        told(measure("non-totalistic", kTangledRule, 64).against(life));
        told(measure("table as logic: WireWorld", "WireWorld", 64).against(life));
        told(measure("table as a tree: LifeSuper", "LifeSuper", 4).against(life));
        const Measurement near = told(measure("square of radius 5", "R5,C0,M1,S34..58,B34..45,NM", 16));
        told(measure("square of radius 50", "R50,C0,M1,S2900..4900,B2900..3800,NM", 16).against(near));
    }

    void fragment() {
        told(measureSoup(rig_.engines, "monochrome", soupScene({2048, 2048}, Edges::Wrap), 256));
        told(measureSoup(rig_.engines, "majority", soupScene({512, 512}, Edges::Wrap, {Mode::Majority}), 256));
    }

    void reference() {
        const EngineFactory engines(nullptr, referenceEngineType().name, {});
        told(measureSoup(engines, "CPU reference, monochrome", soupScene({1024, 1024}, Edges::Wrap), kGenerations));
        told(measureSoup(engines, "CPU reference, majority", soupScene({512, 512}, Edges::Wrap, {Mode::Majority}),
                         kGenerations));
    }

    /// Against the usual engine, which is the reference where there is no OpenGL.
    void vector() {
        const EngineFactory engines(nullptr, "vector", {});
        const EngineFactory usual = EngineFactory(rig_.device, kAutoEngine).pinned();
        for (const auto& [side, mode] : {std::pair(4096, Mode::Monochrome), std::pair(2048, Mode::BlendWheel)}) {
            const Scene scene = soupScene({side, side}, Edges::Wrap, {mode});
            const std::string title = titleOf(scene.laws.colour);
            // The reference would take minutes, and its pace hardly changes.
            const std::uint64_t generations = usual.type().onGpu ? kGenerations : kGenerations / 32;
            const Measurement baseline =
                told(measureSoup(usual, fmt::format("{}, {}", usual.type().name, title), scene, generations));
            told(measureSoup(engines, "vector, " + title, scene, kGenerations).against(baseline));
        }
    }

    void golly() {
        // On a torus bgolly slows as it goes, and 1,000 generations would take it most of the half minute.
        for (const Measurement& race : raceGolly(rig_, kGollySize, Edges::Wrap, 400)) told(race);
        for (const Measurement& race : raceGolly(rig_, kGollySize, Edges::Infinite, 1000)) told(race);
        for (const Measurement& race : raceGolly(rig_, {1024, 1024}, Edges::Wrap, 100, parseRule("WireWorld")))
            told(race);
    }

    void rewind() {
        const Mode mode = rig_.device->capabilities().software ? Mode::Monochrome : Mode::BlendWheel;
        for (const Measurement& row : measureRewind(rig_.engines, soupScene({1920, 1080}, Edges::Wrap, {mode})))
            told(row);
    }

    void frames() {
        const bool software = rig_.device->capabilities().software;
        const auto measure = [&](std::string name, const render::Camera& camera, double depthDetail = 1) {
            return measureFrames(rig_, std::move(name), {.camera = camera, .depthDetail = depthDetail});
        };
        told(measure("default window", {.viewport = {1280, 720}}));
        told(measure("a cell a pixel", {.cellSize = 1, .viewport = software ? Size{1280, 720} : Size{3840, 2160}}));

        render::Camera camera{.cellSize = 6, .viewport = software ? Size{1280, 720} : Size{1920, 1080}};
        const Measurement flat = told(measure("flat", camera));
        camera.turn = 20;
        camera.tilt = 50;
        told(measure("turned and tilted", camera).against(flat));
        camera.depth = 64;
        told(measure("depth 64", camera).against(flat));
        // The window starts with fewer rays in software, and goes on to more where there is time.
        told(measure(software ? "depth 64, 1/4 ray a pixel" : "depth 64, 4 rays a pixel", camera, software ? 0.5 : 2)
                 .against(flat));
        camera.depth = kGreatestDepth;
        told(measure("depth 256", camera).against(flat));
    }

private:
    Measurement told(const Measurement& measurement) const {
        report_(measurement);
        return measurement;
    }

    Size affordable(Size wanted, const Measurement& like, const ColourSettings& colour, double speedUp = 1) const {
        // Three copies of the world are alive at once.
        const double bytesPerCell =
            3 * (0.25 + 4 * gpu::storageNeedsOf({.colour = colour}, gpu::Stage::Fragment).colourPlanes);
        return halvedUntil(wanted,
                           std::min(speedUp * like.cellUpdatesPerSecond() * kSecondsPerCase / kGenerations,
                                    static_cast<double>(rig_.device->capabilities().memoryBudget) / bytesPerCell));
    }

    const Rig& rig_;
    const Report& report_;
};

bool usesGpu(const Rig& rig) {
    return rig.engines.type().onGpu;
}

/// They are compute shaders.
bool hasBaselines(const Rig& rig) {
    return usesGpu(rig) && rig.device->capabilities().compute;
}

}  // namespace

void runSuite(const Rig& rig, const Report& report) {
    Suite suite(rig, report);
    // The best engine is given every case, and the others would take too long over them. A specialist gets its own.
    const EngineType& engine = rig.engines.type();
    if (engine.specialist()) return engine.leaps ? raceHashLife(rig, report) : suite.vector();
    if (&engine == &engineTypes().front()) {
        suite.monochrome();
        suite.colour();
        suite.plane();
        suite.families();
    } else if (usesGpu(rig)) {
        suite.fragment();
    }
    suite.reference();
    if (usesGpu(rig)) {
        suite.golly();
        suite.rewind();
        suite.frames();
    }
    if (rig.everyEngine) {
        suite.vector();
        raceHashLife(rig, report);
    }
}

void runCase(const Rig& rig, const Scene& scene, std::uint64_t generations, const Report& report) {
    Measurement measured = measureSoup(rig.engines, titleOf(scene.laws.colour), scene, generations);
    if (hasBaselines(rig) && scene.grid.finite() && gpu::Baseline::runs(scene.laws.rule)) {
        const Measurement baseline = baselineFor(rig, scene);
        report(measured.against(baseline));
        report(baseline);
    } else {
        report(measured);
    }

    // These are defined only for plain Life from the usual soup.
    const Size size = scene.soup->size;
    const bool plain = scene.laws == Laws{.colour = {.numbers = scene.laws.colour.numbers}};
    if (!usesGpu(rig) || !plain || *scene.soup != Soup{size, kSoupDensity}) return;
    if (!scene.grid.finite()) report(measureSettled(rig, measured, kSettledGeneration));
    if (size == kGollySize) {
        for (const Measurement& race : raceGolly(rig, size, scene.grid.edges, generations)) report(race);
    }
}

}  // namespace chromalife::bench
