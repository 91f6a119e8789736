#include "gl/device.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "core/error.hpp"
#include "core/memory.hpp"
#include "gl/reset.hpp"
#include "gl/texture_limits.hpp"

namespace chromalife::gl {
namespace {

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

bool isSoftware(const std::string& renderer) {
    for (const char* name : {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"}) {
        if (renderer.find(name) != std::string::npos) return true;
    }
    return false;
}

std::uint64_t memoryBudgetOf(bool software) {
    if (const auto limit = memoryLimitFromEnvironment()) return *limit;
    if (software || GLAD_GL_NVX_gpu_memory_info == 0) return hostMemoryBudget();
    const auto kibibytes = static_cast<std::uint64_t>(integerOf(GL_GPU_MEMORY_INFO_DEDICATED_VIDMEM_NVX));
    // A GPU that shares main memory may report next to none of its own.
    constexpr std::uint64_t kSmallestCard = 1 << 20;
    return kibibytes < kSmallestCard ? hostMemoryBudget() : kibibytes * 1024 / 10 * 9;
}

void GLAD_API_PTR abortOnError(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                               const GLchar* message, const void* /*user*/) {
    // Rejected shaders, a lack of memory and a lost context are reported where they happen.
    const auto names = [&](const char* error) { return std::string_view(message).find(error) != std::string::npos; };
    const bool handled =
        source == GL_DEBUG_SOURCE_SHADER_COMPILER || names("GL_OUT_OF_MEMORY") || names("GL_CONTEXT_LOST");
    if (handled || (type != GL_DEBUG_TYPE_ERROR && type != GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR)) return;
    fmt::print(stderr, "OpenGL error: {}\n", message);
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
    can.software = isSoftware(can.renderer);
    // Some drivers report 32 and still run a group of 32 as narrower subgroups; the second extension rules that out.
    can.shuffles = can.compute && hasExtension("GL_NV_shader_thread_group") && hasExtension("GL_KHR_shader_subgroup") &&
                   integerOf(kSubgroupSize) == 32 && (integerOf(kSubgroupStages) & GL_COMPUTE_SHADER_BIT) != 0 &&
                   (integerOf(kSubgroupFeatures) & kShuffleRelativeFeature) != 0;
    can.maxTextureSide = integerOf(GL_MAX_TEXTURE_SIZE);
    can.maxLayers = integerOf(GL_MAX_ARRAY_TEXTURE_LAYERS);
    can.memoryBudget = memoryBudgetOf(can.software);
    can.maxTextureBytes = queryMaxTextureBytes(can);
    return can;
}

}  // namespace

bool debugContextWanted() {
    return std::getenv("CHROMALIFE_GL_DEBUG") != nullptr;
}

Device::Device(GLADloadfunc load) : capabilities_(loadAndQuery(load)) {}

Program& Device::use(std::string_view file, const Variant& variant) {
    auto variants = programs_.find(file);
    if (variants == programs_.end()) variants = programs_.try_emplace(std::string(file)).first;
    // Every rule has programs of its own, and a night of random ones would keep them all.
    constexpr std::size_t kMostVariants = 256;
    if (variants->second.size() >= kMostVariants && !variants->second.contains(variant)) variants->second.clear();
    return variants->second.try_emplace(variant, file, variant).first->second.use();
}

void Device::drawCover() {
    glBindVertexArray(noVertices_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Device::drawQuads(int count) {
    glBindVertexArray(noVertices_.id());
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

}  // namespace chromalife::gl
