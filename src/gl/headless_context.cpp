#include "gl/headless_context.hpp"

#include <fmt/core.h>
#include <glad/egl.h>

#include <algorithm>
#include <array>
#include <functional>

#include "core/error.hpp"
#include "platform/system.hpp"

namespace chromalife::gl {
namespace {

// From EGL_EXT_device_drm.
constexpr EGLint kDrmDeviceFile = 0x3233;

Gpu describe(EGLDeviceEXT device) {
    const char* extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
    const std::string words = fmt::format(" {} ", extensions != nullptr ? extensions : "");
    const auto has = [&](const char* name) { return words.find(fmt::format(" {} ", name)) != std::string::npos; };
    const char* node = has("EGL_EXT_device_drm") ? eglQueryDeviceStringEXT(device, kDrmDeviceFile) : nullptr;
    Gpu gpu{.card = node != nullptr ? platform::graphicsCardAt(node) : platform::GraphicsCard{},
            .software = has("EGL_MESA_device_software"),
            .nvidiaDriver = has("EGL_NV_device_cuda"),
            .display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr)};
    // NVIDIA's driver also runs without a DRM node, as in many containers.
    if (gpu.nvidiaDriver) gpu.card.discrete = true;
    return gpu;
}

/// Ranked, and not yet opened. Until a display is initialised, only the EXT forms of these functions are loaded.
std::vector<Gpu> offeredGpus() {
    if (!platform::mayHaveEgl() || gladLoaderLoadEGL(EGL_NO_DISPLAY) == 0) {
        throw MachineError("OpenGL cannot be used without a window here, because the EGL library is missing");
    }
    if (eglGetPlatformDisplayEXT == nullptr || eglQueryDevicesEXT == nullptr || eglQueryDeviceStringEXT == nullptr) {
        return {};
    }
    std::array<EGLDeviceEXT, 64> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(static_cast<EGLint>(devices.size()), devices.data(), &count);
    std::vector<Gpu> gpus(static_cast<std::size_t>(count));
    std::transform(devices.begin(), devices.begin() + count, gpus.begin(), describe);
    return rankGpus(std::move(gpus), GpuWishes::fromEnvironment());
}

/// For an EGL that offers no device which opens.
EGLDisplay fallbackDisplay() {
    if (eglGetPlatformDisplayEXT == nullptr) return eglGetDisplay(EGL_DEFAULT_DISPLAY);
    return eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
}

EGLContext createContext(EGLDisplay display) {
    // From EGL_KHR_create_context. A display of EGL 1.4, such as softpipe's, refuses the attribute that 1.5 has for it.
    constexpr EGLint kContextFlags = 0x30fc;
    constexpr EGLint kDebugBit = 1;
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
            if (debugContextWanted()) ask(kContextFlags, kDebugBit);
            if (reportsResets) ask(EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET);
            attributes.push_back(EGL_NONE);
            EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, attributes.data());
            if (context != EGL_NO_CONTEXT) return context;
        }
    }
    return EGL_NO_CONTEXT;
}

}  // namespace

/// An initialised display with a current context.
class EglContext {
public:
    /// Null if the display has no OpenGL 3.3.
    static std::unique_ptr<EglContext> open(EGLDisplay display) {
        if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return nullptr;
        gladLoaderLoadEGL(display);
        auto opened = std::make_unique<EglContext>(display);
        if (eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) opened->context_ = createContext(display);
        const bool current = opened->context_ != EGL_NO_CONTEXT &&
                             eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, opened->context_) == EGL_TRUE;
        return current ? std::move(opened) : nullptr;
    }

    explicit EglContext(EGLDisplay display) : display_(display) {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    ~EglContext() {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        if (context_ != EGL_NO_CONTEXT) eglDestroyContext(display_, context_);
        eglTerminate(display_);
    }

private:
    EGLDisplay display_;
    EGLContext context_ = EGL_NO_CONTEXT;
};

namespace {

/// Opens the GPUs one after another, and returns the context of the first that `wanted` takes, or null.
/// Throws MachineError if none opens.
std::unique_ptr<EglContext> openUntil(const std::vector<Gpu>& gpus, const std::function<bool(const Gpu&)>& wanted) {
    bool anyOpened = false;
    for (const Gpu& gpu : gpus) {
        std::unique_ptr<EglContext> context = EglContext::open(gpu.display);
        if (!context) continue;
        if (wanted(gpu)) return context;
        anyOpened = true;
    }
    if (anyOpened) return nullptr;
    std::unique_ptr<EglContext> context = EglContext::open(fallbackDisplay());
    if (!context) {
        throw MachineError(
            "EGL offers no OpenGL 3.3 context; install your GPU's driver, or Mesa for software rendering");
    }
    return wanted({}) ? std::move(context) : nullptr;
}

std::unique_ptr<EglContext> openDefault() {
    std::vector<Gpu> gpus = offeredGpus();
    if (!gpus.empty()) {
        const auto first = gpus.begin() + static_cast<std::ptrdiff_t>(defaultGpu(gpus, GpuWishes::fromEnvironment()));
        std::rotate(gpus.begin(), first, first + 1);
    }
    return openUntil(gpus, [](const Gpu&) { return true; });
}

/// Only a GPU that opens has a number, so those before it are opened too.
std::unique_ptr<EglContext> openNumbered(std::size_t number) {
    std::size_t opened = 0;
    std::unique_ptr<EglContext> context = openUntil(offeredGpus(), [&](const Gpu&) { return opened++ == number; });
    if (!context) refuseGpu(number);
    return context;
}

/// Without a Device, which would load every function.
std::string stringOfCurrentContext(GLenum name) {
    const GLubyte* text = reinterpret_cast<PFNGLGETSTRINGPROC>(eglGetProcAddress("glGetString"))(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "unknown";
}

}  // namespace

std::vector<Gpu> listGpus() {
    std::vector<Gpu> usable;
    openUntil(offeredGpus(), [&](const Gpu& gpu) {
        usable.push_back(gpu);
        usable.back().renderer = stringOfCurrentContext(GL_RENDERER);
        usable.back().version = stringOfCurrentContext(GL_VERSION);
        return false;
    });
    return usable;
}

void refuseGpu(std::size_t number) {
    throw InputError(fmt::format("there is no GPU {}; 'chromalife list gpus' numbers them", number));
}

HeadlessContext::HeadlessContext(std::optional<std::size_t> number)
    : context_(number ? openNumbered(*number) : openDefault()),
      device_(reinterpret_cast<GLADloadfunc>(eglGetProcAddress)) {}

HeadlessContext::~HeadlessContext() = default;

}  // namespace chromalife::gl
