#include "ui/previews/preset_picture_task.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "world/making/world_roll.hpp"

namespace chromalife::ui {
namespace {

/// A fifth of the default window each way. The world in it is that of a window half as large.
constexpr Size kPresetPicture{256, 144};
constexpr double kPresetPictureScale = 0.4;
constexpr std::uint64_t kPresetPictureGeneration = 80;
constexpr std::uint64_t kPresetPictureSeed = 5;

}  // namespace

void PresetPictureTask::want(std::vector<Preset> presets) {
    wanted_ = std::move(presets);
    // Those that are ready must not wait for one to grow.
    std::stable_partition(wanted_.begin(), wanted_.end(), [](const Preset& preset) { return !preset.picture.empty(); });
}

const ImageTexture* PresetPictureTask::pictureOf(const Preset& preset) const {
    const auto found = made_.find(preset.name);
    return found != made_.end() && found->second.texture ? &*found->second.texture : nullptr;
}

const Preset* PresetPictureTask::firstStale() const {
    const auto found = std::ranges::find_if(wanted_, [&](const Preset& preset) {
        const auto made = made_.find(preset.name);
        return made == made_.end() || made->second.preset != preset;
    });
    return found != wanted_.end() ? &*found : nullptr;
}

std::optional<formats::Image> PresetPictureTask::grow(const Preset& preset, const TaskContext& context) {
    constexpr double kSliceSeconds = 0.008;
    if (!growing_ || growing_->preset != preset) {
        const app::Choices choices = context.session.presets().choicesOf(preset);
        render::Picture picture = choices.setup.picture;
        picture.camera.viewport = kPresetPicture;
        picture.camera.cellSize = std::max(picture.camera.cellSize, 1.0) * kPresetPictureScale;
        picture.camera.hexagonal = choices.rule.hexagonal();
        const auto pinnedPalette = choices.palettePinned ? std::optional(picture.palette) : std::nullopt;
        const WorldRoll roll =
            rollWorld(kPresetPictureSeed, choices.rule,
                      {choices.setup.soup, choices.setup.density, pinnedPalette, choices.colourPins});
        picture.palette = roll.palette.value_or(picture.palette);
        const Size size = picture.camera.cellsFilling();
        const Scene scene{.grid = {Edges::Wrap, size},
                          .laws = {choices.rule, roll.colour, kPresetPictureSeed},
                          .soup = Soup{size, roll.density, roll.shape}};
        growing_.emplace(Growing{preset, World(context.session.document().engines(), scene), picture,
                                 render::Renderer(context.device)});
    }
    auto& [grown, world, picture, renderer] = *growing_;
    for (const double end = secondsNow() + kSliceSeconds; world.generation() < kPresetPictureGeneration;) {
        if (secondsNow() > end || !world.engine().readyToStep(1)) return std::nullopt;
        renderer.observe(world.subject(), picture);
        world.engine().step(1);
    }
    return formats::Image{kPresetPicture, render::drawToPixels(renderer, world.subject(), picture)};
}

bool PresetPictureTask::work(const TaskContext& context) {
    bool changed = false;
    while (const Preset* preset = firstStale()) {
        std::optional<formats::Image> image;
        // Choosing a preset that cannot be shown says why.
        const bool failed =
            failureOf([&] {
                image = preset->picture.empty() ? grow(*preset, context) : formats::decodeImage(preset->picture);
            }).has_value();
        if (!image && !failed) break;
        made_.insert_or_assign(preset->name, Made{*preset, image ? std::optional(ImageTexture(*image)) : std::nullopt});
        if (preset->picture.empty()) growing_.reset();
        changed = true;
    }
    return changed;
}

}  // namespace chromalife::ui
