#include "export/cycle_search.hpp"

namespace chromalife::exporting {
namespace {

/// A gun may be given without its sparks and its first ships, which are there after so many generations.
constexpr std::uint64_t kGunWarmUp = 256;
/// A shorter period is that of the ash that a puffer has left behind.
constexpr std::uint64_t kQuickestGun = 7;
/// In cells, all of which are read back in every generation.
constexpr std::int64_t kLargestGun = 250'000;

}  // namespace

CycleSearch::CycleSearch(const Engine& engine, bool seeksGuns) : identification_(engine, kLongestLoop) {
    if (!seeksGuns || engine.grid().finite()) return;
    stand_ = narrowed(engine.census().bounds);
    if (stand_.size().area() <= kLargestGun) gun_ = colourlessCopy(engine);
}

std::optional<Cycle> CycleSearch::advance(double seconds) {
    const double end = secondsNow() + seconds;
    if (!identity_) identity_ = identification_.advance(seconds);
    if (!identity_) return std::nullopt;
    if (identity_->after == 0 && identity_->period > 0) {
        return Cycle{identity_->travel == Point{} ? Cycle::Kind::Oscillator : Cycle::Kind::Spaceship, identity_->period,
                     identity_->travel};
    }
    if (!gun_ || identity_->kind != Identity::Kind::Unknown) return Cycle{};
    std::optional<Cycle> found = stepGun();
    while (!found && secondsNow() < end) found = stepGun();
    return found;
}

std::optional<Cycle> CycleSearch::stepGun() {
    gun_->step(1);
    if (++stepped_ < kGunWarmUp) return std::nullopt;
    const std::uint64_t since = stepped_ - kGunWarmUp;
    CellMap cells = gun_->read(stand_, Detail::Cells);
    if (since == 0) {
        landmark_ = std::move(cells);
        population_ = gun_->census().population;
        return std::nullopt;
    }
    if (cells != landmark_)
        return since < (period_ > 0 ? 2 * period_ : kLongestLoop) ? std::nullopt : std::optional(Cycle{});

    const Population population = gun_->census().population;
    if (since < kQuickestGun || population <= population_) return Cycle{};
    if (period_ > 0) return since == 2 * period_ ? Cycle{Cycle::Kind::Gun, period_} : Cycle{};
    period_ = since;
    population_ = population;
    return std::nullopt;
}

}  // namespace chromalife::exporting
