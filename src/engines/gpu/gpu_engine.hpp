#pragma once

#include <memory>
#include <variant>

#include "gpu/sampling.hpp"
#include "gpu/stepping/stepper.hpp"
#include "gpu/storage/grid_storage.hpp"
#include "gpu/storage/plane_storage.hpp"

namespace chromalife::gpu {

/// A world that lives in textures: a Storage, which says where its cells lie, and a Stepper, which takes them on. It is
/// the compute engine or the fragment engine, as the storage's JobRunner is.
class GpuEngine final : public Engine {
public:
    using AnyStorage = std::variant<std::unique_ptr<GridStorage>, std::unique_ptr<PlaneStorage>>;

    /// Throws MachineError if the device cannot run that stage, or has no room for the grid.
    GpuEngine(gl::Device& device, Stage stage, const Grid& grid, const Laws& laws, std::uint64_t generation = 0);
    GpuEngine(const GpuEngine& original);
    GpuEngine& operator=(const GpuEngine&) = delete;

    std::unique_ptr<Engine> clone() const override { return std::make_unique<GpuEngine>(*this); }
    std::size_t memoryBytes() const override { return storage().textures().bytes(); }
    std::uint64_t cellsHeld() const override { return storage().cellsHeld(); }

    void setLaws(const Laws& laws) override;
    void paint(const Rect& span) override;
    void put(const CellMap& cells) override;
    void erase(const CellMap& cells) override { storage().erase(cells); }

    bool readyToStep(int generations) override { return stepper().ready(generations); }
    int stride() const override { return kernel_.generations; }
    void finish() const override { glFinish(); }
    Pending<double> timed(const std::function<void()>& work) const override {
        return device().timer().timed(work, gl::WorkTimer::InDoubt::High);
    }

    std::vector<std::string_view> kernels() const override;
    std::string_view kernel() const override { return kernel_.name; }
    bool needsTrial() const override { return candidates().size() > 1; }
    void useKernel(std::string_view name) override;

    Census census() const override { return requestCensus().take(); }
    Checksums checksums() const override;
    CellMap read(const Rect& area, Detail detail) const override { return requestCells(area, detail).take(); }
    Pending<Census> requestCensus() const override;
    Pending<CellMap> requestCells(const Rect& area, Detail detail) const override;
    void sample(const SampleGrid& grid, SampleTarget& target) const override;

    const AnyStorage& anyStorage() const { return storage_; }

private:
    void sowCells(const Soup& soup) override;
    void paintRegions(const Soup& soup) override;
    void loadCells(const CellMap& cells) override { storage().load(cells); }
    std::uint64_t advance(std::uint64_t generations, double seconds) override;

    Storage& storage() const;
    gl::Device& device() const { return storage().jobs().device(); }
    Stage stage() const { return storage().jobs().stage(); }
    std::vector<Kernel> candidates() const;
    /// Made on first use, as most copies of a world are never stepped.
    Stepper& stepper();

    AnyStorage storage_;
    std::shared_ptr<const RuleShaders> rule_;
    Kernel kernel_;
    std::unique_ptr<Stepper> stepper_;
    mutable std::optional<Sampler> sampler_;  ///< Made on first use too.
};

}  // namespace chromalife::gpu
