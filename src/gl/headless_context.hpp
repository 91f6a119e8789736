#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gl/device.hpp"
#include "gl/gpu_choice.hpp"

namespace chromalife::gl {

class EglContext;

/// The GPUs on which EGL gives OpenGL 3.3, as rankGpus() orders them; an index is a GPU's number. It opens each in
/// turn, so no context may be current. Throws MachineError if there is none.
std::vector<Gpu> listGpus();

/// Throws the InputError for a number that listGpus() does not give.
[[noreturn]] void refuseGpu(std::size_t number);

/// A current GL context that needs no display, through EGL.
class HeadlessContext {
public:
    /// On the GPU with that number, or else on defaultGpu(). Throws MachineError if there is no GPU at all, and
    /// InputError if there is none with the number.
    explicit HeadlessContext(std::optional<std::size_t> number = std::nullopt);
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    Device& device() { return device_; }

private:
    std::unique_ptr<EglContext> context_;
    Device device_;
};

}  // namespace chromalife::gl
