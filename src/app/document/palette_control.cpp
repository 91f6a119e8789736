#include "app/document/palette_control.hpp"

namespace chromalife::app {
namespace {

/// Far more worlds than undo reaches back through. Without a limit, ambient play would add to them for ever.
constexpr std::size_t kMostPalettesRemembered = 1000;

}  // namespace

PaletteControl::PaletteControl(Document& document, Viewport& viewport, bool pinned, bool rolled)
    : document_(document), viewport_(viewport), pinned_(pinned), rolled_(rolled) {
    document.leaving.connect([this] { noteLeaving(); });
    document.discarded.connect([this](std::uint64_t world) { earlier_.erase(world); });
    document.replaced.connect([this](Replacement why) { noteReplacement(why); });
}

void PaletteControl::setPinned(bool pinned) {
    pinned_ = pinned;
    rolled_ = rolled_ && !pinned;
}

std::optional<render::Palette> PaletteControl::pin() const {
    return pinned_ ? std::optional(viewport_.picture().palette) : std::nullopt;
}

void PaletteControl::show(const Shown& shown) {
    viewport_.apply(command::SetPalette{shown.palette});
    rolled_ = shown.rolled;
}

void PaletteControl::showRolled(const render::Palette& palette) {
    show({palette, true});
}

void PaletteControl::apply(const command::SetPalette& command) {
    show({command.palette, false});
    pinned_ = true;
}

void PaletteControl::noteLeaving() {
    earlier_.insert_or_assign(document_.world().id(), Shown{viewport_.picture().palette, rolled_});
    if (earlier_.size() > kMostPalettesRemembered) earlier_.erase(earlier_.begin());
}

void PaletteControl::noteReplacement(Replacement why) {
    if (pinned_) return;
    // An image must open in its own colours.
    if (why == Replacement::Opened && rolled_) show({render::builtInPalettes().front(), false});
    const auto earlier = earlier_.find(document_.world().id());
    if (why == Replacement::Recalled && earlier != earlier_.end()) show(earlier->second);
}

}  // namespace chromalife::app
