#pragma once

#include "ui/previews/portrait_task.hpp"

namespace chromalife::ui {

/// The built-in patterns, with a search field and their portraits.
class LibraryPanel {
public:
    /// Returns whether the user wants the text area, and the entry to put there, which is null to leave it as it is.
    std::optional<const library::Entry*> draw(Host& host, TaskRunner& tasks);
    /// For a pass in which it is not drawn.
    void hide() {
        if (portraits_) portraits_->want({}, {});
    }

private:
    struct Shelf {
        std::string_view heading;  ///< Empty for the results of a search.
        std::vector<const library::Entry*> entries;
    };

    void fillShelves();
    void drawShelves(Host& host);
    /// Returns whether the chosen entry is to be edited as text.
    bool drawDetails(Host& host);
    void open(Host& host, const library::Entry& entry);
    /// Puts it under the pointer; or, if it is there already, opens it.
    void pickUp(Host& host, const library::Entry& entry);

    std::string query_;
    std::vector<Shelf> shelves_;
    const library::Entry* chosen_ = nullptr;
    std::shared_ptr<PortraitTask> portraits_;  ///< Null until the panel is first seen.
    float detailsHeight_ = 0;                  ///< As of the pass before.
};

}  // namespace chromalife::ui
