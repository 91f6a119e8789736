#pragma once

#include "ui/host.hpp"
#include "ui/widgets/text_area.hpp"

namespace chromalife::ui {

/// The name, author and comments of the world's pattern, or else the button that shows them. Once open, it follows from
/// one world to the next, until one has nothing to tell.
class NotesCard {
public:
    /// Throws InputError if the world has no name and no notes.
    void toggle(const World& world);
    /// In the top-right corner of `area`. The card, which is wide, keeps below the `taken` pixels at the top left. It
    /// was asked for, and so stays; the button fades with the overlay.
    void draw(Host& host, const ImRect& area, float taken, float overlayOpacity);
    /// Returns whether it was showing.
    bool close() { return std::exchange(open_, false); }

private:
    void drawCard(Host& host, const ImRect& area);
    /// Breaks the comments into lines, unless that has been done for this world and so many columns.
    void layOut(const World& world, int columns);

    bool open_ = false;
    TextArea comments_{TextArea::Access::ReadOnly};
    std::uint64_t world_ = 0;  ///< This and the next are what comments_ was made for.
    int columns_ = 0;
    Size extent_;  ///< Of comments_, in columns and lines.
};

}  // namespace chromalife::ui
