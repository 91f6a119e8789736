// Slices of time, and the choice of kernels.
#include <set>

#include "analysis/driver_checks.hpp"
#include "analysis/verification.hpp"
#include "core/messages.hpp"
#include "core/rules/named_rules.hpp"
#include "engines/on_gpu.hpp"
#include "reference/reference_engine.hpp"
#include "support/gl_test.hpp"
#include "support/process.hpp"
#include "world/time/step_budget.hpp"

namespace chromalife::testing {
namespace {

/// Holds no cells, and only counts its generations.
class EmptyEngine : public Engine {
public:
    EmptyEngine() : Engine({}, {}, 0) {}

    std::size_t memoryBytes() const override { return 0; }
    void setLaws(const Laws& /*laws*/) override {}
    void paint(const Rect& /*span*/) override {}
    void paintRegions(const Soup& /*soup*/) override {}
    void put(const CellMap& /*cells*/) override {}
    void erase(const CellMap& /*cells*/) override {}
    Census census() const override { return {}; }
    Checksums checksums() const override { return {}; }
    CellMap read(const Rect& /*area*/, Detail /*detail*/) const override { return {}; }

private:
    void sowCells(const Soup& /*soup*/) override {}
    void loadCells(const CellMap& /*cells*/) override {}
    std::uint64_t advance(std::uint64_t generations, double /*seconds*/) override {
        generation_ += generations;
        return generations;
    }
};

/// Its generations cost a millisecond each, which it tells only when asked to catch up.
class SlowGpu final : public EmptyEngine {
public:
    void catchUp() {
        *caughtUp_ = true;
        caughtUp_ = std::make_shared<bool>();
    }
    bool readyToStep(int /*generations*/) override { return compiled; }
    Pending<double> timed(const std::function<void()>& work) const override {
        const std::uint64_t start = generation_;
        work();
        return {[done = caughtUp_](double /*seconds*/) { return *done; },
                [this, done = caughtUp_, count = generation_ - start] {
                    waits += *done ? 0 : 1;
                    return 0.001 * static_cast<double>(count);
                }};
    }
    std::unique_ptr<Engine> clone() const override { return nullptr; }
    std::string_view kernel() const override { return ""; }

    bool compiled = true;
    mutable int waits = 0;

private:
    std::shared_ptr<bool> caughtUp_ = std::make_shared<bool>();
};

/// Its second kernel takes half the time of its first. Under a growing load, each sample takes longer than the last.
template <bool UnderGrowingLoad>
class TwoKernels final : public EmptyEngine {
public:
    static std::unique_ptr<Engine> make(gl::Device* /*device*/, const Grid& /*grid*/, const Laws& /*laws*/,
                                        std::uint64_t /*generation*/) {
        return std::make_unique<TwoKernels>();
    }

