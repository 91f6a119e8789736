// Compiling on another thread. The second context is the test's own, lent to that thread.
#include <glad/egl.h>

#include <atomic>
#include <thread>

#include "core/clock.hpp"
#include "core/error.hpp"
#include "gl/program_cache.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

class CompilingElsewhere : public GlTest {
protected:
    /// Runs `ask` without the context, which the cache's thread gets once `released` is set.
    void withContextLent(const std::function<void()>& ask) {
        EGLDisplay display = eglGetCurrentDisplay();
        EGLContext context = eglGetCurrentContext();
        const auto makeCurrent = [=](bool current) {
            eglBindAPI(EGL_OPENGL_API);
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, current ? context : EGL_NO_CONTEXT);
        };
        cache.compileOn([this, makeCurrent](bool current) {
            released.wait(false);
            compilations += current ? 1 : 0;
            makeCurrent(current);
        });
        makeCurrent(false);
        ask();
        makeCurrent(true);
    }

    gl::PendingProgram request(int fades, gl::ProgramCache::WarmUp warmUp = {}) {
        return cache.request("draw/follow_on.frag", {.numbers = {{"FADES", fades}, {"CALMS", 0}}}, std::move(warmUp));
    }

    std::atomic<bool> released = false;
    std::atomic<int> compilations = 0;
    gl::ProgramCache cache;
};

TEST_F(CompilingElsewhere, AskingNeverWaitsAndOnlyWhatIsStillWantedIsCompiled) {
    std::thread::id warmedOn;
    const gl::PendingProgram wanted = request(0, [&](gl::Program&) { warmedOn = std::this_thread::get_id(); });
    const gl::PendingProgram passing = request(1);
    withContextLent([&] {
        EXPECT_FALSE(wanted.ready());
        EXPECT_FALSE(passing.ready());
        released = true;
        released.notify_all();
        EXPECT_TRUE(wanted.ready(kNoTimeLimit));
    });
    EXPECT_EQ(wanted.get(), request(0).get());
    EXPECT_EQ(compilations, 1);
    EXPECT_NE(warmedOn, std::this_thread::get_id());
    EXPECT_NE(warmedOn, std::thread::id());
}

TEST_F(CompilingElsewhere, AFaultOfTheSecondContextIsMadeGoodAndOneOfTheShaderIsReported) {
    released = true;
    const gl::PendingProgram sound = request(0, [](gl::Program&) { throw MachineError("no second context"); });
    const gl::PendingProgram broken = cache.request("draw/follow_on.frag", {.numbers = {{"FADES", 1}, {"main", 0}}});
    withContextLent([&] { EXPECT_TRUE(sound.ready(kNoTimeLimit) && broken.ready(kNoTimeLimit)); });
    EXPECT_NE(sound.get(), nullptr);
    EXPECT_THROW(broken.get(), MachineError);
}

}  // namespace
}  // namespace chromalife::testing
