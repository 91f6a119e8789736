#include "support/gl_test.hpp"

#include <cstdlib>

#include "core/error.hpp"
#include "gl/headless_context.hpp"

namespace chromalife::testing {

gl::Device& GlTest::device() {
    // Never destroyed: the driver's own exit handlers may run first.
    static gl::HeadlessContext* const context = [] {
        setenv("CHROMALIFE_GL_DEBUG", "1", 1);
        return new gl::HeadlessContext;
    }();
    return context->device();
}

void GlTest::limitMemoryTo(std::uint64_t bytes) {
    gl::Capabilities smaller = device().capabilities();
    smaller.memoryBudget = bytes;
    device().limitTo(smaller);
}

void GlTest::poseAsSoftware(bool software) {
    gl::Capabilities posed = device().capabilities();
    posed.software = software;
    device().limitTo(posed);
}

void GlTest::SetUp() {
    try {
        capabilities_ = device().capabilities();
    } catch (const MachineError& error) {
        REQUIRE_OR_SKIP(false, error.what());
    }
    REQUIRE_OR_SKIP(capabilities_->compute || !computes(), "OpenGL 4.3 is needed");
}

void GlTest::TearDown() {
    if (capabilities_) device().limitTo(*capabilities_);
}

}  // namespace chromalife::testing
