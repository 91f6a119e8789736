// Xvfb has no vsync. Loaded through LD_AUDIT, this prints "swap WINDOW INTERVAL" on standard error for each swap, so
// that a test can count those that would wait. Windows are numbered from 0 in the order of their first swap.
#include <link.h>

#include <cstdio>
#include <cstring>
#include <map>

namespace {

void (*realMakeCurrent)(void*);
void (*realSwap)(void*);
thread_local void* current = nullptr;
std::map<void*, int> intervals;
std::map<void*, std::size_t> numbers;

void makeCurrent(void* window) {
    realMakeCurrent(current = window);
}

void swapInterval(int interval) {
    intervals[current] = interval;
}

void swapBuffers(void* window) {
    const int interval = intervals.try_emplace(window, 1).first->second;  // Drivers wait unless told not to.
    std::fprintf(stderr, "swap %zu %d\n", numbers.try_emplace(window, numbers.size()).first->second, interval);
    realSwap(window);
}

template <typename Function>
uintptr_t standIn(Function* ours, Function*& real, uintptr_t address) {
    real = reinterpret_cast<Function*>(address);
    return reinterpret_cast<uintptr_t>(ours);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): see rtld-audit(7).
unsigned int la_version(unsigned int version) {
    return version;
}

unsigned int la_objopen(link_map* map, Lmid_t /*space*/, uintptr_t* /*cookie*/) {
    return map->l_name[0] == '\0' ? LA_FLG_BINDFROM : LA_FLG_BINDTO;
}

uintptr_t la_symbind64(Elf64_Sym* symbol, unsigned int /*index*/, uintptr_t* /*from*/, uintptr_t* /*to*/,
                       unsigned int* /*flags*/, const char* name) {
    const auto is = [&](const char* wanted) { return std::strcmp(name, wanted) == 0; };
    if (is("glfwMakeContextCurrent")) return standIn(makeCurrent, realMakeCurrent, symbol->st_value);
    if (is("glfwSwapBuffers")) return standIn(swapBuffers, realSwap, symbol->st_value);
    return is("glfwSwapInterval") ? reinterpret_cast<uintptr_t>(swapInterval) : symbol->st_value;
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
