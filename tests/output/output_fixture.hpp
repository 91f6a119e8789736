#pragma once

#include <algorithm>
#include <sstream>

#include "desktop/window_fixture.hpp"

namespace chromalife::testing {

class OutputTest : public WindowTest {
protected:
    /// The four cells of launchEll(), with the overlay not hidden.
    void launchPlainly(const std::vector<std::string>& more, const std::vector<std::string>& environment = {}) const {
        std::vector<std::string> arguments{desktop->home().write("ell.lif", kEll)};
        arguments.insert(arguments.end(), kPlainly.begin(), kPlainly.end());
        arguments.insert(arguments.end(), more.begin(), more.end());
        desktop->launch(arguments, environment);
    }

    /// Here the middle of cell (0, 0) is that of the window.
    static Point middleOf(Point cell) { return Point{200, 160} + cell * 20; }

    /// Its standard output.
    std::string run(std::vector<std::string> arguments) const {
        return runToEnd(desktop->onScreen(std::move(arguments))).output;
    }

    std::vector<std::uint32_t> wholePicture() const {
        const Size size = desktop->window().size();
        return desktop->pixels({0, 0, size.width, size.height});
    }
    /// Whether the picture is the L, drawn plainly, and nothing else.
    bool showsOnlyTheEll() const {
        const std::vector<std::uint32_t> pixels = wholePicture();
        return std::ssize(pixels) - std::ranges::count(pixels, 0) == 4 * 20 * 20;
    }

    inline static const std::vector<std::string> kPlainly{"--size=20x16",      "--window=400x320", "--cell-size=20",
                                                          "--centre=0,0",      "--look=plain",     "--no-grid-lines",
                                                          "--mode=monochrome", "--paused"};
};

}  // namespace chromalife::testing
