#pragma once

#include <memory>
#include <optional>

#include "core/engine.hpp"
#include "core/samples.hpp"
#include "gl/buffer.hpp"
#include "gl/device.hpp"
#include "gpu/custom_mode.hpp"
#include "gpu/tuning.hpp"
#include "gpu/world_textures.hpp"

namespace chromalife::gpu {

/// A world that lives in textures and is stepped by compute shaders.
///
/// This class holds all that a finite grid and the infinite plane have in common, which is everything but where the
/// cells lie and how they are stepped. Its kernels work on selected blocks: see shaders/storage/blocks.glsl.
class ComputeEngine : public Engine {
public:
    std::string_view name() const final { return "compute"; }
    std::size_t memoryBytes() const final { return textures_.bytes(); }
    void setLaws(const Laws& laws) final;
    void sow(const Soup& soup) final;
    void paint(const Rect& span) final;
    void setCells(std::span<const Point> cells, std::optional<Colour> colour) final;
    void finish() final { glFinish(); }
    Census census() final;
    std::optional<Census> recentCensus() final;
    Checksums checksums() final;
    CellMap read(const Rect& area, Detail detail) final;

    /// Adds the sums of `grid` to an R32UI array texture with SampleGrid::kLayers layers.
    void sample(const SampleGrid& grid, const gl::Texture& target, const gl::Texture* palette = nullptr);

    /// Colours cells in place of kCustomModeStandIn, which must be the mode; another mode ends it. Throws InputError,
    /// and changes nothing, if the driver rejects the source.
    void setCustomMode(const std::optional<CustomMode>& mode);
    const std::optional<CustomMode>& customMode() const { return customMode_; }

    const Tuning& tuning() const { return tuning_; }
    void setTuning(const Tuning& tuning) { tuning_ = tuning; }

protected:
    static constexpr int kBlockRows = 64;

    /// How a kernel's threads divide among the selected blocks.
    struct Launch {
        int threadsPerBlock = kBlockRows;
        int threadsPerGroup = 64;
        /// A block's cost, against that of colouring a dense one. It bounds the time that one dispatch takes.
        double weight = 1;
    };

    ComputeEngine(gl::Device& device, const Grid& grid, const Laws& laws, std::uint64_t generation,
                  const TextureLayout& layout);

    /// The definitions that choose the storage in a shader.
    virtual gl::Variant storageVariant() const = 0;
    /// Selects the blocks that touch `area`, in reading order, and returns their number.
    virtual int select(const Rect& area) = 0;
    virtual Point originOfSelected(int index) const = 0;
    /// Tells the current program about the storage and the selection.
    virtual void bindStorage(gl::Program& program) = 0;
    /// Makes sure that `area` has a place in the textures, because life is about to be put there.
    virtual void makeRoom(const Rect& area) = 0;
    /// Where a cell for which there is room lies in the textures.
    virtual Point homeOf(Point cell) const = 0;
    /// Called after cells within `area` were changed by anything but a step.
    virtual void cellsChanged(const Rect& area) = 0;
    /// Called when the rule or the mode has changed.
    virtual void lawsChanged() {}
    /// Throws MachineError, saying what would fit, if the world cannot have so many colour planes.
    virtual void requireColourPlanes(int count) const = 0;

    /// Makes a kernel current, with the present cells as its input.
    gl::Program& begin(std::string_view file, const gl::Variant& variant = {});
    /// Runs the current kernel over selected blocks, in as many dispatches as its cost calls for.
    void dispatch(gl::Program& program, int firstBlock, int endBlock, const Launch& launch);
    /// Makes what shaders wrote visible to all else. Between stepping kernels, dispatch() does enough.
    static void publish() { glMemoryBarrier(GL_ALL_BARRIER_BITS); }

    gl::Variant ruleVariant(int generations) const;
    /// After a stepping kernel has written nextCells() for the selected blocks: colours them, and moves time on.
    void completeStep(int blocks, int generations);

    gl::Device& device_;
    WorldTextures textures_;
    Tuning tuning_;
    std::optional<CustomMode> customMode_;

private:
    /// As begin(), for a kernel that includes shaders/world/shown_colour.glsl.
    gl::Program& beginShowingColour(std::string_view file, const gl::Variant& variant = {});
    gl::Program& beginInheriting(const std::optional<CustomMode>& custom);
    void inheritColours(int blocks);
    void startCensus();
    Census collectCensus();

    gl::Buffer results_;
    gl::Buffer censusTotals_;
    std::optional<gl::Fence> censusDone_;
};

/// Throws MachineError if the device has no compute shaders, or no room for the grid.
std::unique_ptr<ComputeEngine> makeEngine(gl::Device& device, const Grid& grid, const Laws& laws,
                                          std::uint64_t generation = 0);

}  // namespace chromalife::gpu
