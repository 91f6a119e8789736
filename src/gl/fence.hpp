#pragma once

#include <glad/gl.h>

#include <algorithm>
#include <memory>
#include <type_traits>

namespace chromalife::gl {

/// Marks the point that the commands given so far have to reach. Copies share it.
class Fence {
public:
    Fence() : sync_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0), [](GLsync sync) { glDeleteSync(sync); }) {}

    /// Waits for at most `seconds`, which may be infinite. After a reset of the GPU every fence has been reached.
    bool reached(double seconds = 0) const {
        constexpr double kLongestWait = 1;
        for (;; seconds -= kLongestWait) {
            const auto nanoseconds = static_cast<GLuint64>(std::clamp(seconds, 0.0, kLongestWait) * 1e9);
            if (glClientWaitSync(sync_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, nanoseconds) != GL_TIMEOUT_EXPIRED)
                return true;
            if (seconds <= kLongestWait) return false;
        }
    }

private:
    std::shared_ptr<std::remove_pointer_t<GLsync>> sync_;
};

}  // namespace chromalife::gl
