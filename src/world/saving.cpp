#include "world/saving.hpp"

namespace chromalife {

Scene sceneToSave(const World& world, formats::Format format, const std::optional<View>& view) {
    // A scene holds only colours that are stored, while a table lists them as they are shown.
    const bool wantsColours =
        format == formats::Format::Csv || (formats::needsColours(format) && world.laws().colour.storesColour());
    Scene scene = format == formats::Format::Link ? world.briefScene()
                                                  : world.scene(wantsColours ? Detail::CellsAndColours : Detail::Cells);
    scene.view = view;
    return scene;
}

std::optional<Scene> sceneForPicture(const World& world, const View& view) {
    // A recipe adds next to nothing to the file, but must not keep whoever opens it waiting.
    constexpr double kQuickReplayUpdates = 5e8;
    constexpr std::uint64_t kMostCellsCarried = 8'000'000;
    const std::optional<Soup>& recipe = world.recipe();
    const bool replayable = recipe && canReplay(*recipe, world.generation());
    const bool quick = replayable && world.grid().finite() &&
                       static_cast<double>(recipe->size.area() * world.generation()) <= kQuickReplayUpdates;
    if (!quick && world.engine().census().population <= kMostCellsCarried) {
        return sceneToSave(world, formats::Format::Scene, view);
    }
    return replayable ? std::optional(sceneToSave(world, formats::Format::Link, view)) : std::nullopt;
}

std::vector<std::string> lossesOf(const World& world, formats::Format format) {
    std::vector<std::string> losses =
        formats::lossesOf({.grid = world.grid(), .laws = world.laws(), .notes = world.notes()}, format);
    if (world.customMode() != nullptr && (format == formats::Format::Scene || format == formats::Format::Link)) {
        losses.emplace_back("a scene or link never holds a shader: it keeps the colours, and goes on in Blend Wheel");
    }
    return losses;
}

}  // namespace chromalife
