#pragma once

#include <memory>
#include <optional>

#include "gpu/compute_kernels.hpp"
#include "gpu/custom_mode.hpp"
#include "gpu/rules/rule_shaders.hpp"
#include "gpu/sampling.hpp"
#include "gpu/world_textures.hpp"

namespace chromalife::gpu {

/// A world that lives in textures: the compute engine or the fragment engine, as its Kernels are.
///
/// This class holds all that a grid and the infinite plane have in common, which is everything but where the cells lie
/// and how they are stepped. Its jobs work on selected blocks: see shaders/storage/blocks.glsl.
class GpuEngine : public Engine {
public:
    std::string_view name() const final { return nameOf(stage_); }
    std::size_t memoryBytes() const final { return textures_.bytes(); }
    void setLaws(const Laws& laws) final;
    void sow(const Soup& soup) final;
    void paint(const Rect& span) final;
    void put(const CellMap& cells) final;
    void erase(const CellMap& cells) final;
    void finish() final { glFinish(); }
    Census census() final { return count(true).value(); }
    std::optional<Census> recentCensus() final { return count(false); }
    Checksums checksums() final;
    CellMap read(const Rect& area, Detail detail) final;
    void sample(const SampleGrid& grid, SampleTarget& target) final;

    /// Colours cells in place of kCustomModeStandIn, which must be the mode; another mode ends it. Throws InputError,
    /// and changes nothing, if the driver rejects the source.
    void setCustomMode(const std::optional<CustomMode>& mode);
    const std::optional<CustomMode>& customMode() const { return customMode_; }

    /// The tunings that make a difference to this world, among which a trial chooses. There may be none.
    virtual std::vector<Tuning> candidates() const;
    const Tuning& tuning() const { return tuning_; }
    void setTuning(const Tuning& tuning) { tuning_ = tuning; }
    /// Names the kernel that does most of the work.
    virtual std::string kernelName() const = 0;

protected:
    GpuEngine(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws, std::uint64_t generation,
              const TextureLayout& layout);

    /// The definitions that choose the storage in a shader.
    virtual gl::Variant storageVariant() const = 0;
    /// Selects the blocks that touch `area`, in reading order, and returns their number.
    virtual int select(const Rect& area) = 0;
    virtual Point originOfSelected(int index) const = 0;
    /// The first of the selected blocks that may lie on these rows of the textures, and the one after the last.
    virtual std::pair<int, int> selectedOnRows(int top, int bottom) const = 0;
    /// Tells the current program about the storage and the selection.
    virtual void bindStorage(gl::Program& program) = 0;
    /// Makes sure that `area` has a place in the textures, because a soup is about to be sown there.
    virtual void makeRoom(const Rect& area) = 0;
    /// The same for these cells. If it throws, nothing has changed.
    virtual void makeRoom(const CellMap& cells) = 0;
    /// The blocks that store() must be given to change those of the cells for which there is room, in reading order.
    virtual std::vector<Rect> blocksHolding(const CellMap& cells) const = 0;
    /// Gives those blocks these cells and no others.
    virtual void store(const std::vector<Rect>& blocks, const CellMap& cells) = 0;
    /// Called when the rule or the mode has changed.
    virtual void lawsChanged() {}
    /// Moves the world into new textures, for a rule with other planes or another radius.
    virtual void rebuild(const Laws& laws) = 0;
    /// Throws MachineError, saying what would fit, if the world cannot have so many colour planes.
    virtual void requireColourPlanes(int count) const = 0;

    /// A job on so many selected blocks, with the present cells as its input.
    Job jobOn(int blocks, const gl::Variant& variant, double weight = 1);
    /// A job that takes the selected blocks so many generations on, for a stepping kernel or for Kernels::writeRows().
    Job steppingJob(int blocks, int generations, double blockCells);
    /// After a stepping kernel has written nextCells() for the selected blocks: colours them, and moves time on.
    void completeStep(int blocks, int generations);
    /// The cells, with their colours if the mode stores any.
    CellMap readStored(const Rect& area);
    /// Takes over what is neither in the textures nor in the laws.
    void adoptSettingsOf(const GpuEngine& other);
    /// Null in the fragment engine.
    ComputeKernels* compute() const { return dynamic_cast<ComputeKernels*>(kernels_.get()); }

    gl::Device* device_;
    Stage stage_;
    std::unique_ptr<Kernels> kernels_;
    std::shared_ptr<const RuleShaders> rule_;
    WorldTextures textures_;
    Tuning tuning_;

private:
    /// As jobOn(), for a file that includes shaders/world/shown_colour.glsl.
    Job showingJob(int blocks, std::string file, double weight = 1);
    Job inheritingJob(int blocks, const std::optional<CustomMode>& custom);
    std::optional<Census> count(bool waits);
    void readBatch(CellMap& cells, const Job& rows, const Job* colours, int first, int end);
    /// Replaces the blocks that hold `cells` with what `change` makes of their content.
    void edit(const CellMap& cells, const std::function<void(CellMap&)>& change);

    std::optional<CustomMode> customMode_;
    std::optional<Sampler> sampler_;  ///< Made on first use: most copies of a world are never drawn.
};

/// Throws MachineError if the device cannot run that stage, or has no room for the grid.
std::unique_ptr<GpuEngine> makeEngine(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws,
                                      std::uint64_t generation = 0);

/// In the best stage that the device has.
inline std::unique_ptr<GpuEngine> makeEngine(gl::Device& device, const Grid& grid, const Laws& laws,
                                             std::uint64_t generation = 0) {
    return makeEngine(device, bestStage(device.capabilities()), grid, laws, generation);
}

}  // namespace chromalife::gpu
