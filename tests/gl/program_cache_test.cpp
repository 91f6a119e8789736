// What is kept, and compiling on another thread. The second context is the test's own, lent to that thread.
#include <glad/egl.h>

#include <atomic>
#include <thread>

#include "core/clock.hpp"
#include "core/error.hpp"
#include "gl/program_cache.hpp"
#include "support/gl_hooks.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

class KeepingPrograms : public GlTest {
protected:
    static constexpr int kBound = 64;

    void SetUp() override {
        GlTest::SetUp();
        if (IsSkipped() || HasFailure()) return;
        hooks.count<glad_glCreateProgram>(made);
        hooks.count<glad_glDeleteProgram>(deleted);
    }
    /// Each number is another variant.
    gl::PendingProgram request(int number) {
        return cache.request("draw/follow_on.frag", {.numbers = {{"FADES", 0}, {"CALMS", 0}, {"UNUSED", number}}});
    }

    int made = 0;
    int deleted = 0;
    GlHooks hooks;
    gl::ProgramCache cache;
};

TEST_F(KeepingPrograms, TheirNumberIsBoundedAndThoseInUseStay) {
    constexpr int kPassing = 100;
    const gl::PendingProgram held = request(-1);
    held.get();
    for (int number = 1; number <= kPassing; ++number) {
        request(0).get();  // As each frame does.
        request(number).get();
    }
    EXPECT_EQ(made, kPassing + 2);
    EXPECT_EQ(made - deleted, kBound + 1);
    held.get()->use();
    EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
}

TEST_F(KeepingPrograms, TheBoundIsOneForAllFiles) {
    request(0).get();
    // These are never compiled, so the files need not exist.
    for (int number = 0; number < kBound; ++number) cache.request(std::to_string(number) + ".frag", {});
    EXPECT_EQ(deleted, 1);
}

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