    std::unique_ptr<Engine> clone() const override { return std::make_unique<TwoKernels>(*this); }
    std::vector<std::string_view> kernels() const override { return {"usual", "quick"}; }
    std::string_view kernel() const override { return quick_ ? "quick" : "usual"; }
    bool needsTrial() const override { return true; }
    void useKernel(std::string_view name) override { quick_ = name == "quick"; }
    Pending<double> timed(const std::function<void()>& /*work*/) const override {
        if (UnderGrowingLoad) slowdown_ *= 1.2;
        return slowdown_ * (quick_ ? 1 : 2);
    }

private:
    bool quick_ = false;
    mutable double slowdown_ = 1;
};

TEST(StepBudget, AFramesSlicesGrowToFitItsTimeWithoutAWait) {
    SlowGpu gpu;
    StepBudget budget;
    std::vector<std::uint64_t> slices;
    for (int frame = 0; frame < 6; ++frame) {
        const StepBudget::Slice slice = budget.step(gpu, 1000, 0.0505, StepBudget::Waits::No);
        EXPECT_EQ(slice.mayGoOn, frame >= 3) << "only once the cost of such a slice is known";
        slices.push_back(slice.generations);
        gpu.catchUp();
    }
    EXPECT_EQ(slices, (std::vector<std::uint64_t>{1, 5, 21, 50, 50, 50}));
    EXPECT_EQ(gpu.waits, 0);
}

TEST(StepBudget, AFrameDoesNotWaitForAShaderButACommandDoes) {
    SlowGpu gpu;
    gpu.compiled = false;
    StepBudget budget;
    EXPECT_EQ(budget.step(gpu, 10, 1, StepBudget::Waits::No).generations, 0U);
    EXPECT_EQ(budget.step(gpu, 10, 1).generations, 1U);
}

TEST(StepBudget, ALongRunKeepsOneSliceQueuedBehindTheOneThatItWaitsFor) {
    SlowGpu gpu;
    StepBudget budget;
    for (int slice = 0; slice < 10; ++slice) budget.step(gpu, 1000, 0.1);
    EXPECT_EQ(gpu.waits, 8);
}

TEST(Trial, ALoadThatSlowsMostSamplesDoesNotPickTheWinner) {
    // The second is truly the quicker, but a load spoilt the first's best samples less.
    const KernelTrial::Outcome quicker = KernelTrial::judge({{10, 25, 10.2, 19, 10.1}, {8, 8.1, 20, 16, 8.2}});
    EXPECT_EQ(quicker.winner, 1U);
    EXPECT_TRUE(quicker.steady);

    // The second had the one quiet moment, and lost every other round.
    const KernelTrial::Outcome lucky = KernelTrial::judge({{20, 20, 21, 20, 20}, {26, 13, 27, 26, 26}});
    EXPECT_EQ(lucky.winner, 0U);
    EXPECT_FALSE(lucky.steady);
}

TEST(Trial, TheUsualKernelStaysUnlessAnotherIsClearlyQuicker) {
    EXPECT_EQ(KernelTrial::judge({{10, 10, 10}, {9.8, 9.8, 9.8}}).winner, 0U);
    EXPECT_EQ(KernelTrial::judge({{10, 10, 10}, {7, 7, 7}, {9, 9, 9}}).winner, 1U);
}

using Tuning = ComputeTest;

TEST_F(Tuning, AWinnerOnRecordIsUsedAndADamagedRecordIsHarmless) {
    const ScratchFolder folder;
    const std::string file = folder.write("kernels.txt", "\xff\tdamaged\n\n\t\t");
    const Grid grid{Edges::Wrap, {128, 64}};
    const Laws laws{Rule{}, {Mode::Majority}};
    const EngineFactory engines(&device(), "auto", file);
    const auto engine = engines.make(engines.type(), grid, laws, 0);
    const std::vector<std::string_view> kernels = engine->kernels();
    ASSERT_NE(engines.startTrial(*engine), nullptr);
    engines.tune(*engine);
    EXPECT_EQ(engines.startTrial(*engine), nullptr) << "steady or not, its winner holds for this run";

    const gl::Capabilities& gpu = device().capabilities();
    folder.write("kernels.txt", gpu.renderer + ", " + gpu.version + ", colour, size class 7, among " +
                                    std::string(kernels[0]) + " " + std::string(kernels[1]) + "\t" +
                                    std::string(kernels[1]) + "\n");
    const EngineFactory later(&device(), "auto", file);
    EXPECT_EQ(later.make(later.type(), grid, laws, 0)->kernel(), kernels[1]);
    EXPECT_EQ(later.startTrial(*engine), nullptr);
}

TEST_F(Tuning, AWinnerIsPutOnRecordOnlyIfItsTimingsWereSteady) {
    poseAs(device(), "AMD");  // So the trial goes by what the engine says that it took.
    const ScratchFolder folder;
    const EngineFactory engines(&device(), "auto", folder.pathOf("new folder/kernels.txt"));
    TwoKernels<false> engine;
    const auto tuneOn = [&](decltype(EngineType::make) make) {
        KernelTrial trial({.make = make}, device(), {Edges::Wrap, {64, 64}}, {});
        while (!trial.advance(true)) continue;
        engines.finishTrial(trial, engine);
    };

    tuneOn(TwoKernels<true>::make);
    EXPECT_EQ(engine.kernel(), "quick");
    EXPECT_EQ(folder.read("new folder/kernels.txt"), "");
    tuneOn(TwoKernels<false>::make);
    EXPECT_TRUE(mentions(folder.read("new folder/kernels.txt"), "among usual quick\tquick\n"));
}

TEST(TuningCacheDeathTest, LiesInTheUsersCacheFolder) {
    const auto exitsWithZeroIfSo = [] {
        setenv("XDG_CACHE_HOME", "/cache", 1);
        std::_Exit(usualTuningFile() == "/cache/chromalife/kernels.txt" ? 0 : 1);
    };
    EXPECT_EXIT(exitsWithZeroIfSo(), ::testing::ExitedWithCode(0), "");  // A child, so that the variable is its alone.
}

TEST(TuningCache, KeepsOnDiskOnlyWhatIsForGood) {
    const ScratchFolder folder;
    TuningCache cache(folder.pathOf("kernels.txt"));
    cache.store("noisy", "a", TuningCache::Keep::ForThisRun);
    cache.store("quiet", "b", TuningCache::Keep::ForGood);
    EXPECT_EQ(cache.find("noisy"), "a");
    EXPECT_EQ(folder.read("kernels.txt"), "quiet\tb\n");
}

std::set<std::string_view> kernelsOf(gl::Device& device, const Scene& scene) {
    const std::vector<std::string_view> kernels = computeEngine(device, scene.grid, scene.laws)->kernels();
    return {kernels.begin(), kernels.end()};
}

TEST_F(Tuning, NoGpuIsOfferedTheKernelsThatSpillOnIt) {
    const Scene life{.grid = {Edges::Wrap, {64, 64}}};
    using Names = std::set<std::string_view>;
    poseAs(device(), "Intel");
    EXPECT_EQ(kernelsOf(device(), life), (Names{"stream-1x32", "stream-2x64"}));
    EXPECT_EQ(kernelsOf(device(), {}), Names{"plane-3"});
    for (const char* vendor : {"AMD", "NVIDIA Corporation"}) {
        poseAs(device(), vendor);
        EXPECT_FALSE(kernelsOf(device(), life).contains("stream-8x128")) << vendor;
    }
}

TEST_F(Tuning, TheDriverChecksMeetEveryKernelThatANamedRuleIsOffered) {
    for (const char* vendor : {"Intel", "AMD", "NVIDIA"}) {
        poseAs(device(), vendor);
        std::set<std::string_view> checked;
        for (const DriverCheck& check : driverChecks(engineTypes().front()))
            checked.merge(kernelsOf(device(), check.scene()));
        for (const NamedRule& rule : namedRules()) {
            for (const Grid& grid : {Grid{}, Grid{Edges::Wrap, {64, 64}}}) {
                for (const std::string_view kernel : kernelsOf(device(), {.grid = grid, .laws = {rule.rule()}})) {
                    // The plane's kernel is one shader, whose length of pipeline the rule decides.
                    EXPECT_TRUE(checked.contains(kernel) || kernel.starts_with("plane-"))
                        << vendor << ", " << rule.name << ", " << kernel;
                }
            }
        }
    }
}

TEST(DriverChecks, AllStayAlive) {
    for (const DriverCheck& check : driverChecks(engineTypes().front())) {
        const Scene scene = check.scene();
        const auto engine = reference::makeEngine(scene.grid, scene.laws);
        engine->sow(
            {{std::min(scene.soup->size.width, 200), std::min(scene.soup->size.height, 150)}, scene.soup->density});
        engine->step(check.generations);
        EXPECT_GT(engine->census().population, 100U) << check.name;
    }
}

}  // namespace
}  // namespace chromalife::testing
