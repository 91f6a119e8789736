// What a change of cue costs a GPU, counted, and what a long evening leaves behind.
#include "app/projection.hpp"
#include "show/show_fixture.hpp"
#include "support/gl_hooks.hpp"
#include "support/gl_test.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace chromalife::testing {
namespace {

/// A show on the GPU, with frames as the window makes them.
class ShowCosts : public GlTest {
protected:
    static constexpr Size kSize{64, 48};

    void launchShow(std::string_view text) {
        app::Launch launch{.show = app::ShowLaunch{app::showOf("set", {}, text, PresetLibrary())}};
        session =
            std::make_unique<app::Session>(EngineFactory(&device(), std::string(kAutoEngine), {}), std::move(launch),
                                           app::Preferences{}, kNothingSaved, viewportOf(kSize), "");
        screen.emplace(device());
        target = gl::Texture::flat(gl::kRgba8, kSize);
        framebuffer.emplace();
    }
    void frame(double seconds, bool exact = false) {
        session->advance(
            app::watchedBy(*screen, *session, {.elapsedSeconds = seconds, .framePeriod = 1000, .exact = exact}));
        framebuffer->drawTo({&*target});
        app::project(*session, session->shownPicture(), session->motion(seconds), *screen, framebuffer->id());
        for (const app::Notice& notice : session->notices().take())
            EXPECT_LT(notice.kind, app::Notice::Kind::Warning) << notice.text;
    }

    std::unique_ptr<app::Session> session;
    std::optional<render::Screen> screen;
    std::optional<gl::Texture> target;
    std::optional<gl::Framebuffer> framebuffer;
};

TEST_F(ShowCosts, TheFrameOfAChangeIsOnTimeAndCompilesNothing) {
    // Each has another rule, mode, look and kind of camera.
    launchShow(R"(cue = [
        { seconds = 1, fade = 0.2, rule = "maze", look = "plain" },
        { seconds = 1, fade = 0.2, preset = "coral" },
        { seconds = 1, fade = 0.2, pattern = "acorn", mode = "age", look = "neon", to = { turn = 9 } },
        { seconds = 1, fade = 0, rule = "bosco", look = "paper", cell-size = 2 }])");
    int linked = 0;
    GlHooks hooks;
    hooks.count<glLinkProgram>(linked);
    for (std::size_t next = 1; next < 4; ++next) {
        while (session->player().cueSeconds() < 0.85) frame(0.1);
        // Time stands still for as long as the other thread takes over the file.
        while (!session->player().nextIsReady()) frame(0);
        EXPECT_GT(std::exchange(linked, 0), 0) << "it is made ready ahead";
        frame(0.1);
        EXPECT_EQ(session->player().cue(), next);
        frame(0.1);
        EXPECT_EQ(linked, 0) << next;
    }
}

TEST_F(ShowCosts, AThousandCuesLeaveNoTextureBehind) {
    int textures = 0;
    GlHooks hooks;
    hooks.before<glGenTextures>([&](GLsizei count, const GLuint* /*names*/) { textures += count; });
    hooks.before<glDeleteTextures>([&](GLsizei count, const GLuint* /*names*/) { textures -= count; });
    const std::string cue =
        "[[cue]]\nseconds = 0.1\nmode = 'majority'\nsoup = 'uniform'\nlook = 'plain'\ninterval = 50\n";
    launchShow(cue + cue + "fade = 0\n");
    const auto playCues = [&](int count) {
        for (int step = 0; step < 2 * count; ++step) frame(0.05, true);
        glFinish();
    };
    frame(0.02, true);
    playCues(20);
    const int texturesEarly = textures;
    playCues(1000);
    EXPECT_LE(textures, texturesEarly + 4) << "a timeline may have one more snapshot";
    EXPECT_FALSE(session->document().canUndo());
}

#ifdef __GLIBC__
class ShowHeap : public ShowTest {};

// On the reference engine, since a driver's caches come and go.
TEST_F(ShowHeap, DoesNotGrowOverAThousandCues) {
    launchShow(
        "[[cue]]\nseconds = 0.1\ninterval = 1000\ncell-size = 16\n[[cue]]\nseconds = 0.1\ninterval = 1000\npattern = "
        "'glider'");
    run(2);
    const std::size_t early = mallinfo2().uordblks;
    run(100);
    EXPECT_LT(mallinfo2().uordblks, early + 60'000);
}
#endif

}  // namespace
}  // namespace chromalife::testing
