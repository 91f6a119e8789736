#include "bench/measurement.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "gpu/baseline.hpp"
#include "world/making/opening.hpp"
#include "world/time/pace.hpp"

namespace chromalife::bench {
namespace {

/// Shorter runs are at times several times slower for no known cause, so they are added up to this length.
constexpr double kShortestSample = 0.1;
/// Further samples, for a median of three, are taken only if one is quicker than this.
constexpr double kLongestRepeatedSample = 0.5;

double stepTimed(Engine& engine, std::uint64_t generations) {
    engine.finish();
    return secondsFor([&] {
        engine.step(generations);
        engine.finish();
    });
}

/// `run` does the work once and returns the seconds that count.
double typicalSeconds(const std::function<double()>& run) {
    std::vector<double> samples;
    while (samples.size() < 3 && (samples.empty() || samples.front() < kLongestRepeatedSample)) {
        int runs = 0;
        double total = 0;
        for (; total < kShortestSample; ++runs) total += run();
        samples.push_back(total / runs);
    }
    std::sort(samples.begin(), samples.end());
    return samples[samples.size() / 2];
}

/// Compiles every kernel that so many generations will use.
void warmUp(const Engine& start) {
    const std::unique_ptr<Engine> copy = start.clone();
    copy->step(static_cast<std::uint64_t>(copy->stride()) + 1);
    copy->finish();
}

/// Steps with another kernel than the one that was timed, or else by single generations. Nothing if there is no other
/// way.
std::optional<Checksums> secondOpinion(Engine& engine, std::uint64_t generations) {
    const std::vector<std::string_view> kernels = engine.kernels();
    if (kernels.size() > 1) {
        engine.useKernel(kernels[engine.kernel() == kernels.front() ? 1 : 0]);
        engine.step(generations);
    } else if (engine.stride() > 1) {
        for (std::uint64_t done = 0; done < generations; ++done) engine.step(1);
    } else {
        return std::nullopt;
    }
    return engine.checksums();
}

/// Repeats `work`, doubling its count, until a run lasts long enough to trust.
void measureSteadily(Measurement& result, double seconds, const std::function<void(std::uint64_t)>& work) {
    work(1);
    for (std::uint64_t count = 1; result.seconds < seconds / 2; count *= 2) {
        result.generations = count;
        result.seconds = secondsFor([&] { work(count); });
    }
}

}  // namespace

Scene soupScene(Size size, Edges edges, const ColourSettings& colour) {
    return {.grid = {edges, edges == Edges::Infinite ? Size{} : size},
            .laws = {.colour = colour},
            .soup = Soup{size, kSoupDensity}};
}

double secondsFor(const std::function<void()>& work) {
    const double start = secondsNow();
    work();
    return std::max(secondsNow() - start, 1e-9);
}

Measurement measureSoup(const EngineFactory& engines, std::string name, const Scene& scene, std::uint64_t generations) {
    World world(engines, scene);
    Engine& start = world.engine();
    engines.tune(start);
    warmUp(start);

    Measurement result{std::move(name), scene.soup->size, scene.grid.edges, generations};
    std::unique_ptr<Engine> timed;
    result.seconds = typicalSeconds([&] {
        timed.reset();
        timed = start.clone();
        return stepTimed(*timed, generations);
    });
    result.kernel = start.kernel();
    if (const auto expected = secondOpinion(start, generations)) result.confirmed = timed->checksums() == *expected;
    return result;
}

Measurement measureBaseline(const Rig& rig, std::string name, const Scene& scene) {
    // It starts where the soup has cooled, since in colour its first generations are the dearest.
    World world(rig.engines, scene);
    world.engine().step(200);
    const Detail detail = storedDetail(scene.laws);
    gpu::Baseline baseline(*rig.device, scene.grid.size, scene.laws, world.scene(detail).cells);
    Measurement result{.name = std::move(name), .size = scene.grid.size, .kernel = "thread a cell"};
    measureSteadily(result, 0.4, [&](std::uint64_t generations) {
        baseline.step(generations);
        glFinish();
    });
    return result;
}

Measurement measureSettled(const Rig& rig, const Measurement& atStart, std::uint64_t generation) {
    World world(rig.engines, soupScene(atStart.size, Edges::Infinite));
    stepWithProgress(rig.engines, world, generation);
    Measurement result{fmt::format("plane at generation {}", withCommas(generation)), atStart.size, Edges::Infinite,
                       atStart.generations};
    result.kernel = atStart.kernel;
    result.seconds = typicalSeconds([&] { return stepTimed(*world.engine().clone(), result.generations); });
    return result.against(atStart);
}

Measurement measureFrames(const Rig& rig, std::string name, const render::Picture& picture) {
    const Size pixels = picture.camera.viewport;
    World world(rig.engines, soupScene(picture.camera.cellsFilling(), Edges::Wrap, {Mode::BlendWheel}));
    world.engine().step(100);
    render::Renderer renderer(*rig.device);
    for (int layer = 0; layer < picture.camera.depth; ++layer, world.engine().step(1))
        renderer.observe(world.subject(), picture);
    const gl::Texture target = gl::Texture::flat(gl::kRgba8, pixels);
    gl::Framebuffer framebuffer;
    framebuffer.drawTo({&target});

    Measurement result{
        .name = std::move(name), .size = pixels, .kernel = picture.look.name, .unit = Measurement::Unit::Frames};
    measureSteadily(result, 0.8, [&](std::uint64_t frames) {
        for (std::uint64_t done = 0; done < frames; ++done) {
            world.engine().step(1);
            renderer.draw(world.subject(), picture, framebuffer.id());
            glFinish();
        }
    });
    return result;
}

}  // namespace chromalife::bench
