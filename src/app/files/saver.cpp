#include "app/files/saver.hpp"

#include "core/error.hpp"
#include "formats/images/image_scene.hpp"
#include "platform/abilities.hpp"
#include "platform/file_io.hpp"
#include "platform/system.hpp"
#include "world/saving.hpp"

namespace chromalife::app {

namespace fs = std::filesystem;

void Saver::apply(const command::Save& command) {
    const formats::OutputFormat output = formats::outputFormatFor(command.path);
    auto scene = std::make_shared<Scene>(sceneToSave(document_.world(), output.format, viewport_.view()));
    // The drawing's last state goes to its recovery file first, so that it is safe if the save fails or loses some.
    autosave_.save();
    const std::vector<std::string> losses = lossesOf(document_.world(), output.format);
    // Nothing tells whether a download has arrived.
    const bool whole = losses.empty() && platform::has(platform::Ability::Folders);
    const auto superseded = whole ? autosave_.files() : std::vector<fs::path>();
    background_.start([this, world = document_.world().id(), path = command.path, output, scene, superseded, losses] {
        platform::writeFileAtomically(path, formats::writeDocument(*scene, output));
        std::error_code ignored;
        for (const fs::path& file : superseded) fs::remove(file, ignored);
        return [this, world, path, superseded, losses] {
            saved.emit(world, path);
            autosave_.forget(superseded);
            notices_.tell(Notice::Kind::Info, "saved " + platform::shownPath(path));
            notices_.warn(losses);
        };
    });
}

void Saver::apply(const command::SaveScreenshot& command) {
    background_.start([this, image = command.image, scene = sceneForPicture(document_.world(), viewport_.view()),
                       stem = "chromalife-" + platform::timestamp()] {
        std::error_code ignored;  // Without a working folder, writing fails and says so.
        const fs::path pictures = platform::picturesFolder();
        const fs::path path =
            platform::unusedPath(pictures.empty() ? fs::current_path(ignored) : pictures, stem, ".png");
        platform::writeFileAtomically(path, formats::encodePng(image, scene));
        return [this, path] {
            notices_.tell(Notice::Kind::Info, "saved " + platform::shownPath(path), Notice::Where::Both);
        };
    });
}

std::string Saver::text(formats::Format format) {
    // Text goes to the clipboard or into a text box, neither of which can take more.
    constexpr std::uint64_t kMostCellsAsText = 2'000'000;
    constexpr std::size_t kMostTreeBytesAsText = 1'000'000;
    const World& world = document_.world();
    const auto& recipe = world.recipe();
    const bool smallTree = world.engine().holdsLargeTree() && world.engine().memoryBytes() <= kMostTreeBytesAsText;
    const bool brief =
        format == formats::Format::Link && (smallTree || (recipe && canReplay(*recipe, world.generation())));
    if (!brief && world.engine().census().population > kMostCellsAsText) {
        throw InputError("this world has too many cells to handle as text; save it to a file instead");
    }
    std::string text = formats::writeDocument(sceneToSave(world, format, viewport_.view()), {format});
    notices_.warn(lossesOf(world, format));
    return text;
}

}  // namespace chromalife::app
