#pragma once

#include "ui/host.hpp"

namespace chromalife::ui {

/// Shows a link that has just been copied.
struct ShareDialog {
    std::string link;

    /// Returns whether it stays open.
    bool draw(Host& host) const;
};

}  // namespace chromalife::ui
