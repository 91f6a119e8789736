#pragma once

#include <map>

#include "gl/texture.hpp"
#include "library/library.hpp"
#include "ui/host.hpp"

namespace chromalife::ui {

/// The built-in patterns, with a search field and thumbnails.
class LibraryPanel {
public:
    /// Returns the entry that the user wants in the text area, if any.
    const library::Entry* draw(Host& host);

private:
    void drawSearch(Host& host);
    void drawTile(Host& host, const library::Entry& entry, float width);
    bool drawDetails(Host& host);
    void open(Host& host, const library::Entry& entry);
    /// Puts it under the pointer; or, if it is there already, opens it.
    void pickUp(Host& host, const library::Entry& entry);
    const gl::Texture& thumbnail(const library::Entry& entry, int side);

    std::string query_;
    std::optional<std::vector<const library::Entry*>> matches_;  ///< Unset until the panel is first seen.
    const library::Entry* chosen_ = nullptr;
    std::map<const library::Entry*, gl::Texture> thumbnails_;  ///< Each made when it first comes into view.
    float detailsHeight_ = 0;                                  ///< As of the pass before.
};

}  // namespace chromalife::ui
