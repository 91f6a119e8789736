#pragma once

#include <memory>
#include <vector>

#include "desktop/desktop.hpp"

namespace chromalife::testing {

/// Another program on a Desktop's X server. Windows are known by their ids.
class XClient {
public:
    using Id = unsigned long;

    explicit XClient(const Desktop& desktop);
    ~XClient();

    /// At the screen's corner, where no window manager touches it. It listens for clicks.
    Id open(Size size);
    void resize(Id window, Size size);
    void destroy(Id window);
    /// As a window manager's close button does.
    void askToClose(Id window);
    bool wasClicked();

    /// That of its one child, or no size at all.
    Size sizeOfChild(Id window) const;
    /// How many pixels of this part of the screen are not black.
    int litIn(const Rect& area) const;

    /// Has the server blank the screen after a second without input, and says whether it has.
    void blankSoon();
    bool blanked() const;
    /// In milliseconds.
    unsigned long idleTime() const;

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace chromalife::testing
