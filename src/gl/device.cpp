#include "gl/device.hpp"

#include <cstdlib>
#include <utility>

#include "core/error.hpp"
#include "gl/gpu_family.hpp"
#include "gl/reset.hpp"
#include "gl/texture_limits.hpp"
#include "platform/console.hpp"
#include "platform/memory.hpp"

namespace chromalife::gl {
namespace {

/// No Error, so that nothing on the way to unlessCompiling() takes it for a failure.
struct StillCompiling : std::exception {
    explicit StillCompiling(PendingProgram awaited) : program(std::move(awaited)) {}
    PendingProgram program;
};

// From GL_KHR_shader_subgroup, which older versions of glad do not know.
constexpr GLenum kSubgroupSize = 0x9532;
constexpr GLenum kSubgroupStages = 0x9533;
constexpr GLenum kSubgroupFeatures = 0x9534;
constexpr GLint kShuffleRelativeFeature = 0x20;

int integerOf(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

std::string stringOf(GLenum name) {
    return reinterpret_cast<const char*>(glGetString(name));
}

bool hasExtension(std::string_view name) {
    for (int i = integerOf(GL_NUM_EXTENSIONS) - 1; i >= 0; --i) {
        if (name == reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, static_cast<GLuint>(i)))) return true;
    }
    return false;
}

/// 0 unless the driver says that the GPU has memory of its own.
std::uint64_t dedicatedBytes() {
    if (GLAD_GL_NVX_gpu_memory_info == 0) return 0;
    const auto kibibytes = static_cast<std::uint64_t>(integerOf(GL_GPU_MEMORY_INFO_DEDICATED_VIDMEM_NVX));
    // A GPU that shares main memory may report next to none of its own.
    constexpr std::uint64_t kSmallestCard = 1 << 20;
    return kibibytes < kSmallestCard ? 0 : kibibytes * 1024;
}

bool hasShuffles() {
    return hasExtension("GL_KHR_shader_subgroup") && integerOf(kSubgroupSize) == 32 &&
           (integerOf(kSubgroupStages) & GL_COMPUTE_SHADER_BIT) != 0 &&
           (integerOf(kSubgroupFeatures) & kShuffleRelativeFeature) != 0;
}

void GLAD_API_PTR abortOnError(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                               const GLchar* message, const void* /*user*/) {
    // Rejected shaders, a lack of memory and a lost context are reported where they happen.
    const auto names = [&](const char* error) { return std::string_view(message).find(error) != std::string::npos; };
    const bool handled =
        source == GL_DEBUG_SOURCE_SHADER_COMPILER || names("GL_OUT_OF_MEMORY") || names("GL_CONTEXT_LOST");
    if (handled || (type != GL_DEBUG_TYPE_ERROR && type != GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)) return;
    platform::report("OpenGL error", message);
    std::abort();
}

Capabilities loadAndQuery(GLADloadfunc load) {
    if (gladLoadGL(load) == 0 || GLAD_GL_VERSION_3_3 == 0) throw MachineError("OpenGL 3.3 or later is needed");
    if (debugContextWanted() && GLAD_GL_KHR_debug != 0) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(abortOnError, nullptr);
    }
    watchForResets(hasExtension("GL_ARB_robustness") ? load("glGetGraphicsResetStatusARB") : nullptr);
    Capabilities can{stringOf(GL_VENDOR), stringOf(GL_RENDERER), stringOf(GL_VERSION)};
    can.compute = GLAD_GL_VERSION_4_3 != 0;
    const GpuFamily family = familyOf(can.vendor, can.renderer);
    can.software = family.software;
    can.mostRegisters = family.mostRegisters;
    can.usualRegisters = family.usualRegisters;
    if (can.compute && family.wholeWarps && hasShuffles()) can.shuffles = Shuffles::Native;
    can.maxTextureSide = integerOf(GL_MAX_TEXTURE_SIZE);
    can.maxLayers = integerOf(GL_MAX_ARRAY_TEXTURE_LAYERS);
    const std::uint64_t ownMemory = can.software ? 0 : dedicatedBytes();
    can.discrete = ownMemory > 0;
    can.memoryBudget = memoryLimitFromEnvironment().value_or(ownMemory > 0 ? ownMemory / 10 * 9 : hostMemoryBudget());
    can.maxTextureBytes = queryMaxTextureBytes(can);
    return can;
}

}  // namespace

bool debugContextWanted() {
    return std::getenv("CHROMALIFE_GL_DEBUG") != nullptr;
}

Device::Device(GLADloadfunc load) : capabilities_(loadAndQuery(load)), timer_(capabilities_.software) {}

Program& Device::use(std::string_view file, const Variant& variant) {
    const PendingProgram program = programs_.request(file, variant);
    if (!mayWait_ && !program.ready()) throw StillCompiling(program);
    return program.get()->use();
}

std::optional<PendingProgram> Device::unlessCompiling(const std::function<void()>& work) {
    std::optional<PendingProgram> awaited;
    const bool before = std::exchange(mayWait_, false);
    try {
        work();
    } catch (const StillCompiling& interruption) {
        awaited = interruption.program;
    } catch (...) {
        mayWait_ = before;
        throw;
    }
    mayWait_ = before;
    return awaited;
}

void Device::drawCover() {
    glBindVertexArray(noVertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Device::drawQuads(int count) {
    glBindVertexArray(noVertices_.id());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

void Device::drawPoints(int count) {
    glBindVertexArray(noVertices_.id());
    glDrawArrays(GL_POINTS, 0, count);
}

}  // namespace chromalife::gl
