#pragma once

#ifdef __MINGW32__
#include <pthread.h>
#endif

namespace chromalife::platform {

/// This thread's own object of a type, in place of a thread_local that has a destructor: MinGW frees the memory of one
/// before it runs that (GCC's bug 83562).
template <typename Object>
Object& perThread() {
#ifdef __MINGW32__
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        pthread_key_create(&made, [](void* object) { delete static_cast<Object*>(object); });
        return made;
    }();
    if (pthread_getspecific(key) == nullptr) pthread_setspecific(key, new Object());
    return *static_cast<Object*>(pthread_getspecific(key));
#else
    thread_local Object object;
    return object;
#endif
}

}  // namespace chromalife::platform
