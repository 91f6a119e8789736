#pragma once

#include "gpu/stepping/awake_list.hpp"
#include "gpu/stepping/stepper.hpp"
#include "gpu/storage/plane_storage.hpp"

namespace chromalife::gpu {

/// Steps only the tiles of the plane that need it, by an AwakeList. For rules on the 3x3 block, in compute shaders.
///
/// Time passes in legs, each of which ends with a dispatch that lists the tiles for the next. Without colour a leg is
/// one dispatch of shaders/life/plane.comp, under which settled tiles sleep. In colour it is some single generations
/// and then life/survey.comp, which leaves out only the tiles that life is not near.
class AwakeTileStepper final : public Stepper {
public:
    AwakeTileStepper(PlaneStorage& storage, StepSetup setup);

private:
    Pass makePass(const Kernel& kernel) override;
    bool othersCompiled() const override { return !survey_ || survey_->ready(); }
    bool prepare(int generations, double seconds) override;
    void beforePass(const Pass& pass) override;
    void afterPass(const Pass& pass) override;
    int period(const Pass& pass) const override;

    bool coloured() const { return storage_.needs().colourPlanes > 0; }
    Coverage coverage();
    void endLeg();

    PlaneStorage& storage_;
    std::optional<gl::PendingProgram> survey_;
    std::optional<AwakeList> awake_;
    std::uint64_t revision_ = 0;  ///< Of the storage, when the list was made.
    int leg_ = 0;                 ///< Generations of the legs that the list is for; 0 if it is for none.
    int legLeft_ = 0;
    bool repeats_ = false;      ///< Whether the last leg was like this one, so that tiles may fall asleep.
    std::int64_t resetAt_ = 0;  ///< When all were last woken, by the storage's feed.
};

/// Steps every tile of the plane in every pass: in fragment shaders, or under a rule with a wide neighbourhood.
class EveryTileStepper final : public Stepper {
public:
    EveryTileStepper(PlaneStorage& storage, StepSetup setup) : Stepper(storage, std::move(setup)), storage_(storage) {}

private:
    Pass makePass(const Kernel& kernel) override;
    bool prepare(int generations, double seconds) override;
    void afterPass(const Pass& pass) override;

    Coverage coverage(int stripRows);

    PlaneStorage& storage_;
    std::optional<Selection> tiles_;
    std::pair<std::uint64_t, std::uint64_t> selectedAt_;  ///< The storage's revision and plans.
};

}  // namespace chromalife::gpu
