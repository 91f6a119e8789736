#include "cli/world_clip.hpp"

#include <cmath>

#include "cli/terminal.hpp"
#include "export/world_film.hpp"
#include "world/view.hpp"

namespace chromalife::cli {
namespace {

constexpr double kDefaultCellSize = render::Camera{}.cellSize;
constexpr int kLongestDefaultSide = 4096;

std::optional<Size> sizeOfWhole(const render::Camera& camera, const Grid& grid, double cellSize) {
    const double width = std::ceil(camera.extentOf(grid.rect()).x * cellSize);
    const double height = std::ceil(camera.extentOf(grid.rect()).y * cellSize);
    if (!grid.finite() || std::max(width, height) > kLongestDefaultSide) return std::nullopt;
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

/// Unless it has been given a size, a preset's soup fills the picture, as it does the window. So does a soup under a
/// moving camera, all the way.
bool fillsPicture(const Arguments& arguments) {
    const WorldOptions& world = arguments.world;
    return (arguments.preset || arguments.clip.glide.movesCamera()) && !arguments.hasSource() && !world.size &&
           !world.hasGridSuffix();
}

Size sizeFilling(const Arguments& arguments) {
    Setup setup;
    applyValues(setup, withLookDefaults(arguments.parameters));
    render::Camera& camera = setup.picture.camera;
    camera.viewport = arguments.clip.resolution.value_or(kDefaultResolution);
    camera.hexagonal = arguments.world.findRule().hexagonal();
    const Glide& glide = arguments.clip.glide;
    if (!glide.movesCamera()) return camera.cellsFilling();

    // A grid that wraps shows its copies wherever the camera goes, as long as it is no smaller than a level view.
    constexpr int kViews = 256;
    const bool wraps = arguments.world.edges.value_or(Edges::Wrap) == Edges::Wrap;
    Size size;
    for (int index = 0; index <= kViews; ++index) {
        render::Camera view = glide.at(setup, 1.0 * index / kViews).picture.camera;
        view.tilt = 0;  // No grid would reach the horizon.
        const Rect seen = view.visibleCells().grown(1);
        const Size needed = wraps ? view.cellsFilling()
                                  : Size{2 * std::min(std::max(-seen.left, seen.right()), kMaxGridSide / 2),
                                         2 * std::min(std::max(-seen.top, seen.bottom()), kMaxGridSide / 2)};
        size = {std::max(size.width, needed.width), std::max(size.height, needed.height)};
    }
    return size;
}

/// A grid that the user chose is shown whole. A soup of no chosen size is seen as through the window, and a pattern
/// is fitted.
void aim(render::Camera& camera, const Arguments& arguments, const Scene& scene, std::optional<double> cellSize,
         const WideRect& liveBounds) {
    camera.viewport = arguments.clip.resolution.value_or(kDefaultResolution);
    if (scene.view) {
        camera.cellSize = cellSize.value_or(camera.cellSize);
        return;
    }

    if (fillsPicture(arguments)) {
        if (!arguments.clip.glide.movesCamera()) camera.fillWith(Rect::centred(scene.soup->size));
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

exporting::Plan planFor(const Arguments& arguments, const Composition& composition, exporting::Kind kind) {
    const Scene& scene = composition.scene;
    exporting::Plan plan{.glide = arguments.clip.glide,
                         .lead = arguments.generations.value_or(0),
                         .holdSeconds = arguments.holdSeconds.value_or(0),
                         .step = arguments.clip.step};
    plan.picture.camera.hexagonal = scene.laws.rule.hexagonal();
    if (scene.view) {
        warnAll(applyView(plan.picture, *scene.view));
        plan.intervalMs = scene.view->intervalMs;
    }
    Setup setup = Setup::showing(plan.picture);
    Values flags = withLookDefaults(arguments.parameters);
    // An icon has a framing of its own.
    if (kind != exporting::Kind::Ico) flags.insert(composition.scripted.begin(), composition.scripted.end());
    applyValues(setup, flags);
    plan.picture = setup.picture;
    plan.keepsInterval = flags.contains("interval");
    if (plan.keepsInterval) plan.intervalMs = setup.intervalMs;
    plan.eases = !flags.contains("eases") || plan.picture.look.eases;
    const auto cellSize = flags.contains("cell-size") ? std::optional(plan.picture.camera.cellSize) : std::nullopt;
    render::Camera& camera = plan.picture.camera;
    const auto centre = flags.contains("centre") ? std::optional(camera.centre) : std::nullopt;
    if (kind == exporting::Kind::Ico) {
        if (arguments.clip.resolution)
            report("warning", "--resolution is ignored, as an icon holds all the usual sizes");
        const auto given = arguments.parameters.contains("cell-size") ? cellSize : std::nullopt;
        plan.aim = [given, centre](render::Camera& aimed, const WideRect& bounds) {
            exporting::aimForIcon(aimed, bounds);
            aimed.centre = centre.value_or(aimed.centre);
            aimed.cellSize = given.value_or(aimed.cellSize);
        };
        return plan;
    }
    aim(camera, arguments, scene, cellSize, {});
    camera.centre = centre.value_or(camera.centre);
    if (scene.view || (scene.soup && (scene.grid.finite() || fillsPicture(arguments)))) return plan;
    plan.followsShips = !centre && !plan.glide.goals().contains("centre");
    // Aiming needs none of the cells, which may be many.
    const Scene outline{.grid = scene.grid, .soup = scene.soup};
    plan.aim = [&arguments, outline, cellSize, centre](render::Camera& aimed, const WideRect& bounds) {
        const Size frameSize = aimed.viewport;
        aim(aimed, arguments, outline, cellSize, bounds);
        aimed.viewport = frameSize;
        aimed.centre = centre.value_or(aimed.centre);
    };
    return plan;
}

}  // namespace

exporting::FilmFactory filmOfWorld(const Arguments& arguments, std::optional<Source> source, WorldSound sound,
                                   Machine& machine, exporting::Output& output) {
    WorldOptions options = machine.worldOptions(arguments);
    if (fillsPicture(arguments)) options.size = sizeFilling(arguments);
    const Composition composition = machine.composition(std::move(source), options, Mode::BlendWheel);
    World world =
        machine.open(composition.scene, arguments.generations.value_or(0), ProgressBar("replaying").callback());
    exporting::Plan plan = planFor(arguments, composition, exporting::kindOf(output.path));
    plan.track = std::move(sound.track);
    plan.drives = std::move(sound.drives);
    output.size = plan.picture.camera.viewport;
    gl::Device& device = *machine.device();
    return exporting::WorldFilm::factory(std::move(plan), std::move(world), render::Renderer(device), device);
}

}  // namespace chromalife::cli
