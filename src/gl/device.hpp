#pragma once

#include <cstdint>
#include <string>

#include "gl/program_cache.hpp"
#include "gl/work_timer.hpp"

namespace chromalife::gl {

/// How the 32 threads of a work group can pass words to each other.
enum class Shuffles {
    None,
    Native,
    Emulated,  ///< Through shared memory, which is slow. Only tests ask for it.
};

/// All that the program asks about a GL implementation.
struct Capabilities {
    std::string vendor;
    std::string renderer;
    std::string version;
    bool compute = false;   ///< OpenGL 4.3.
    bool software = false;  ///< Runs on the CPU, as Mesa's llvmpipe does.
    bool discrete = false;  ///< Is known to have memory of its own, and so to be fast.
    Shuffles shuffles = Shuffles::None;
    int mostRegisters = 0;  ///< See GpuFamily.
    int usualRegisters = 0;
    int maxTextureSide = 0;
    int maxLayers = 0;
    std::uint64_t maxTextureBytes = 0;
    std::uint64_t memoryBudget = 0;  ///< The most bytes that one world may take.
};

/// The versions to ask a platform for, best first. Drivers answer with a later version if they have one.
struct GlVersion {
    int major;
    int minor;
};
inline constexpr GlVersion kVersionsToTry[] = {{4, 3}, {4, 1}, {3, 3}};

/// Whether the environment variable CHROMALIFE_GL_DEBUG asks for a debug context, in which any GL error is fatal.
bool debugContextWanted();

/// The current GL context: what it can do, and the programs compiled for it.
class Device {
public:
    /// Loads the GL functions. Throws MachineError if they are older than OpenGL 3.3.
    explicit Device(GLADloadfunc load);

    const Capabilities& capabilities() const { return capabilities_; }
    /// Lets a test stand in for a smaller GPU.
    void limitTo(const Capabilities& smaller) { capabilities_ = smaller; }

    /// Compiled on first use. The program is made current.
    Program& use(std::string_view file, const Variant& variant = {});
    /// Runs work that can be begun again, but abandons it where use() would wait for the compiler. That program is
    /// then compiled on the second context, and is returned. Nothing is, if the work was done.
    std::optional<PendingProgram> unlessCompiling(const std::function<void()>& work);
    ProgramCache& programs() { return programs_; }
    WorkTimer& timer() { return timer_; }
    /// Runs the current fragment program over the viewport.
    void drawCover();
    /// Draws instances of four vertices each, which the current vertex shader places.
    void drawQuads(int count);
    /// Draws points, which it places too.
    void drawPoints(int count);

private:
    Capabilities capabilities_;
    VertexArrayHandle noVertices_;
    ProgramCache programs_;
    WorkTimer timer_;
    bool mayWait_ = true;
};

}  // namespace chromalife::gl
