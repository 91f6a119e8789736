#include "ui/tasks/compare_task.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/console.hpp"

namespace chromalife::ui {
namespace {

constexpr double kCompareSeconds = 0.008;
constexpr int kWidestFirstView = 72;

/// What the camera is on or, where the pattern is small, all of it.
Rect firstViewOf(const app::Session& session) {
    if (&session.world().engineType() == &referenceEngineType()) {
        throw InputError("this window runs on the CPU reference, so there is no GPU engine to compare with it");
    }
    const Rect visible = session.picture().camera.visibleCells();
    const Rect live = narrowed(session.world().engine().census().bounds).intersected(visible);
    return live.empty() ? visible : live.grown(12);
}

}  // namespace

CompareTask::CompareTask(const app::Session& session) : CompareTask(session.world(), firstViewOf(session)) {}

CompareTask::CompareTask(const World& world, const Rect& view)
    : Task("the comparison stopped"),
      comparison_(world, view.corner() + Point{view.width / 2, view.height / 2},
                  std::clamp(std::max(view.width, view.height), 32, kWidestFirstView)) {}

std::string CompareTask::headline() const {
    const std::optional<Difference>& difference = comparison_.difference();
    if (!difference) {
        return comparison_.agreeing() == 1 ? "1 generation agrees"
                                           : fmt::format("{} generations agree", withCommas(comparison_.agreeing()));
    }
    const std::string where = difference->cell ? fmt::format("cell {}, {}", difference->cell->x, difference->cell->y)
                                               : std::string("the checksums");
    return fmt::format("{} in generation {}, at {}",
                       comparison_.faultPlanted() ? "The planted fault was found" : "The GPU and the CPU differ",
                       withCommas(comparison_.generation()), where);
}

bool CompareTask::work(const TaskContext& context) {
    const double now = secondsNow();
    const double elapsed = std::min(now - std::exchange(lastWork_, now), 0.1);
    if (!busy()) return false;
    const double intervalMs = flatOut ? 0 : context.session.time().intervalMs();
    std::uint64_t due = 0;
    if (!paused) due = intervalMs > 0 ? metronome_.advance(elapsed, intervalMs) : UINT64_MAX;
    comparison_.advance(due, kCompareSeconds);
    if (const auto& difference = comparison_.difference(); difference && !std::exchange(reported_, true)) {
        // Also on standard error, from where it can be copied into a report.
        platform::report("", fmt::format("{}: {} on the GPU and {} in the reference", headline(),
                                         describe(difference->onGpu), describe(difference->inReference)));
    }
    return true;
}

}  // namespace chromalife::ui
