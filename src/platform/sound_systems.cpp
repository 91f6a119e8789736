#include "platform/sound_systems.hpp"

#include <mutex>

#ifndef _WIN32
#include <dlfcn.h>
#endif

namespace chromalife::platform {
namespace {

constexpr int kJackNoStartServer = 1;

/// Null unless a library that is loaded has it.
template <typename Function>
Function* loaded([[maybe_unused]] const char* name) {
#ifdef _WIN32
    return nullptr;
#else
    return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
#endif
}

void ignoreJack(const char* /*text*/) {}
void ignoreAlsa(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/, const char* /*format*/,
                ...) {}

}  // namespace

void silenceSoundSystems() {
    static std::once_flag silenced;
    std::call_once(silenced, [] {
        if (auto* set = loaded<int(decltype(&ignoreAlsa))>("snd_lib_error_set_handler")) set(ignoreAlsa);
        for (const char* name : {"jack_set_error_function", "jack_set_info_function"}) {
            if (auto* set = loaded<void(decltype(&ignoreJack))>(name)) set(ignoreJack);
        }
    });
}

JackWatch::JackWatch() {
    auto* open = loaded<void*(const char* name, int options, int* status, ...)>("jack_client_open");
    auto* onShutdown = loaded<void(void* client, void (*)(void*), void* argument)>("jack_on_shutdown");
    if (open == nullptr || onShutdown == nullptr) return;
    client_ = open("Chromalife watch", kJackNoStartServer, nullptr);
    stopped_ = client_ == nullptr;
    const auto noteStop = [](void* watch) { static_cast<JackWatch*>(watch)->stopped_ = true; };
    if (client_ != nullptr) onShutdown(client_, noteStop, this);
}

JackWatch::~JackWatch() {
    auto* close = loaded<int(void* client)>("jack_client_close");
    if (client_ != nullptr && close != nullptr) close(client_);
}

}  // namespace chromalife::platform
