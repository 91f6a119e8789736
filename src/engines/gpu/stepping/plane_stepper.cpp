#include "gpu/stepping/plane_stepper.hpp"

namespace chromalife::gpu {
namespace {

constexpr int kSide = CellMap::kTileSide;
constexpr Launch kThreadATile{.threadsPerBlock = 1, .threadsPerGroup = kThreadsPerGroup};
/// What stepping a tile costs, in cells of a grid: its rows are narrow, and fetched through the directory.
constexpr double kTileCost = 2 * kSide * kSide;
constexpr const char* kAwakeSelection = "storage/awake_slots.glsl";

}  // namespace

AwakeTileStepper::AwakeTileStepper(PlaneStorage& storage, StepSetup setup)
    : Stepper(storage, std::move(setup)), storage_(storage) {
    if (!coloured()) return;
    const gl::Variant variant =
        storage.variantWith(kAwakeSelection).with({.numbers = {{"MARGIN", PlaneStorage::kLongestLeg}}});
    survey_ = storage.jobs().device().programs().request("life/survey.comp", variant, warmUpFor(storage));
}

Coverage AwakeTileStepper::coverage() {
    return {storage_.variantWith(kAwakeSelection), [this](gl::Program& program, const Launch& launch) {
                storage_.bind(program);
                program.set("uRepeats", repeats_);
                awake_->dispatch(program, launch, static_cast<std::size_t>(storage_.pool().slotsNeeded()));
            }};
}

Pass AwakeTileStepper::makePass(const Kernel& kernel) {
    Pass pass(storage_, setup_, kernel.generations);
    if (coloured()) return pass.addColour(coverage());
    return pass.addLife("life/plane.comp", {.numbers = {{"MARGIN", kernel.generations}}}, coverage(), kThreadATile,
                        kTileCost);
}

bool AwakeTileStepper::prepare(int generations, double seconds) {
    if (legLeft_ > 0 && revision_ == storage_.revision()) return true;
    // The tiles that this leg lists for the next must exist too.
    return storage_.secure(2 * (coloured() ? PlaneStorage::kLongestLeg : generations), seconds);
}

void AwakeTileStepper::beforePass(const Pass& pass) {
    if (survey_) survey_->get();  // If it cannot be compiled, the leg must not begin.
    const int leg = coloured() ? PlaneStorage::kLongestLeg : pass.generations();
    if (std::exchange(revision_, storage_.revision()) != storage_.revision() || !awake_->usable()) {
        awake_.emplace(storage_.capacity());
        leg_ = legLeft_ = 0;
    }
    if (legLeft_ == 0) {
        repeats_ = std::exchange(leg_, leg) == leg;
        legLeft_ = leg;
        if (!repeats_) {
            awake_->reset(storage_.pool().slotsTouching(kWholePlane));
            resetAt_ = storage_.feed().now();
        }
    }
}

void AwakeTileStepper::afterPass(const Pass& pass) {
    storage_.feed().noteTravel(pass.generations());
    legLeft_ -= pass.generations();
    if (legLeft_ == 0) endLeg();
}

void AwakeTileStepper::endLeg() {
    if (survey_) {
        gl::Program& program = survey_->get()->use();
        storage_.bind(program);
        awake_->dispatch(program, kThreadATile, static_cast<std::size_t>(storage_.pool().slotsNeeded()));
    }
    awake_->turn();
    const int spare = storage_.margin() - 2 * leg_;
    if (storage_.feed().due(spare)) storage_.feed().expect(awake_->report(storage_.pool().slotsNeeded()));
    if (spare < 0) leg_ = 0;  // Some of the tiles that it would have listed did not exist yet.
}

int AwakeTileStepper::period(const Pass& pass) const {
    // With every tile asleep, two more legs bring back the same cells in the same textures.
    return leg_ > 0 && storage_.feed().awakeAfter(resetAt_) == 0 ? 2 * pass.generations() : 0;
}

Coverage EveryTileStepper::coverage(int stripRows) {
    return {storage_.variantWith("storage/listed_slots.glsl"),
            [this, stripRows](gl::Program& program, const Launch& launch) {
                const std::pair now(storage_.revision(), storage_.plans());
                if (std::exchange(selectedAt_, now) != now) tiles_ = storage_.select(kWholePlane, Storage::Order::Any);
                tiles_->bind(program);
                program.set("uStripRows", stripRows).set("uStripsPerBlock", kSide / stripRows);
                dispatchBlocks(storage_.capabilities(), program, 0, tiles_->blocks, launch);
            }};
}

Pass EveryTileStepper::makePass(const Kernel& kernel) {
    Pass pass(storage_, setup_, 1);
    if (kernel.kind == Kernel::Kind::Fragment) {
        return pass.addDrawn(storage_.variantWith("storage/listed_slots.glsl"),
                             [&storage = storage_](gl::Program& program) { storage.bind(program); });
    }
    const auto& range = setup_.rule->range;
    const int rows = range ? std::min(range->stripRows, kSide) : 1;
    pass.addLife(range ? "life/range.comp" : "jobs/rows.comp", {}, coverage(rows),
                 {kSide / rows, range ? kThreadsPerGroup : kSide}, kTileCost);
    return storage_.needs().colourPlanes > 0 ? pass.addColour(coverage(rows)) : pass;
}

bool EveryTileStepper::prepare(int /*generations*/, double seconds) {
    return storage_.secure(storage_.needs().radius, seconds);
}

void EveryTileStepper::afterPass(const Pass& /*pass*/) {
    const int radius = storage_.needs().radius;
    storage_.feed().noteTravel(radius);
    if (storage_.feed().due(storage_.margin() - radius)) storage_.feed().expect(storage_.survey());
}

}  // namespace chromalife::gpu
