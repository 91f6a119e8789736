#pragma once

#include "gpu/jobs/compute_jobs.hpp"
#include "gpu/stepping/kernels.hpp"
#include "gpu/storage/storage.hpp"

namespace chromalife::gpu {

/// All that decides how a world is stepped, beside where it lies.
struct StepSetup {
    Laws laws;
    std::shared_ptr<const RuleShaders> rule;
    Kernel kernel;
    std::shared_ptr<const gl::Texture> tree;
};

/// RuleShaders::tree as shaders/rules/tree_walk.glsl reads it, or null.
std::shared_ptr<const gl::Texture> treeTextureOf(const RuleShaders& rule);

/// How a shader gets to the blocks that it is to work on.
struct Coverage {
    /// The definitions that choose the storage, and the blocks.
    gl::Variant variant;
    /// Binds the storage, and runs the current program over those blocks.
    std::function<void(gl::Program&, const Launch&)> run;
};

/// Dispatches over a selection that the CPU has made.
Coverage coverageOf(Selection selection, const gl::Capabilities& device);

/// One or two shaders that between them take a world some generations on. All that is the same each time is worked out
/// when they are added, so that a run costs the CPU next to nothing.
class Pass {
public:
    /// Both must outlive it.
    Pass(Storage& storage, const StepSetup& setup, int generations)
        : storage_(&storage), setup_(&setup), generations_(generations) {}

    /// Adds a compute shader that decides who lives. A block of its coverage has `blockCells`.
    Pass& addLife(std::string_view file, const gl::Variant& variant, Coverage coverage, Launch launch,
                  double blockCells);
    /// Adds the setup's kernel, which must be one that colours. If it is the first shader, it decides who lives too.
    Pass& addColour(Coverage coverage);
    /// Adds all that the fragment engine needs. It draws over the whole of the textures.
    Pass& addDrawn(const gl::Variant& variant, const std::function<void(gl::Program&)>& bind);

    int generations() const { return generations_; }
    /// Whether its shaders have been compiled. Asking gets them compiled, where there is another thread for that.
    bool ready() const;
    /// Steps on from `generation`, and swaps the textures.
    void run(std::uint64_t generation) const;

private:
    struct Role {
        bool decides;  ///< Who lives.
        bool colours;
    };
    struct Shader {
        std::array<gl::PendingProgram, 2> byParity;
        Role role;
        std::function<void(gl::Program&)> run;
    };

    struct RangeTable;

    void add(std::string_view file, gl::Variant variant, Role role, std::function<void(gl::Program&)> run);
    /// Stepping a cell by Conway's rule costs about a two-hundredth of colouring one.
    double lifeWeight(double cost, double blockCells) const;

    Storage* storage_;
    const StepSetup* setup_;
    int generations_;
    std::vector<Shader> shaders_;
    std::shared_ptr<const RangeTable> rangeTable_;
};

/// Has a driver that generates a compute shader's code on first use, and for the kinds of texture that it meets then,
/// do so on small stand-ins for these.
gl::ProgramCache::WarmUp warmUpFor(const Storage& storage);

}  // namespace chromalife::gpu
