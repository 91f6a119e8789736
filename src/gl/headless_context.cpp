#include "gl/headless_context.hpp"

#include <glad/egl.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "core/error.hpp"

namespace chromalife::gl {
namespace {

bool isSoftwareDevice(EGLDeviceEXT device) {
    const char* extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
    return extensions != nullptr && std::string_view(extensions).find("EGL_MESA_device_software") != std::string::npos;
}

/// Best first. Until a display is initialised, only the EXT forms of these functions are loaded.
std::vector<EGLDisplay> candidateDisplays() {
    if (eglGetPlatformDisplayEXT == nullptr) return {eglGetDisplay(EGL_DEFAULT_DISPLAY)};
    std::vector<EGLDisplay> displays;
    if (eglQueryDevicesEXT != nullptr && eglQueryDeviceStringEXT != nullptr) {
        std::vector<EGLDeviceEXT> devices(16);
        EGLint count = 0;
        eglQueryDevicesEXT(static_cast<EGLint>(devices.size()), devices.data(), &count);
        devices.resize(static_cast<std::size_t>(count));
        const bool softwareFirst = std::getenv("LIBGL_ALWAYS_SOFTWARE") != nullptr;
        std::stable_partition(devices.begin(), devices.end(),
                              [&](EGLDeviceEXT device) { return isSoftwareDevice(device) == softwareFirst; });
        for (EGLDeviceEXT device : devices) {
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

EGLContext createContext(EGLDisplay display) {
    constexpr std::array<EGLint, 5> kWanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                            EGL_NONE};
    EGLConfig config = nullptr;
    EGLint configs = 0;
    eglChooseConfig(display, kWanted.data(), &config, 1, &configs);
    for (const GlVersion version : kVersionsToTry) {
        for (const bool reportsResets : {true, false}) {
            std::vector<EGLint> attributes;
            const auto ask = [&](EGLint name, EGLint value) { attributes.insert(attributes.end(), {name, value}); };
            ask(EGL_CONTEXT_MAJOR_VERSION, version.major);
            ask(EGL_CONTEXT_MINOR_VERSION, version.minor);
            ask(EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT);
            ask(EGL_CONTEXT_OPENGL_DEBUG, debugContextWanted() ? EGL_TRUE : EGL_FALSE);
            if (reportsResets) ask(EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET);
            attributes.push_back(EGL_NONE);
            EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, attributes.data());
            if (context != EGL_NO_CONTEXT) return context;
        }
    }
    return EGL_NO_CONTEXT;
}

}  // namespace

HeadlessContext::HeadlessContext() {
    if (gladLoaderLoadEGL(EGL_NO_DISPLAY) == 0) {
        throw MachineError("OpenGL cannot be used without a window here, because the EGL library is missing");
    }
    for (EGLDisplay display : candidateDisplays()) {
        if (tryDisplay(display)) {
            device_ = std::make_unique<Device>(reinterpret_cast<GLADloadfunc>(eglGetProcAddress));
            return;
        }
    }
    throw MachineError("EGL offers no OpenGL 3.3 context; install your GPU's driver, or Mesa for software rendering");
}

bool HeadlessContext::tryDisplay(EGLDisplay display) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
    gladLoaderLoadEGL(display);
    EGLContext context = eglBindAPI(EGL_OPENGL_API) == EGL_TRUE ? createContext(display) : EGL_NO_CONTEXT;
    if (context == EGL_NO_CONTEXT || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
        eglTerminate(display);
        return false;
    }
    display_ = display;
    context_ = context;
    return true;
}

HeadlessContext::~HeadlessContext() {
    device_.reset();
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglTerminate(display_);
}

}  // namespace chromalife::gl
