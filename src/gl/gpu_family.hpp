#pragma once

#include <string_view>

namespace chromalife::gl {

/// What OpenGL does not tell about a maker's GPUs.
struct GpuFamily {
    bool software = false;  ///< Runs on the CPU, as Mesa's llvmpipe does.
    /// The words that a thread may hold in registers. Beyond this it spills to memory, and is several times slower.
    int mostRegisters = 0;
    /// Up to this, enough threads run side by side to hide the latency of memory.
    int usualRegisters = 0;
    /// A work group of 32 is always one subgroup. Others may report 32 and still split it.
    bool wholeWarps = false;
};

/// From GL_VENDOR and GL_RENDERER. One that is not known gets the least of all that are.
GpuFamily familyOf(std::string_view vendor, std::string_view renderer);

}  // namespace chromalife::gl
