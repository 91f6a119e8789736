#include "gl/reset.hpp"

#include <atomic>
#include <type_traits>

#include "core/error.hpp"

namespace chromalife::gl {
namespace {

// Like glad's own pointers, these serve the one context that there is, and any that shares its objects.
GLenum(GLAD_API_PTR* askDriver)() = nullptr;
/// The driver reports a reset only while it lasts.
std::atomic<bool> lost = false;

/// Points glad's `Function` at a wrapper, so that no reader of results can forget to check them.
template <auto& Function, typename Result, typename... Arguments>
void checkAfter(Result(GLAD_API_PTR* loaded)(Arguments...)) {
    static decltype(loaded) unchecked;
    unchecked = loaded;
    Function = [](Arguments... arguments) -> Result {
        if constexpr (std::is_void_v<Result>) {
            unchecked(arguments...);
            requireContext();
        } else {
            const Result result = unchecked(arguments...);
            requireContext();
            return result;
        }
    };
}

}  // namespace

void watchForResets(GLADapiproc resetStatus) {
    askDriver = reinterpret_cast<decltype(askDriver)>(resetStatus);
    lost = false;
    if (askDriver == nullptr) return;
    checkAfter<glFinish>(glFinish);
    checkAfter<glGetBufferSubData>(glGetBufferSubData);
    checkAfter<glGetTexImage>(glGetTexImage);
    checkAfter<glReadPixels>(glReadPixels);
    // Or the loss would be blamed on a lack of memory, or on a shader.
    checkAfter<glGetError>(glGetError);
    checkAfter<glGetProgramiv>(glGetProgramiv);
    checkAfter<glGetShaderiv>(glGetShaderiv);
}

void requireContext() {
    if (!lost && askDriver != nullptr && askDriver() != GL_NO_ERROR) lost = true;
    if (lost) throw MachineError("the graphics driver reset the GPU, and the OpenGL context was lost; start again");
}

}  // namespace chromalife::gl
