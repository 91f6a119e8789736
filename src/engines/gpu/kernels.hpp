#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>

#include "core/engine.hpp"
#include "gl/device.hpp"
#include "gpu/paged_texture.hpp"

namespace chromalife::gpu {

inline constexpr int kBlockRows = 64;

/// The kind of shader that an engine does its work in. Compute needs OpenGL 4.3, and Fragment 3.3.
enum class Stage { Compute, Fragment };

/// Compute where the device has it.
Stage bestStage(const gl::Capabilities& device);
/// As typed after --engine.
std::string_view nameOf(Stage stage);

/// Work on the blocks that an engine has selected: see shaders/storage/blocks.glsl.
struct Job {
    int blocks = 0;
    int blockWidth = 0;
    /// With the storage's definitions, and the file that says what to do as JOB.
    gl::Variant variant;
    std::function<void(gl::Program&)> setUniforms;
    std::function<Point(int block)> originOf;
    /// As GpuEngine::selectedOnRows().
    std::function<std::pair<int, int>(int top, int bottom)> blocksOnRows;
    /// A block's cost, against that of colouring a dense one. It bounds the time that one dispatch or draw takes.
    double weight = 1;

    /// Adds to setUniforms.
    Job& with(std::function<void(gl::Program&)> more);
};

using Result = std::array<std::uint32_t, 4>;

/// Runs jobs in one stage. What a job writes is there for the next; anything else must wait for publish().
class Kernels {
public:
    explicit Kernels(gl::Device& device) : device_(device) {}
    Kernels(const Kernels&) = delete;
    Kernels& operator=(const Kernels&) = delete;
    virtual ~Kernels() = default;

    /// The three kinds of job in shaders/jobs.
    virtual void writeRows(const Job& job, const PagedTexture& cells) = 0;
    virtual void writeColours(const Job& job, const PagedTexture& colours) = 0;
    /// `items` results for each of the blocks from `first` to before `end`.
    virtual std::vector<Result> gather(const Job& job, int first, int end, int items) = 0;

    /// As writeColours(), for shaders/colour/inherit.glsl.
    virtual void inherit(const Job& job, const PagedTexture& colours) { writeColours(job, colours); }
    /// For shaders/world/census.glsl. Unless it `waits`, the answer may be to an earlier call, or not there yet.
    virtual std::optional<Census> census(const Job& job, bool waits) = 0;
    /// Whether such an answer is still being worked on.
    virtual bool counting() const { return false; }
    virtual void publish() {}

protected:
    gl::Program& begin(std::string_view file, const Job& job, const gl::Variant& more = {});
    /// How many of a job's blocks one dispatch or draw may take.
    int blocksAtOnce(const Job& job) const;

    gl::Device& device_;
};

}  // namespace chromalife::gpu
