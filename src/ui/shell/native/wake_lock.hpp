#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>

namespace chromalife::ui {

/// Keeps the screen from blanking for as long as it lives. It never waits for the desktop. GLFW must outlive it.
class WakeLock {
public:
    WakeLock();

    /// Says once, when that is known, that no way to do it has worked.
    std::optional<std::string> takeFailure();

private:
    std::shared_ptr<void> system_;  ///< The X server's, Windows' or macOS's own way. Null if there is none.
    /// For desktops that blank the screen by themselves: a thread holds their inhibition until this is destroyed.
    std::promise<void> release_;
    std::future<std::string> refusal_;  ///< Empty text if they have agreed.
};

}  // namespace chromalife::ui
