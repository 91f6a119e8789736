// Makes things happen to the real program that Xvfb and Mesa never do. The dynamic linker loads it through LD_AUDIT and
// lets it stand in for functions, also for those found by dlsym. Each fault lasts while a file is in the folder that
// FAULTS names:
//   reset      the GPU is reset at the next read of results, which then reads nothing
//   no-pixels  the framebuffer is 0x0, as that of a minimised window is on Windows
//   scale      the desktop's scale is the number in the file
//   x-error    the next window to open ends its process, as an X error does, and takes the file away
#include <link.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

constexpr unsigned int kResetNotificationStrategy = 0x8256;
constexpr int kLoseContextOnReset = 0x8252;
constexpr unsigned int kUnknownContextReset = 0x8255;
constexpr int kGlfwContextRobustness = 0x22005;
constexpr int kGlfwLoseContextOnReset = 0x31002;

void* (*realGetProcAddress)(const char*);
void (*realFramebufferSize)(void*, int*, int*);
void (*realContentScale)(void*, float*, float*);
void (*realWindowHint)(int, int);
void* (*realCreateWindow)(int, int, const char*, void*, void*);
bool windowAsksForResets = false;
bool struck = false;
bool reported = false;

template <typename Function>
Function* driver(const char* name) {
    return reinterpret_cast<Function*>(realGetProcAddress(name));
}

bool happening(const char* fault, float* number = nullptr) {
    char path[4096];
    std::snprintf(path, sizeof path, "%s/%s", std::getenv("FAULTS"), fault);
    std::FILE* file = std::fopen(path, "r");
    if (file == nullptr) return false;
    const bool whole = number == nullptr || std::fscanf(file, "%f", number) == 1;
    std::fclose(file);
    return whole;
}

void getBufferSubData(unsigned int target, long offset, long size, void* data) {
    struck = struck || happening("reset");
    if (!struck) driver<decltype(getBufferSubData)>("glGetBufferSubData")(target, offset, size, data);
}

void readPixels(int x, int y, int width, int height, unsigned int format, unsigned int type, void* data) {
    struck = struck || happening("reset");
    if (!struck) driver<decltype(readPixels)>("glReadPixels")(x, y, width, height, format, type, data);
}

/// As a driver does, it tells only a context that asked to be told, and only once.
unsigned int resetStatus() {
    if (!struck || reported) return 0;
    reported = true;
    int strategy = 0;
    driver<void(unsigned int, int*)>("glGetIntegerv")(kResetNotificationStrategy, &strategy);
    return strategy == kLoseContextOnReset || windowAsksForResets ? kUnknownContextReset : 0;
}

void* getProcAddress(const char* name) {
    if (std::strcmp(name, "glGetBufferSubData") == 0) return reinterpret_cast<void*>(getBufferSubData);
    if (std::strcmp(name, "glReadPixels") == 0) return reinterpret_cast<void*>(readPixels);
    if (std::strstr(name, "glGetGraphicsResetStatus") == name) return reinterpret_cast<void*>(resetStatus);
    return realGetProcAddress(name);
}

/// The GLX of Xvfb cannot pass this wish on to the context.
void windowHint(int hint, int value) {
    if (hint == kGlfwContextRobustness) windowAsksForResets = value == kGlfwLoseContextOnReset;
    realWindowHint(hint, value);
}

void* createWindow(int width, int height, const char* title, void* monitor, void* share) {
    char path[4096];
    std::snprintf(path, sizeof path, "%s/x-error", std::getenv("FAULTS"));
    if (std::remove(path) == 0) std::_Exit(1);
    return realCreateWindow(width, height, title, monitor, share);
}

void framebufferSize(void* window, int* width, int* height) {
    realFramebufferSize(window, width, height);
    if (happening("no-pixels")) *width = *height = 0;
}

void contentScale(void* window, float* across, float* down) {
    realContentScale(window, across, down);
    happening("scale", across);
}

template <typename Function>
std::size_t standIn(Function* ours, Function*& real, std::size_t address) {
    real = reinterpret_cast<Function*>(address);
    return reinterpret_cast<std::size_t>(ours);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): see rtld-audit(7).
unsigned int la_version(unsigned int version) {
    return version;
}

unsigned int la_objopen(link_map* /*map*/, Lmid_t /*space*/, uintptr_t* /*cookie*/) {
    return LA_FLG_BINDTO | LA_FLG_BINDFROM;
}

uintptr_t la_symbind64(Elf64_Sym* symbol, unsigned int /*index*/, uintptr_t* /*from*/, uintptr_t* /*to*/,
                       unsigned int* /*flags*/, const char* name) {
    const auto is = [&](const char* wanted) { return std::strcmp(name, wanted) == 0; };
    const uintptr_t address = symbol->st_value;
    if (is("eglGetProcAddress") || is("glXGetProcAddress")) return standIn(getProcAddress, realGetProcAddress, address);
    if (is("glfwCreateWindow")) return standIn(createWindow, realCreateWindow, address);
    if (is("glfwWindowHint")) return standIn(windowHint, realWindowHint, address);
    if (is("glfwGetFramebufferSize")) return standIn(framebufferSize, realFramebufferSize, address);
    if (is("glfwGetWindowContentScale")) return standIn(contentScale, realContentScale, address);
    return address;
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
