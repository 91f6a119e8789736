// --gpu and `list gpus`. Each `number` is one that describeGpus() gives, or nothing for the default; another is an
// InputError. Without EGL, as on macOS and Windows, the system chooses the GPU, and that one is number 0.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gl/device.hpp"

namespace chromalife::cli {

/// One line for each GPU, its number first. Throws MachineError if there is no OpenGL.
std::vector<std::string> describeGpus();

/// OpenGL for a command. The device keeps its context alive. Throws MachineError if there is no OpenGL.
std::shared_ptr<gl::Device> openDevice(std::optional<std::size_t> number);

/// Sends the window to the GPU that openDevice() would take, or warns that the desktop does not allow it.
/// Call it before GLFW, OpenGL or any thread has started.
void chooseGpuForWindow(std::optional<std::size_t> number);

}  // namespace chromalife::cli
