#pragma once

#include <array>
#include <functional>
#include <memory>

#include "core/engine.hpp"
#include "gl/device.hpp"
#include "gpu/storage/paged_texture.hpp"

namespace chromalife::gpu {

inline constexpr int kBlockRows = 64;

/// The kind of shader that an engine does its work in. Compute needs OpenGL 4.3, and Fragment 3.3.
enum class Stage { Compute, Fragment };

/// Some blocks of a world, numbered from 0: see shaders/storage/blocks.glsl.
struct Selection {
    int blocks = 0;
    int blockWidth = 0;
    /// The definitions that choose the storage in a shader.
    gl::Variant variant;
    /// Tells the current program of the selection, and of the textures as they are then. The storage must still exist.
    std::function<void(gl::Program&)> bind;
    /// In the world. This outlives the storage, for results that come late.
    std::function<Point(int block)> originOf;
};

/// The Job::weight of work that only copies or counts a block's bits.
inline constexpr double kBitsOnlyWeight = 0.02;

/// Work on a selection, written once for both stages: see shaders/jobs.
struct Job {
    Selection on;
    /// With the file that says what to do as JOB.
    gl::Variant variant;
    /// A block's cost, against that of colouring a dense one. It bounds the time that one dispatch or draw takes.
    double weight = 1;
    std::function<void(gl::Program&)> setUniforms;

    /// Makes the job's variant of a shader the current program, with all its uniforms set.
    gl::Program& begin(gl::Device& device, std::string_view file, const gl::Variant& more = {}) const;
};

/// What a shader needs, beside a selection's variant, if it writes such cells.
inline gl::Variant writingVariant(const PagedTexture& cells) {
    return {.numbers = {{"PLANES", cells.layout().planes}}};
}

/// How many blocks of such a weight one dispatch or draw may take.
int blocksAtOnce(const gl::Capabilities& device, double weight);

using Result = std::array<std::uint32_t, 4>;

/// Runs jobs in one stage. What a job writes is there for whatever comes next.
class JobRunner {
public:
    explicit JobRunner(gl::Device& device) : device_(device) {}
    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;
    virtual ~JobRunner() = default;

    gl::Device& device() const { return device_; }
    virtual Stage stage() const = 0;

    /// The three kinds of job in shaders/jobs. The first two need a selection of the whole world.
    virtual void writeRows(const Job& job, PagedTexture& cells) = 0;
    virtual void writeColours(const Job& job, PagedTexture& colours) = 0;
    /// `items` results for each of the blocks from `first` to before `end`.
    virtual Pending<std::vector<Result>> gather(const Job& job, int first, int end, int items) = 0;
    virtual Pending<Census> census(const Selection& selection) = 0;

protected:
    gl::Device& device_;
};

/// Throws MachineError if the device cannot run that stage.
std::shared_ptr<JobRunner> makeJobRunner(gl::Device& device, Stage stage);

}  // namespace chromalife::gpu
