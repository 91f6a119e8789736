#include <fmt/core.h>

#include <cmath>

#include "cli/commands.hpp"
#include "cli/machine.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/file_io.hpp"
#include "formats/image.hpp"

namespace chromalife::cli {
namespace {

constexpr Size kDefaultResolution{1280, 720};
constexpr int kLongestDefaultSide = 4096;
/// Trails and age are built up over this many generations before the one shown.
constexpr std::uint64_t kWarmingGenerations = 200;

std::optional<Size> sizeOfWhole(const Grid& grid, double cellSize) {
    const double width = std::ceil(grid.size.width * cellSize);
    const double height = std::ceil(grid.size.height * cellSize);
    if (!grid.finite() || std::max(width, height) > kLongestDefaultSide) return std::nullopt;
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

/// A grid that the user chose is shown whole. A soup of no chosen size is seen as through the window, and a pattern
/// is fitted.
void aim(render::Picture& picture, const Arguments& arguments, const Scene& scene, const Rect& liveBounds) {
    if (scene.view) app::applyView(picture, *scene.view);
    std::optional<double> cellSize = app::applyOptions(picture, arguments.picture);
    render::Camera& camera = picture.camera;
    camera.viewport = arguments.resolution.value_or(kDefaultResolution);
    if (scene.view) {
        camera.cellSize = cellSize.value_or(camera.cellSize);
        return;
    }

    const Size cells = scene.soup ? scene.soup->size : scene.grid.size;
    const bool unchosenSoup = scene.soup && !arguments.world.size && cells == app::WorldDefaults{}.soupSize;
    if (unchosenSoup && !cellSize) {
        cellSize = std::max({app::kDefaultCellSize, std::ceil(1.0 * camera.viewport.width / cells.width),
                             std::ceil(1.0 * camera.viewport.height / cells.height)});
    } else if (const auto whole = sizeOfWhole(scene.grid, cellSize.value_or(app::kDefaultCellSize));
               whole && !arguments.resolution && (scene.soup || arguments.world.size || !arguments.world.edges)) {
        camera.viewport = *whole;
        cellSize = cellSize.value_or(app::kDefaultCellSize);
    }

    const Rect all{0, 0, camera.viewport.width, camera.viewport.height};
    const Size atCellSize = sizeOfWhole(scene.grid, cellSize.value_or(0)).value_or(Size{kMaxGridSide, kMaxGridSide});
    const bool gridFits = atCellSize.width <= all.width && atCellSize.height <= all.height;
    if (scene.grid.finite() && (scene.soup || (cellSize && gridFits))) {
        camera.fit(scene.grid.rect(), all, kLargestCellSize);
    } else {
        app::fitCamera(camera, scene.grid, liveBounds, all);
    }
    camera.cellSize = cellSize.value_or(camera.cellSize);
}

void checkRequest(const Arguments& arguments, const std::filesystem::path& output, const gl::Capabilities& device) {
    if (lowerCase(formats::utf8(output.extension())) != ".png") {
        throw InputError(fmt::format("cannot write {}: render writes .png files", inQuotes(formats::utf8(output))));
    }
    const Size resolution = arguments.resolution.value_or(kDefaultResolution);
    if (std::max(resolution.width, resolution.height) > device.maxTextureSide) {
        throw MachineError(fmt::format("a picture of {}x{} is too large: this GPU draws up to {} pixels a side",
                                       resolution.width, resolution.height, device.maxTextureSide));
    }
}

}  // namespace

Exit render(const Arguments& arguments) {
    const std::filesystem::path output = formats::pathFromUtf8(arguments.output.value_or(""));
    render::Picture picture;
    app::applyOptions(picture, arguments.picture);
    std::optional<app::Source> source = arguments.readSource();
    Machine machine(arguments.engine, Machine::Needs::Drawing);
    checkRequest(arguments, output, machine.device()->capabilities());
    const Scene scene = machine.compose(std::move(source), arguments.world, Mode::BlendWheel);

    ProgressBar bar("rendering");
    app::World world = app::openWorld(machine.engines(), scene, bar.callback());
    world.setCustomMode(machine.customMode(arguments));
    aim(picture, arguments, scene, {});
    const std::uint64_t generations = arguments.generations.value_or(0);
    const std::uint64_t warming = picture.look.hasMemory() ? std::min(generations, kWarmingGenerations) : 0;
    app::stepWithProgress(machine.engines(), world.engine(), generations - warming, bar.callback());

    // The camera is aimed at where the cells will be, so that trails are gathered in the right place.
    Rect bounds;
    if (!scene.soup || !scene.grid.finite()) {
        const std::unique_ptr<Engine> ahead = world.engine().clone();
        app::stepWithProgress(machine.engines(), *ahead, warming);
        bounds = ahead->census().bounds;
    }
    aim(picture, arguments, scene, bounds);

    render::Renderer renderer(*machine.device());
    for (std::uint64_t done = 0; done < warming; ++done) {
        renderer.observe(world.subject(), picture);
        world.engine().step(1);
        bar.update(done, warming);
    }
    const formats::Image image{picture.camera.viewport, render::drawToPixels(renderer, world.subject(), picture)};
    formats::writeFileAtomically(output, formats::encodePng(image));
    return Exit::Done;
}

}  // namespace chromalife::cli
