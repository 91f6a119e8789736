// Puts the real program before a pretend GPU and a 60 Hz display, on a clock of its own, so that how it paces itself
// can be counted on any machine, however busy. The dynamic linker loads it through LD_AUDIT. Nothing is computed or
// drawn. After some seconds of that clock it prints the Counts of the last of them, and ends the program.
//
//   PRETEND_SWAP        waits: for the display.  late: returns at once, and the GPU waits in its place.
//                       holds: returns at once, and the CPU waits in the next dispatch or draw.
//   PRETEND_TIMERS      true, zero or huge: what timer queries answer
//   PRETEND_GENERATION  the microseconds that a coloured generation takes the GPU
#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

namespace {

constexpr double kHertz = 60;
constexpr double kWarmUpSeconds = 1;
constexpr double kCountedSeconds = 2;
constexpr double kCallSeconds = 5e-6;
constexpr double kOtherWorkSeconds = 1e-4;

constexpr unsigned kRenderer = 0x1f01;
constexpr unsigned kProgram = 0x82e2;
constexpr unsigned kAlreadySignaled = 0x911a;
constexpr unsigned kTimeoutExpired = 0x911b;

bool isSetTo(const char* variable, const char* value) {
    return std::strcmp(std::getenv(variable), value) == 0;
}

void* (*realGetProcAddress)(const char*);
void* (*realCreateWindow)(int, int, const char*, void*, void*);

template <typename Function>
Function* driver(const char* name) {
    return reinterpret_cast<Function*>(realGetProcAddress(name));
}

double now = 1000;
double gpuFreeAt = 0;
double heldUntil = 0;
std::array<bool, 4096> takesAGeneration{};  ///< By program.
unsigned currentProgram = 0;
std::array<double, 65536> queries{};  ///< By name: when it began, and then how long it took.
unsigned currentQuery = 0;

struct Counts {
    double since = 0;
    int frames = 0;
    int generations = 0;
    int waits = 0;  ///< Calls that returned only when the GPU had caught up.
    double longestQueue = 0;
} counts;
bool counting = false;

double gpuTime() {
    return std::max(gpuFreeAt, now);
}

void work(double seconds) {
    now = std::max(now, heldUntil) + kCallSeconds;
    gpuFreeAt = gpuTime() + seconds;
    counts.longestQueue = std::max(counts.longestQueue, gpuFreeAt - now);
}

void waitUntil(double time) {
    counts.waits += time > now ? 1 : 0;
    now = std::max(now, time);
}

void nothing() {}
void draw() {
    work(kOtherWorkSeconds);
}
void dispatch() {
    const bool generation = takesAGeneration.at(currentProgram);
    counts.generations += generation ? 1 : 0;
    work(generation ? std::atof(std::getenv("PRETEND_GENERATION")) * 1e-6 : kOtherWorkSeconds);
}
void finish() {
    waitUntil(gpuFreeAt);
}

void objectLabel(unsigned kind, unsigned name, int /*length*/, const char* label) {
    if (kind == kProgram) takesAGeneration.at(name) = std::strncmp(label, "colour/", 7) == 0;
}
void useProgram(unsigned name) {
    driver<decltype(useProgram)>("glUseProgram")(currentProgram = name);
}
const char* getString(unsigned name) {
    return name == kRenderer ? "Pretend GPU" : driver<decltype(getString)>("glGetString")(name);
}

/// A buffer that is made for results has them by the time of the next fence.
std::map<unsigned, double> filledAt;
std::vector<unsigned> unfenced;
unsigned boundBuffer = 0;

void bindBuffer(unsigned target, unsigned name) {
    driver<decltype(bindBuffer)>("glBindBuffer")(target, boundBuffer = name);
}
void bufferData(unsigned target, long size, const void* data, unsigned usage) {
    filledAt.erase(boundBuffer);
    unfenced.push_back(boundBuffer);
    driver<decltype(bufferData)>("glBufferData")(target, size, data, usage);
}
void getBufferSubData(unsigned target, long offset, long size, void* data) {
    waitUntil(filledAt.contains(boundBuffer) ? filledAt[boundBuffer] : gpuFreeAt);
    driver<decltype(getBufferSubData)>("glGetBufferSubData")(target, offset, size, data);
}

/// A fence is the time at which it will be reached, in nanoseconds.
std::intptr_t fenceSync() {
    for (const unsigned buffer : std::exchange(unfenced, {})) filledAt[buffer] = gpuTime();
    return static_cast<std::intptr_t>(std::ceil(gpuTime() * 1e9));
}
unsigned clientWaitSync(std::intptr_t fence, unsigned /*flags*/, std::uint64_t nanoseconds) {
    const double time = static_cast<double>(fence) * 1e-9;
    if (nanoseconds > 0) waitUntil(std::min(time, now + static_cast<double>(nanoseconds) * 1e-9));
    return time <= now ? kAlreadySignaled : kTimeoutExpired;
}

void beginQuery(unsigned /*target*/, unsigned name) {
    queries.at(currentQuery = name % queries.size()) = gpuTime();
}
void endQuery() {
    queries.at(currentQuery) = gpuTime() - queries.at(currentQuery);
}
void getQueryObject(unsigned name, unsigned /*what*/, std::uint64_t* result) {
    const double truth = queries.at(name % queries.size());
    const double answer = isSetTo("PRETEND_TIMERS", "true") ? truth : isSetTo("PRETEND_TIMERS", "huge") ? 1e6 : 0;
    *result = static_cast<std::uint64_t>(answer * 1e9);
}

template <typename Function>
void* address(Function* function) {
    return reinterpret_cast<void*>(function);
}

void* getProcAddress(const char* name) {
    static const std::map<std::string_view, void*> standIns{
        {"glDispatchCompute", address(dispatch)},
        {"glDispatchComputeIndirect", address(dispatch)},
        {"glDrawArrays", address(draw)},
        {"glDrawArraysInstanced", address(draw)},
        {"glClear", address(draw)},
        {"glClearBufferuiv", address(draw)},
        {"glClearBufferfv", address(draw)},
        {"glCopyImageSubData", address(draw)},
        {"glMemoryBarrier", address(nothing)},
        {"glFinish", address(finish)},
        {"glObjectLabel", address(objectLabel)},
        {"glUseProgram", address(useProgram)},
        {"glGetString", address(getString)},
        {"glFenceSync", address(fenceSync)},
        {"glClientWaitSync", address(clientWaitSync)},
        {"glDeleteSync", address(nothing)},
        {"glBindBuffer", address(bindBuffer)},
        {"glBufferData", address(bufferData)},
        {"glGetBufferSubData", address(getBufferSubData)},
        {"glBeginQuery", address(beginQuery)},
        {"glEndQuery", address(endQuery)},
        {"glGetQueryObjectui64v", address(getQueryObject)},
    };
    const auto found = standIns.find(name);
    return found != standIns.end() ? found->second : realGetProcAddress(name);
}

std::int64_t steadyClock() {
    return static_cast<std::int64_t>((now += 1e-7) * 1e9);
}

const int* videoMode() {
    static constexpr std::array<int, 6> kMode{1024, 768, 8, 8, 8, static_cast<int>(kHertz)};
    return kMode.data();
}

/// With no second context, shaders are compiled on the one thread, in no time by this clock.
void* createWindow(int width, int height, const char* title, void* monitor, void* shared) {
    return shared == nullptr ? realCreateWindow(width, height, title, monitor, nullptr) : nullptr;
}

void waitEvents(double seconds) {
    now += seconds + 1e-4;
}

void swapBuffers() {
    gpuFreeAt = std::ceil(gpuTime() * kHertz) / kHertz + 1e-6;
    if (isSetTo("PRETEND_SWAP", "waits")) now = gpuFreeAt;
    if (isSetTo("PRETEND_SWAP", "holds")) heldUntil = gpuFreeAt;
    ++counts.frames;

    if (counts.since == 0) counts.since = now;
    const double seconds = now - counts.since;
    if (!counting && seconds >= kWarmUpSeconds) {
        counts = {now};
        counting = true;
    } else if (seconds >= kCountedSeconds) {
        std::printf("%f %f %d %f\n", counts.frames / seconds, counts.generations / seconds, counts.waits,
                    counts.longestQueue);
        std::fflush(stdout);
        _exit(0);
    }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): see rtld-audit(7).
unsigned int la_version(unsigned int version) {
    return version;
}

unsigned int la_objopen(link_map* map, Lmid_t /*space*/, uintptr_t* /*cookie*/) {
    // Only the calls of the program, which has no name here, and of GLFW are diverted: the driver keeps the true clock.
    const bool diverted = map->l_name[0] == '\0' || std::strstr(map->l_name, "libglfw") != nullptr;
    return LA_FLG_BINDTO | (diverted ? LA_FLG_BINDFROM : 0);
}

uintptr_t la_symbind64(Elf64_Sym* symbol, unsigned int /*index*/, uintptr_t* /*from*/, uintptr_t* /*to*/,
                       unsigned int* /*flags*/, const char* name) {
    const auto is = [&](const char* wanted) { return std::strcmp(name, wanted) == 0; };
    const auto ours = [](auto* function) { return reinterpret_cast<uintptr_t>(function); };
    if (is("glXGetProcAddress")) {
        realGetProcAddress = reinterpret_cast<decltype(realGetProcAddress)>(symbol->st_value);
        return ours(getProcAddress);
    }
    if (is("glfwCreateWindow")) {
        realCreateWindow = reinterpret_cast<decltype(realCreateWindow)>(symbol->st_value);
        return ours(createWindow);
    }
    if (is("_ZNSt6chrono3_V212steady_clock3nowEv")) return ours(steadyClock);
    if (is("glfwGetVideoMode")) return ours(videoMode);
    if (is("glfwWaitEventsTimeout")) return ours(waitEvents);
    if (is("glfwSwapBuffers")) return ours(swapBuffers);
    return symbol->st_value;
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
