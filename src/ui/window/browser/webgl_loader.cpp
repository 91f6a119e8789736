#include "ui/window/browser/webgl_loader.hpp"

#include <emscripten/html5.h>

#include <map>
#include <set>
#include <string>

#include "core/clock.hpp"
#include "gl/texture.hpp"
#include "gl/webgl_shader.hpp"

// Emscripten has this one, but does not give it out by name.
extern "C" void emscripten_glGetBufferSubData(GLenum, GLintptr, GLsizeiptr, void*);  // NOLINT(*-identifier-naming)

namespace chromalife::ui {
namespace {

template <typename Function>
Function webGl(const char* name) {
    return reinterpret_cast<Function>(emscripten_webgl_get_proc_address(name));
}

bool enable(const char* extension) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), extension);
}

// Who it is. Of OpenGL's extensions it has one, which reports a lost context.

const GLubyte* getString(GLenum name) {
    constexpr GLenum kUnmaskedVendor = 0x9245;
    static std::map<GLenum, std::string> texts;
    if (name == GL_VERSION) {
        texts[name] = "3.3 on WebGL 2";
    } else {
        const GLenum asked = enable("WEBGL_debug_renderer_info") ? kUnmaskedVendor + (name - GL_VENDOR) : name;
        texts[name] = reinterpret_cast<const char*>(webGl<PFNGLGETSTRINGPROC>("glGetString")(asked));
    }
    return reinterpret_cast<const GLubyte*>(texts[name].c_str());
}

const GLubyte* getExtension(GLenum /*name*/, GLuint /*index*/) {
    return reinterpret_cast<const GLubyte*>("GL_ARB_robustness");
}

void getInteger(GLenum name, GLint* value) {
    static const auto kGet = webGl<PFNGLGETINTEGERVPROC>("glGetIntegerv");
    if (name == GL_NUM_EXTENSIONS) {
        *value = 1;
    } else {
        kGet(name, value);
    }
}

GLenum resetStatus() {
    constexpr GLenum kUnknownReset = 0x8255;
    return emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context()) ? kUnknownReset : GL_NO_ERROR;
}

// Shaders.

void shaderSource(GLuint shader, GLsizei /*count*/, const GLchar* const* text, const GLint* /*lengths*/) {
    const std::string source = gl::forWebGl(*text);
    const char* pointer = source.c_str();
    webGl<PFNGLSHADERSOURCEPROC>("glShaderSource")(shader, 1, &pointer, nullptr);
}

// There are no proxy textures. Ours refuse everything, which tells nothing of a limit.

void texImage3d(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height, GLsizei depth, GLint border,
                GLenum channels, GLenum type, const void* texels) {
    static const auto kMake = webGl<PFNGLTEXIMAGE3DPROC>("glTexImage3D");
    if (target != GL_PROXY_TEXTURE_2D_ARRAY)
        kMake(target, level, internal, width, height, depth, border, channels, type, texels);
}

void getLevelParameter(GLenum /*target*/, GLint /*level*/, GLenum /*name*/, GLint* value) {
    *value = 0;
}

// Waiting. WebGL waits neither for a fence nor in glFinish, and tells of a fence only after the page has gone back to
// the browser. But to read a pixel it must finish all that came before, and so has reached every fence there is.

std::set<GLsync> unreachedFences;

void finish() {
    // Not the window's pixel, since touching that outside a frame would clear it.
    static const auto* const kPixel = new gl::Texture(gl::Texture::flat(gl::kRgba8, {1, 1}));
    static auto* const kReader = new gl::Framebuffer;
    const gl::KeptFramebuffers kept;
    kReader->drawTo({kPixel});
    gl::readPixels({1, 1});
    unreachedFences.clear();
}

GLsync fenceSync(GLenum condition, GLbitfield flags) {
    static const auto kMake = webGl<PFNGLFENCESYNCPROC>("glFenceSync");
    return *unreachedFences.insert(kMake(condition, flags)).first;
}

void deleteSync(GLsync fence) {
    static const auto kDelete = webGl<PFNGLDELETESYNCPROC>("glDeleteSync");
    unreachedFences.erase(fence);
    kDelete(fence);
}

/// Not by Emscripten's function of this name, which it gives out with the wrong signature.
GLenum clientWaitSync(GLsync fence, GLbitfield /*flags*/, GLuint64 nanoseconds) {
    GLint status = GL_SIGNALED;
    if (unreachedFences.contains(fence)) glGetSynciv(fence, GL_SYNC_STATUS, 1, nullptr, &status);
    if (status == GL_SIGNALED) return GL_ALREADY_SIGNALED;
    glFlush();
    if (nanoseconds == 0) return GL_TIMEOUT_EXPIRED;
    finish();
    return GL_CONDITION_SATISFIED;
}

// Timers. Few browsers have them, and a fence is seen too late to stand in, so the work is waited for and timed by the
// clock. One runs at a time.

struct Timer {
    GLuint query = 0;
    double start = 0;
} runningTimer;
std::map<GLuint, double> timedSeconds;

void beginQuery(GLenum /*target*/, GLuint query) {
    finish();
    runningTimer = {query, secondsNow()};
}

void endQuery(GLenum /*target*/) {
    finish();
    timedSeconds[runningTimer.query] = secondsNow() - runningTimer.start;
}

void getQueryResult(GLuint query, GLenum /*name*/, GLuint64* result) {
    // A browser's clock is coarse, and zero would mean that the time is not known.
    *result = 1 + static_cast<GLuint64>(timedSeconds[query] * 1e9);
}

void deleteQueries(GLsizei count, const GLuint* queries) {
    static const auto kDelete = webGl<PFNGLDELETEQUERIESPROC>("glDeleteQueries");
    for (GLsizei i = 0; i < count; ++i) timedSeconds.erase(queries[i]);
    kDelete(count, queries);
}

}  // namespace

GLADapiproc loadFromWebGl(const char* name) {
    const auto own = [](auto* function) { return reinterpret_cast<GLADapiproc>(function); };
    static const std::map<std::string_view, GLADapiproc> kOwn{
        {"glBeginQuery", own(beginQuery)},
        {"glClientWaitSync", own(clientWaitSync)},
        {"glDeleteQueries", own(deleteQueries)},
        {"glDeleteSync", own(deleteSync)},
        {"glEndQuery", own(endQuery)},
        {"glFenceSync", own(fenceSync)},
        {"glFinish", own(finish)},
        {"glGetBufferSubData", own(emscripten_glGetBufferSubData)},
        {"glGetGraphicsResetStatusARB", own(resetStatus)},
        {"glGetIntegerv", own(getInteger)},
        {"glGetQueryObjectui64v", own(getQueryResult)},
        {"glGetString", own(getString)},
        {"glGetStringi", own(getExtension)},
        {"glGetTexLevelParameteriv", own(getLevelParameter)},
        {"glShaderSource", own(shaderSource)},
        {"glTexImage3D", own(texImage3d)}};
    const auto found = kOwn.find(name);
    return found != kOwn.end() ? found->second : webGl<GLADapiproc>(name);
}

}  // namespace chromalife::ui
