#pragma once

#include <glad/gl.h>

#include <functional>
#include <type_traits>
#include <vector>

namespace chromalife::testing {

/// Changes what glad's function pointers do, until it goes. A function may be hooked only once at a time.
class GlHooks {
public:
    GlHooks() = default;
    GlHooks(const GlHooks&) = delete;
    GlHooks& operator=(const GlHooks&) = delete;
    ~GlHooks() {
        for (const auto& undo : undoing_) undo();
    }

    /// `hook` is called with the arguments of each call, in place of the function.
    template <auto& Function, typename Hook>
    void replace(Hook hook) {
        install<Function>(Function, std::move(hook));
    }

    /// The same, and then the function is called too.
    template <auto& Function, typename Hook>
    void before(Hook hook) {
        replace<Function>([hook, original = Function](auto... arguments) {
            hook(arguments...);
            return original(arguments...);
        });
    }

    /// Each call of any of these functions adds one to `calls`.
    template <auto&... Functions>
    void count(int& calls) {
        (before<Functions>([&calls](auto...) { ++calls; }), ...);
    }

private:
    template <auto& Function, typename Result, typename... Arguments>
    void install(Result(GLAD_API_PTR* original)(Arguments...),
                 std::type_identity_t<std::function<Result(Arguments...)>> hook) {
        // A plain function pointer can capture nothing.
        static std::function<Result(Arguments...)> installed;
        installed = std::move(hook);
        Function = [](Arguments... arguments) { return installed(arguments...); };
        undoing_.emplace_back([original] { Function = original; });
    }

    std::vector<std::function<void()>> undoing_;
};

}  // namespace chromalife::testing
