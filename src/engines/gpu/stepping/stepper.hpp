#pragma once

#include "gpu/stepping/pass.hpp"

namespace chromalife::gpu {

/// Takes the world in a storage on through time: by strides of the setup's kernel, and single generations for the rest.
/// It holds nothing that is needed to read or copy the world, so it can be thrown away between two calls.
class Stepper {
public:
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    virtual ~Stepper() = default;

    /// As Engine::readyToStep().
    bool ready(int generations) {
        return passOf(generations).ready() && othersCompiled() && prepare(setup_.kernel.generations, 0);
    }
    /// As Engine::step(). It counts `generation` up as it goes, so that that is right even if it throws. Given a limit,
    /// it takes single generations for as long as the kernel of its strides is being compiled.
    void step(std::uint64_t& generation, std::uint64_t count, double seconds);

protected:
    Stepper(Storage& storage, StepSetup setup) : setup_(std::move(setup)), storage_(storage) {}

    /// For the setup's kernel, or the single step beside it.
    virtual Pass makePass(const Kernel& kernel) = 0;
    /// As Pass::ready(), for any shaders that run between the passes.
    virtual bool othersCompiled() const { return true; }
    /// Makes sure that life has room for so many generations. Returns false if that takes longer than `seconds`.
    virtual bool prepare(int generations, double seconds) = 0;
    virtual void beforePass(const Pass& /*pass*/) {}
    /// The generations have been counted by then, so it may throw.
    virtual void afterPass(const Pass& pass) = 0;
    /// Called when the passes of one step() are over, also if it throws.
    virtual void conclude() {}
    /// After how many generations of this pass the textures will be as they are now; 0 unless that is known.
    virtual int period(const Pass& /*pass*/) const { return 0; }

    /// Has them made again when they are next needed.
    void dropPasses();

    const StepSetup setup_;

private:
    const Pass& passOf(int generations);
    void takePasses(std::uint64_t& generation, std::uint64_t count, double seconds);

    Storage& storage_;
    std::optional<Pass> single_;
    std::optional<Pass> stride_;
};

}  // namespace chromalife::gpu
