// A private X server with a window manager, and the real program on it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "support/process.hpp"

namespace chromalife::testing {

/// Asks again and again until the answer is yes, or a deadline that even a busy machine meets has passed.
bool eventually(const std::function<bool()>& condition);

inline Point centreOf(const Rect& area) {
    return area.corner() + Point{area.width / 2, area.height / 2};
}

class Desktop {
public:
    static constexpr Size kScreen{1024, 768};
    /// Whether Xvfb, openbox, xdotool and xclip are there.
    static bool available();

    explicit Desktop(Size screen = kScreen);
    ~Desktop();

    /// Starts Chromalife with home() as its home, and waits until its window answers the D key.
    void launch(std::vector<std::string> arguments, const std::vector<std::string>& environment = {});
    /// The same for another build of it, whose command comes first in `words`.
    void launchCommand(std::vector<std::string> words, const std::vector<std::string>& environment);
    /// For any other program.
    Invocation onScreen(std::vector<std::string> arguments) const;
    Process& program() { return *program_; }
    const ScratchFolder& home() const { return home_; }

    /// Runs xdotool with these words, which are separated by spaces.
    void input(const std::string& words);
    void keys(const std::string& names) { input("key " + names); }
    /// Types the text, and then Enter.
    void enter(const std::string& text);
    /// Positions count from the window's corner.
    void point(Point at);
    void click(Point at, int button = 1);
    void drag(Point from, Point to, int button);
    void resize(Size size);
    /// As a file manager would. `uri` starts with file://.
    void drop(const std::string& uri);

    // A control's name is the end of its path in ui/widgets/control_list.hpp: "Import", or "Birth/6" where "6" would
    // fit several. Looking for one gives the program no input. A call that waits in vain throws, and says what there
    // is.
    /// Where it is in the last frame, if it is in view.
    std::optional<Rect> shown(const std::string& name) const;
    /// The paths of all that the last frame has in view, of those that start so.
    std::vector<std::string> shownUnder(const std::string& start) const;
    /// The same for all of them, each with its place.
    std::vector<std::pair<std::string, Rect>> allShown() const;
    /// Waits until it is in view.
    Rect find(const std::string& name) const;
    /// Waits for it, scrolls to it, and clicks once a frame has had it under the pointer.
    void click(const char* name);

    /// Presses D, and returns one value of its line as JSON text. All earlier input has been dealt with by then.
    std::string status(const std::string& key);
    bool reaches(const std::string& key, const std::string& value);
    /// Waits for the text on standard error.
    bool says(const std::string& text);

    /// The window's place on the screen.
    Rect window() const;
    /// As 0xRRGGBB.
    std::uint32_t pixel(Point at) const;
    /// The same for an area, in reading order.
    std::vector<std::uint32_t> pixels(const Rect& area) const;
    /// The window's icons, as the window manager gets them.
    std::vector<unsigned long> icons() const;

    void setClipboard(const std::string& text);
    std::string clipboard() const;

private:
    struct Connection;

    std::string controls() const { return reports_.read("controls"); }

    ScratchFolder home_;
    ScratchFolder reports_;
    Process server_;
    std::string display_;
    std::unique_ptr<Connection> connection_;
    std::unique_ptr<Process> manager_;
    std::unique_ptr<Process> clipboardOwner_;
    std::unique_ptr<Process> program_;
};

}  // namespace chromalife::testing
