#include "analysis/comparison.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/background.hpp"
#include "reference/reference_engine.hpp"
#include "world/time/pace.hpp"

namespace chromalife {
namespace {

/// Near enough to tell the one cell from its neighbours.
constexpr int kSideAtDifference = 25;

World copyToCompare(const World& world) {
    if (world.engine().holdsLargeTree()) throw InputError("the reference could not keep up with a pattern this large");
    if (world.engine().cellsHeld() <= Comparison::kMostCells) return world.clone();
    throw InputError(
        fmt::format("a world of more than {} cells is too large to compare live; save it and run 'chromalife verify'",
                    withCommas(Comparison::kMostCells)));
}

}  // namespace

Comparison::Comparison(const World& world, Point middle, int side)
    : world_(copyToCompare(world)), firstGeneration_(world.generation()), generation_(firstGeneration_), side_(side) {
    look(middle, side);
    onGpu_ = world_.engine().checksums();
    turn_ = platform::inBackground([this, scene = world_.scene(storedDetail(world.laws()))] {
        reference_ = reference::makeEngine(scene.grid, portableLaws(scene.laws), scene.generation);
        reference_->load(scene.cells);
        return Turn{.checksums = reference_->checksums()};
    });
}

void Comparison::look(Point middle, int side) {
    const Rect area = squareAround(middle, side, world_.grid());
    middle_ = area.corner() + Point{area.width / 2, area.height / 2};
    side_ = side;
    if (area != nextView_.area) viewFresh_ = false;
}

void Comparison::advance(std::uint64_t generations, double seconds) {
    const double end = secondsNow() + seconds;
    // The view is read once a call, before the stepping, or a fast run would never show.
    for (bool viewed = false;;) {
        if (turn_.valid()) {
            if (turn_.wait_for(std::chrono::duration<double>(end - secondsNow())) != std::future_status::ready) return;
            take(turn_.get());
        } else if (planting_) {
            flipCell(world_.engine(), middle_);
            planting_ = false;
            planted_ = true;
            startCheck(false);
        } else if (!viewFresh_ && !viewed) {
            startView();
        } else if (generations > 0 && !difference_ && (!viewed || secondsNow() < end)) {
            --generations;
            startCheck(true);
        } else {
            return;
        }
        viewed = viewed || viewFresh_;
    }
}

void Comparison::startCheck(bool steps) {
    turn_ = platform::inBackground([this, steps] {
        reference_->step(steps ? 1 : 0);
        return Turn{.checksums = reference_->checksums()};
    });
    if (steps) world_.engine().step(1);
    onGpu_ = world_.engine().checksums();
    viewFresh_ = false;
}

void Comparison::startView() {
    const Rect area = squareAround(middle_, side_, world_.grid());
    turn_ = platform::inBackground(
        [this, area] { return Turn{.viewed = reference_->read(area, Detail::CellsAndColours)}; });
    nextView_ = {area,
                 {world_.engine().read(area, Detail::CellsAndColours), {}, world_.customMode() == nullptr},
                 view_.serial + 1};
    viewFresh_ = true;
}

void Comparison::startSearch() {
    CellPair cells{world_.engine().read(kWholePlane, Detail::CellsAndColours), {}, world_.customMode() == nullptr};
    turn_ = platform::inBackground([this, cells = std::move(cells)]() mutable {
        cells.inReference = reference_->read(kWholePlane, Detail::CellsAndColours);
        return Turn{.difference = differenceIn(cells).value_or(Difference{})};
    });
}

void Comparison::take(Turn turn) {
    if (turn.viewed) {
        view_ = nextView_;
        view_.cells.inReference = std::move(*turn.viewed);
    } else if (turn.checksums) {
        generation_ = world_.generation();
        if (checksumsAgree(onGpu_, *turn.checksums, world_.laws())) {
            agreeing_ = generation_ - firstGeneration_;
        } else {
            startSearch();
        }
    } else if (turn.difference) {
        if (turn.difference->cell) look(*turn.difference->cell, std::min(side_, kSideAtDifference));
        difference_ = std::move(turn.difference);
        planting_ = false;
    }
}

}  // namespace chromalife
