#pragma once

#include <memory>

#include "gl/device.hpp"

namespace chromalife::ui {

/// OpenGL for a command, from a window that is never shown: macOS and Windows have no other way. The window lasts as
/// long as the device. Throws MachineError if there is no display or no OpenGL.
std::shared_ptr<gl::Device> deviceOfHiddenWindow();

}  // namespace chromalife::ui
