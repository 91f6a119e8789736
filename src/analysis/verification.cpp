#include "analysis/verification.hpp"

#include <fmt/core.h>

#include <future>

#include "core/error.hpp"
#include "platform/background.hpp"

namespace chromalife {
namespace {

/// For a further kernel that takes one generation at a time. Summing a world costs more than stepping it.
constexpr std::uint64_t kIntervalOfSingleSteps = 8;

/// It is no power of two, so it takes leaps of several lengths.
constexpr std::uint64_t kIntervalOfLeaps = 44;

struct Runner {
    World world;
    std::string kernel;
    std::uint64_t interval;  ///< Generations from one comparison to the next.
};

std::vector<Runner> makeRunners(const EngineFactory& engines, const Scene& scene, Kernels kernels) {
    std::vector<Runner> runners;
    runners.push_back({World(engines.pinned(), scene), "single steps", 1});
    if (runners.front().world.engine().leaps())
        runners.push_back({World(engines.pinned(), scene), "leaps", kIntervalOfLeaps});
    if (kernels == Kernels::SingleSteps) return runners;
    const std::string_view usual = runners.front().world.engine().kernel();
    for (const std::string_view kernel : runners.front().world.engine().kernels()) {
        World copy = runners.front().world.clone();
        copy.engine().useKernel(kernel);
        const auto stride = static_cast<std::uint64_t>(copy.engine().stride());
        if (stride > 1 || kernel != usual)
            runners.push_back({std::move(copy), std::string(kernel), stride > 1 ? stride : kIntervalOfSingleSteps});
    }
    return runners;
}

std::vector<std::string> kernelsOf(const std::vector<Runner>& runners) {
    const std::vector<std::string_view> kernels = runners.front().world.engine().kernels();
    return {kernels.begin(), kernels.end()};
}

World inReference(Scene scene) {
    scene.laws = portableLaws(scene.laws);
    return {EngineFactory(nullptr, referenceEngineType().name, {}), scene};
}

CellPair cellsIn(const Rect& area, const Runner& runner, Engine& reference) {
    return {runner.world.engine().read(area, Detail::CellsAndColours), reference.read(area, Detail::CellsAndColours),
            runner.world.customMode() == nullptr};
}

std::optional<Difference> compare(const Runner& runner, const Checksums& sums, Engine& reference,
                                  const Checksums& expected, bool thoroughly) {
    const Engine& engine = runner.world.engine();
    const bool sumsAgree =
        checksumsAgree(sums, expected, runner.world.laws()) && (!thoroughly || engine.census() == reference.census());
    if (sumsAgree && !thoroughly) return std::nullopt;
    std::optional<Difference> difference = differenceIn(cellsIn(kWholePlane, runner, reference));
    if (!difference && !sumsAgree) difference.emplace();
    if (difference) difference->kernel = runner.kernel;
    return difference;
}

/// Marks are checked like any other cells, but no command reports them.
Verdict withoutMarks(Verdict verdict, const Engine& reference) {
    if (!reference.laws().rule.hasMarks()) return verdict;
    const std::unique_ptr<Engine> plain = reference.withoutMarks();
    verdict.population = static_cast<std::uint64_t>(plain->census().population);
    verdict.checksums = plain->checksums();
    return verdict;
}

Verdict concluded(Verdict verdict, const Runner& runner, Engine& reference) {
    constexpr Range kSidesPictured{32, 256};
    constexpr int kSideOfExcerpt = 64;
    const Census census = reference.census();
    const Rect bounds = narrowed(census.bounds);
    verdict.population = static_cast<std::uint64_t>(census.population);
    const std::optional<Point> cell = verdict.difference ? verdict.difference->cell : std::nullopt;
    const int side = std::clamp(std::max(bounds.width, bounds.height) + 8, kSidesPictured.least, kSidesPictured.most);
    verdict.area = squareAround(cell.value_or(bounds.corner() + Point{bounds.width / 2, bounds.height / 2}),
                                cell ? kSideOfExcerpt : side, reference.grid());
    verdict.cells = cellsIn(verdict.area, runner, reference);
    return withoutMarks(std::move(verdict), reference);
}

void checkFault(const PlantedFault& fault, const Scene& scene, std::uint64_t last) {
    const Rect grid = scene.grid.rect();
    if (!grid.contains(fault.cell)) {
        throw InputError(fmt::format("--flip: the cell {},{} is outside the grid, which spans {},{} to {},{}",
                                     fault.cell.x, fault.cell.y, grid.left, grid.top, grid.right() - 1,
                                     grid.bottom() - 1));
    }
    if (fault.generation < scene.generation || fault.generation > last) {
        throw InputError(fmt::format("--flip: generation {} is outside the run, which covers {} to {}",
                                     fault.generation, scene.generation, last));
    }
}

}  // namespace

Verdict verify(const EngineFactory& engines, const Scene& scene, std::uint64_t generations,
               const std::optional<PlantedFault>& fault, const Progress& progress, Kernels kernels) {
    const std::uint64_t last = generationAfter(scene.generation, generations);
    if (fault) checkFault(*fault, scene, last);
    World referenceWorld = inReference(scene);
    Engine& reference = referenceWorld.engine();
    std::vector<Runner> runners = makeRunners(engines, scene, kernels);
    const std::uint64_t first = reference.generation();

    Verdict verdict{.generation = first, .kernels = kernelsOf(runners)};
    for (;; ++verdict.generation) {
        // The reference works on another thread meanwhile.
        std::shared_future<Checksums> expected = platform::inBackground([&reference, to = verdict.generation] {
            reference.step(to - reference.generation());
            return reference.checksums();
        });
        const bool atEnd = verdict.generation == last;
        for (Runner& runner : runners) {
            Engine& engine = runner.world.engine();
            const std::uint64_t behind = verdict.generation - engine.generation();
            if (behind > 0 && behind < runner.interval && !atEnd) continue;
            engine.step(behind);
            if (fault && fault->generation == verdict.generation) flipCell(engine, fault->cell);

            const Checksums sums = engine.checksums();
            verdict.checksums = expected.get();
            verdict.difference = compare(runner, sums, reference, verdict.checksums, atEnd);
            if (verdict.difference) return concluded(verdict, runner, reference);
        }
        if (atEnd) return concluded(verdict, runners.front(), reference);
        if (progress) progress(verdict.generation - first, last - first);
    }
}

Verdict verifyAtEnd(const EngineFactory& engines, const Scene& scene, std::uint64_t generations) {
    World referenceWorld = inReference(scene);
    Engine& reference = referenceWorld.engine();
    std::shared_future<std::pair<Census, Checksums>> expected = platform::inBackground([&] {
        reference.step(generations);
        return std::pair(reference.census(), reference.checksums());
    });
    std::vector<Runner> runners = makeRunners(engines, scene, Kernels::All);
    for (Runner& runner : runners) {
        Engine& engine = runner.world.engine();
        for (std::uint64_t left = generations; left > 0;) left -= engine.step(std::min(left, runner.interval));
        const std::pair found(engine.census(), engine.checksums());
        if (found == expected.get()) continue;
        Verdict traced = verify(engines, scene, generations, std::nullopt);
        if (traced.difference) return traced;
        // A fault that comes and goes is a fault all the same.
        traced.difference = compare(runner, found.second, reference, expected.get().second, true);
        return concluded(traced, runner, reference);
    }
    const auto& [census, checksums] = expected.get();
    return withoutMarks({reference.generation(), static_cast<std::uint64_t>(census.population), checksums, std::nullopt,
                         kernelsOf(runners)},
                        reference);
}

}  // namespace chromalife
