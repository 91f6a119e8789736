// Random keys and clicks in a real window. CHROMALIFE_MONKEY_INPUTS lengthens the run.
#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <random>

#include "core/text.hpp"
#include "desktop/window_fixture.hpp"
#include "world/making/opening.hpp"

namespace chromalife::testing {
namespace {

constexpr Size kWindow{800, 600};
/// The monkey must write no file, so it keeps off the panel's header, and has no key that opens a file dialog, moves
/// the header, or hands the keyboard to the overlay.
constexpr auto kKeys = std::to_array<const char*>({"Return",
                                                   "space",
                                                   "space",
                                                   "Up",
                                                   "Down",
                                                   "Right",
                                                   "Right",
                                                   "Left",
                                                   "Left",
                                                   "Left",
                                                   "s",
                                                   "g",
                                                   "g",
                                                   "h",
                                                   "Tab Tab",
                                                   "Escape",
                                                   "Escape",
                                                   "p",
                                                   "m",
                                                   "w",
                                                   "c",
                                                   "f",
                                                   "l",
                                                   "1",
                                                   "2",
                                                   "3",
                                                   "4",
                                                   "5",
                                                   "6",
                                                   "7",
                                                   "8",
                                                   "b",
                                                   "e",
                                                   "v",
                                                   "n",
                                                   "r",
                                                   "x",
                                                   "y",
                                                   "Delete",
                                                   "ctrl+a",
                                                   "ctrl+c",
                                                   "ctrl+x",
                                                   "ctrl+v",
                                                   "ctrl+v",
                                                   "ctrl+z",
                                                   "ctrl+z",
                                                   "ctrl+shift+z",
                                                   "bracketleft",
                                                   "bracketright"});

/// Words for xdotool.
std::string randomInput(std::mt19937& random, Point corner, int headerBottom) {
    const auto move = [&] {
        const int x = static_cast<int>(random() % kWindow.width);
        const int y = headerBottom + static_cast<int>(random() % (kWindow.height - headerBottom));
        return fmt::format("mousemove {} {} ", corner.x + x, corner.y + y);
    };
    const int choice = static_cast<int>(random() % 10);
    if (choice < 5) return fmt::format("key {} ", kKeys[random() % kKeys.size()]);
    // Buttons 4 and 5 are the wheel.
    const int button = choice < 9 ? kLeft : 2 + static_cast<int>(random() % 4);
    std::string words = move() + fmt::format("mousedown {} ", button);
    if (choice >= 8) words += move();
    return words + fmt::format("mouseup {} ", button);
}

TEST_F(WindowTest, SurvivesAMonkeyAndStillAgreesWithTheReference) {
    constexpr int kInputsInARound = 100;
    constexpr int kInputsAtOnce = 10;
    const char* asked = std::getenv("CHROMALIFE_MONKEY_INPUTS");
    const int rounds = asked != nullptr ? ceilDiv(parseInteger<int>(asked).value(), kInputsInARound) : 1;
    const EngineFactory reference(nullptr, "reference", {});
    // With a file in the way of the folder it can make no shader, which the reference could not follow.
    desktop->home().write("config/chromalife/shaders", "");
    // Any GL error ends the program. The limit keeps a size that is typed at random quick to step.
    desktop->launch({"--window=800x600", "--seed=1", "--cell-size=10", "--look=plain", "--max-fps=10"},
                    {"CHROMALIFE_MEMORY_MB=8"});

    const int headerBottom = stirAndFind("panel/World").top;
    std::mt19937 random(1);
    for (int round = 0; round < rounds; ++round) {
        SCOPED_TRACE(round);
        for (int sent = 0; sent < kInputsInARound; sent += kInputsAtOnce) {
            std::string words;
            for (int count = 0; count < kInputsAtOnce; ++count)
                words += randomInput(random, desktop->window().corner(), headerBottom);
            desktop->input(words);
            ASSERT_TRUE(desktop->program().running()) << desktop->program().errors();
        }

        // Out of whatever is open, and to a generation that stays. New colours discard any edits that lie ahead of it.
        desktop->keys("Escape Escape Escape Escape Escape Escape");
        // That may end fullscreen, and the world is cropped only when the window manager has shrunk the window.
        const Size settled = desktop->status("fullscreen") == "true" ? Desktop::kScreen : kWindow;
        ASSERT_TRUE(eventually([&] { return desktop->window().size() == settled; }));
        desktop->keys("Right c");
        const std::string name = fmt::format("round-{}.chroma", round);
        desktop->keys("ctrl+s");
        desktop->enter("~/" + name);
        ASSERT_TRUE(eventually([&] { return !desktop->home().read(name).empty(); })) << desktop->program().errors();
        World twin(reference, std::get<Scene>(readSourceFile(desktop->home().pathOf(name)).document.content));
        twin.engine().step(3);
        desktop->keys("Right Right Right Right Left");
        ASSERT_TRUE(desktop->reaches("generation", std::to_string(twin.generation())));
        const Checksums expected = twin.engine().checksums();
        ASSERT_EQ(desktop->status("cells_checksum"), fmt::format("\"{:016x}\"", expected.cells));
        ASSERT_EQ(desktop->status("colour_checksum"), fmt::format("\"{:016x}\"", expected.colours));
    }
    desktop->keys("ctrl+q");
    EXPECT_EQ(desktop->program().wait(), 0);
}

}  // namespace
}  // namespace chromalife::testing
