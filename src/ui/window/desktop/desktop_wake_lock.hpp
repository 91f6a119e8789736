#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>

#include "ui/window/window.hpp"

namespace chromalife::ui {

/// GLFW must outlive it.
class DesktopWakeLock final : public WakeLock {
public:
    DesktopWakeLock();

    std::optional<std::string> takeFailure() override;

private:
    std::shared_ptr<void> system_;  ///< The X server's, Windows' or macOS's own way. Null if there is none.
    /// For desktops that blank the screen by themselves: a thread holds their inhibition until this is destroyed.
    std::promise<void> release_;
    std::future<std::string> refusal_;  ///< Empty text if they have agreed.
};

}  // namespace chromalife::ui
