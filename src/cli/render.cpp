#include <cmath>

#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "export/recording.hpp"
#include "platform/file_io.hpp"
#include "platform/signals.hpp"
#include "world/view.hpp"

namespace chromalife::cli {
namespace {

constexpr Size kDefaultResolution{1280, 720};
constexpr double kDefaultCellSize = render::Camera{}.cellSize;
constexpr int kLongestDefaultSide = 4096;
constexpr double kSliceSeconds = 0.1;

std::optional<Size> sizeOfWhole(const render::Camera& camera, const Grid& grid, double cellSize) {
    const double width = std::ceil(camera.extentOf(grid.size).x * cellSize);
    const double height = std::ceil(camera.extentOf(grid.size).y * cellSize);
    if (!grid.finite() || std::max(width, height) > kLongestDefaultSide) return std::nullopt;
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

/// A preset's soup fills the picture, as it does the window, unless it has been given a size.
bool fillsPicture(const Arguments& arguments) {
    const WorldOptions& world = arguments.world;
    return arguments.preset && !arguments.hasSource() && !world.size &&
           !(world.rule && splitRuleText(*world.rule).grid);
}

Size sizeFilling(const Arguments& arguments) {
    Setup setup;
    applyValues(setup, withLookDefaults(arguments.parameters));
    render::Camera& camera = setup.picture.camera;
    camera.viewport = arguments.clip.resolution.value_or(kDefaultResolution);
    camera.hexagonal = arguments.world.rule && parseRule(splitRuleText(*arguments.world.rule).rule).hexagonal();
    return camera.cellsFilling();
}

/// A grid that the user chose is shown whole. A soup of no chosen size is seen as through the window, and a pattern
/// is fitted.
void aim(render::Camera& camera, const Arguments& arguments, const Scene& scene, std::optional<double> cellSize,
         const Rect& liveBounds) {
    camera.viewport = arguments.clip.resolution.value_or(kDefaultResolution);
    if (scene.view) {
        camera.cellSize = cellSize.value_or(camera.cellSize);
        return;
    }

    if (fillsPicture(arguments)) {
        camera.fillWith(Rect::centred(scene.soup->size));
        return;
    }
    const Size cells = scene.soup ? scene.soup->size : scene.grid.size;
    const bool unchosenSoup = scene.soup && !arguments.world.size && cells == WorldDefaults{}.soupSize;
    if (unchosenSoup && !cellSize) {
        camera.cellSize = kDefaultCellSize;
        while (!Rect::centred(cells).contains(Rect::centred(camera.cellsFilling()))) ++camera.cellSize;
        cellSize = camera.cellSize;
    } else if (const auto whole = sizeOfWhole(camera, scene.grid, cellSize.value_or(kDefaultCellSize));
               whole && !arguments.clip.resolution && (scene.soup || arguments.world.size || !arguments.world.edges)) {
        camera.viewport = *whole;
        cellSize = cellSize.value_or(kDefaultCellSize);
    }

    const Rect all{0, 0, camera.viewport.width, camera.viewport.height};
    const Size atCellSize =
        sizeOfWhole(camera, scene.grid, cellSize.value_or(0)).value_or(Size{kMaxGridSide, kMaxGridSide});
    const bool gridFits = atCellSize.width <= all.width && atCellSize.height <= all.height;
    if (scene.grid.finite() && (scene.soup || (cellSize && gridFits))) {
        // A soup fills the picture, and a turn or a tilt is no reason to stand further off.
        render::Camera level{.viewport = camera.viewport, .hexagonal = camera.hexagonal};
        level.fit(scene.grid.rect(), all, kLargestCellSize);
        camera.centre = level.centre;
        camera.cellSize = level.cellSize;
    } else {
        fitCamera(camera, scene.grid, liveBounds, all);
    }
    camera.cellSize = cellSize.value_or(camera.cellSize);
}

exporting::Plan planFor(const Arguments& arguments, const Scene& scene, exporting::Kind kind) {
    exporting::Plan plan{.path = platform::pathFromUtf8(*arguments.output),
                         .lead = arguments.generations.value_or(0),
                         .frames = arguments.clip.frames,
                         .fps = arguments.clip.fps,
                         .step = arguments.clip.step};
    plan.picture.camera.hexagonal = scene.laws.rule.hexagonal();
    if (scene.view) {
        warnAll(applyView(plan.picture, *scene.view));
        plan.intervalMs = scene.view->intervalMs;
    }
    Setup setup = Setup::showing(plan.picture);
    const Values flags = withLookDefaults(arguments.parameters);
    applyValues(setup, flags);
    plan.picture = setup.picture;
    if (flags.contains("interval")) plan.intervalMs = setup.intervalMs;
    const auto cellSize = flags.contains("cell-size") ? std::optional(plan.picture.camera.cellSize) : std::nullopt;
    render::Camera& camera = plan.picture.camera;
    const auto centre = flags.contains("centre") ? std::optional(camera.centre) : std::nullopt;
    if (kind == exporting::Kind::Ico) {
        if (arguments.clip.resolution)
            report("warning", "--resolution is ignored, as an icon holds all the usual sizes");
        const auto given = arguments.parameters.contains("cell-size") ? cellSize : std::nullopt;
        plan.aim = [given, centre](render::Camera& aimed, const Rect& bounds) {
            exporting::aimForIcon(aimed, bounds);
            aimed.centre = centre.value_or(aimed.centre);
            aimed.cellSize = given.value_or(aimed.cellSize);
        };
        return plan;
    }
    aim(camera, arguments, scene, cellSize, {});
    camera.centre = centre.value_or(camera.centre);
    if (scene.view || (scene.soup && scene.grid.finite())) return plan;
    plan.aim = [&, cellSize, centre](render::Camera& aimed, const Rect& bounds) {
        const Size frameSize = aimed.viewport;
        aim(aimed, arguments, scene, cellSize, bounds);
        aimed.viewport = frameSize;
        aimed.centre = centre.value_or(aimed.centre);
    };
    return plan;
}

}  // namespace

Exit render(const Arguments& arguments) {
    const exporting::Kind kind = exporting::kindOf(platform::pathFromUtf8(arguments.output.value_or("")));
    Setup trial;  // An unknown look is reported before any slow work.
    applyValues(trial, arguments.parameters);
    std::optional<Source> source = arguments.readSource();
    exporting::checkOutput(platform::pathFromUtf8(*arguments.output));
    Machine machine(arguments, Machine::Needs::Drawing);
    WorldOptions options = machine.worldOptions(arguments);
    if (fillsPicture(arguments)) options.size = sizeFilling(arguments);
    const Scene scene = machine.compose(std::move(source), options, Mode::BlendWheel);
    World world = openWorld(machine.engines(), scene, ProgressBar("replaying").callback());

    // From here on there is an unfinished file, which Ctrl+C must not leave behind.
    platform::catchQuitSignals();
    exporting::Recording recording(planFor(arguments, scene, kind), std::move(world),
                                   render::Renderer(*machine.device()), machine.device()->capabilities());
    try {
        for (ProgressBar bar(""); !platform::quitSignalled() && !recording.advance(kSliceSeconds);) {
            const exporting::Recording::Progress progress = recording.progress();
            bar.relabel(progress.doing);
            bar.update(progress.done, progress.total);
        }
    } catch (const MachineError&) {
        // Ctrl+C also reaches ffmpeg, whose end is then no news.
        if (!platform::quitSignalled()) throw;
    }
    if (platform::quitSignalled()) return Exit::Interrupted;
    warnAll(recording.warnings());
    return Exit::Done;
}

}  // namespace chromalife::cli
