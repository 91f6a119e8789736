// A driver may reset the GPU, after a hang or when the machine wakes. All that the context held is then gone, and GL
// calls do nothing, so that a world would read back as empty or as rubbish and be saved over a good file.
#pragma once

#include <glad/gl.h>

namespace chromalife::gl {

/// From now on each GL function that hands back a result calls requireContext(). `resetStatus` is the driver's
/// glGetGraphicsResetStatus, or null if it has none. Call it once after the functions are loaded.
void watchForResets(GLADapiproc resetStatus);

/// Throws MachineError if the context has ever been lost.
void requireContext();

}  // namespace chromalife::gl
