#pragma once

#include <memory>

#include "gl/device.hpp"

namespace chromalife::gl {

/// A current GL context that needs no display, through EGL. A real GPU is preferred to software, unless
/// LIBGL_ALWAYS_SOFTWARE is set. Throws MachineError if there is none.
class HeadlessContext {
public:
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    Device& device() { return *device_; }

private:
    bool tryDisplay(void* display);

    void* display_ = nullptr;
    void* context_ = nullptr;
    std::unique_ptr<Device> device_;
};

}  // namespace chromalife::gl
