#include "app/saving.hpp"

namespace chromalife::app {

Scene sceneToSave(const World& world, formats::Format format, const std::optional<View>& view) {
    // A scene holds only colours that are stored, while a table lists them as they are shown.
    const bool wantsColours =
        format == formats::Format::Csv || (formats::needsColours(format) && world.laws().colour.storesColour());
    Scene scene = format == formats::Format::Link ? world.briefScene()
                                                  : world.scene(wantsColours ? Detail::CellsAndColours : Detail::Cells);
    scene.view = view;
    return scene;
}

}  // namespace chromalife::app
