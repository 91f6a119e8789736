#include "world/saving.hpp"

namespace chromalife {

namespace {

Scene cellsToSave(const World& world, formats::Format format) {
    if (format == formats::Format::Link) return world.briefScene();
    // A scene holds only colours that are stored, while a table lists them as they are shown.
    if (format == formats::Format::Csv) {
        if (world.laws().rule.hasMarks()) return cellsToSave(world.withoutMarks(), format);
        if (const Quadtree* tree = world.engine().tree()) formats::checkWritable(*tree, world.laws().rule, format);
        return world.scene(Detail::CellsAndColours);
    }
    const bool whole = formats::needsColours(format) || world.engine().holdsLargeTree();
    return whole ? world.storedScene() : world.scene(Detail::Cells);
}

}  // namespace

Scene sceneToSave(const World& world, formats::Format format, const std::optional<View>& view) {
    Scene scene = cellsToSave(world, format);
    scene.view = view;
    return scene;
}

std::optional<Scene> sceneForPicture(const World& world, const View& view) {
    // A recipe adds next to nothing to the file, but must not keep whoever opens it waiting.
    constexpr double kQuickReplayUpdates = 5e8;
    constexpr std::uint64_t kMostCellsCarried = 8'000'000;
    constexpr std::size_t kMostTreeBytesCarried = 8'000'000;
    const std::optional<Soup>& recipe = world.recipe();
    const bool replayable = recipe && canReplay(*recipe, world.generation());
    const bool quick = replayable && world.grid().finite() &&
                       static_cast<double>(recipe->size.area() * world.generation()) <= kQuickReplayUpdates;
    const Engine& engine = world.engine();
    const auto fits = [&] {
        return engine.holdsLargeTree() ? engine.memoryBytes() <= kMostTreeBytesCarried
                                       : engine.census().population <= kMostCellsCarried;
    };
    if (!quick && fits()) return sceneToSave(world, formats::Format::Scene, view);
    return replayable ? std::optional(sceneToSave(world, formats::Format::Link, view)) : std::nullopt;
}

std::vector<std::string> lossesOf(const World& world, formats::Format format) {
    Scene outline{.grid = world.grid(), .laws = world.laws(), .notes = world.notes()};
    const bool dropsMarks = format == formats::Format::Csv && outline.laws.rule.hasMarks();
    if (dropsMarks) outline.laws.rule = outline.laws.rule.withoutMarks();
    std::vector<std::string> losses = formats::lossesOf(outline, format);
    if (dropsMarks) losses.emplace_back("CSV lists only live cells, so any marks were left out; .rle keeps them");
    if (world.customMode() != nullptr && (format == formats::Format::Scene || format == formats::Format::Link)) {
        losses.emplace_back("a scene or link never holds a shader: it keeps the colours, and goes on in Blend Wheel");
    }
    return losses;
}

}  // namespace chromalife
