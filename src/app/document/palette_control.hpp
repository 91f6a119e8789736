#pragma once

#include <map>

#include "app/view/viewport.hpp"

namespace chromalife::app {

/// Whether the palette is the user's choice or is rolled for each new world. A rolled one belongs to its world: undo
/// brings it back with that, and a world that is opened does not inherit it.
class PaletteControl {
public:
    /// `rolled` is whether the first world's palette was.
    PaletteControl(Document& document, Viewport& viewport, bool pinned, bool rolled);

    bool pinned() const { return pinned_; }
    bool rolled() const { return rolled_; }
    void setPinned(bool pinned);
    /// The present palette, if it is pinned.
    std::optional<render::Palette> pin() const;
    /// Shows the present world in the palette that was rolled for it.
    void showRolled(const render::Palette& palette);

    /// Choosing a palette pins it.
    void apply(const command::SetPalette& command);

private:
    struct Shown {
        render::Palette palette;
        bool rolled;
    };
    void show(const Shown& shown);
    void noteLeaving();
    void noteReplacement(Replacement why);

    const Document& document_;
    Viewport& viewport_;
    bool pinned_;
    bool rolled_;
    std::map<std::uint64_t, Shown> earlier_;  ///< By the ids of worlds.
};

}  // namespace chromalife::app
