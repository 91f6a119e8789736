#include "world/time/timeline.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/error.hpp"

namespace chromalife {
namespace {

constexpr std::size_t kMostSnapshots = 64;
constexpr std::size_t kMostEntries = 50'000;
/// What an entry takes beside its cells.
constexpr std::size_t kEntryBytes = 256;
/// Stepping between two snapshots takes at least this long, and so bounds a step back where copying is cheap.
constexpr double kShortestSpacingSeconds = 0.025;
/// And at least this many times as long as a snapshot: 30 holds their cost to about 3%.
constexpr double kSpacingForSpeed = 30;
constexpr double kSpacingForRewind = 4;
constexpr double kOverdue = std::numeric_limits<double>::infinity();

std::uint64_t fixedSpacing = 0;  ///< In generations, or 0 for none.

}  // namespace

Timeline::FixedSpacing::FixedSpacing(std::uint64_t generations) : before_(std::exchange(fixedSpacing, generations)) {}

Timeline::FixedSpacing::~FixedSpacing() {
    fixedSpacing = before_;
}

Timeline::Log::const_iterator Timeline::entriesFrom(std::uint64_t generation) const {
    return std::partition_point(log_.begin(), log_.end(),
                                [&](const auto& entry) { return entry->generation < generation; });
}

std::optional<std::uint64_t> Timeline::firstChangeFrom(std::uint64_t generation) const {
    const auto first = entriesFrom(generation);
    return first != log_.end() ? std::optional((*first)->generation) : std::nullopt;
}

Timeline Timeline::futureAfter(std::uint64_t generation) const {
    Timeline future(0);
    if (changesAfter(generation)) future.log_.assign(entriesFrom(generation + 1), log_.end());
    return future;
}

std::uint64_t Timeline::earliest(const World& world) const {
    return snapshots_.empty() ? world.generation() : snapshots_.front().generation;
}

double Timeline::spacingSeconds(Priority priority) const {
    return std::max(kShortestSpacingSeconds,
                    copySeconds_ * (priority == Priority::Speed ? kSpacingForSpeed : kSpacingForRewind));
}

bool Timeline::snapshotDue(std::uint64_t generation, Priority priority) const {
    if (snapshots_.empty() || replaySeconds_ == kOverdue) return true;
    return fixedSpacing > 0 ? generation % fixedSpacing == 0 : replaySeconds_ >= spacingSeconds(priority);
}

StepBudget::Slice Timeline::step(World& world, StepBudget& budget, std::uint64_t wanted, double seconds,
                                 Priority priority, StepBudget::Waits waits) {
    noteCopyCost();
    if (snapshotDue(world.generation(), priority)) takeSnapshot(world);
    if (fixedSpacing > 0) wanted = std::min(wanted, fixedSpacing - world.generation() % fixedSpacing);
    const std::optional<std::uint64_t> nextChange = firstChangeFrom(world.generation() + 1);
    if (nextChange) wanted = std::min(wanted, *nextChange - world.generation());

    const StepBudget::Slice slice =
        budget.step(world.engine(), wanted, std::min(seconds, spacingSeconds(priority)), waits);
    const double start = secondsNow();
    if (nextChange == world.generation()) {
        budget = {};  // The mode may be about to change, and with it the cost of a step.
        try {
            for (auto entry = entriesFrom(*nextChange); entry != log_.end() && (*entry)->generation == nextChange;
                 ++entry)
                (*entry)->change.apply(world);
        } catch (...) {
            // The world has left the course that is recorded here.
            *this = Timeline(mostBytes_);
            throw;
        }
    }
    replaySeconds_ += slice.seconds + (secondsNow() - start);
    latest_ = latest(world);
    return slice;
}

void Timeline::noteCopyCost() {
    if (!lastCopySeconds_ || !lastCopySeconds_->ready()) return;
    const double spent = std::exchange(lastCopySeconds_, std::nullopt)->get();
    copySeconds_ = copySeconds_ > 0 ? copySeconds_ + (spent - copySeconds_) / 4 : spent;
}

void Timeline::takeSnapshot(const World& world) {
    replaySeconds_ = 0;
    const std::uint64_t present = world.generation();
    const auto before = [&](const Snapshot& snapshot) { return snapshot.generation < present; };
    const auto place = [&] { return std::partition_point(snapshots_.begin(), snapshots_.end(), before); };
    if (place() != snapshots_.end() && place()->generation == present) return;

    const std::size_t needed = world.engine().memoryBytes();
    const std::size_t fixed = logBytes_ + (snapshots_.empty() ? 0 : snapshots_.front().held->engine().memoryBytes());
    if (fixed + needed > mostBytes_) return;
    snapshots_.insert(place(), {present});
    while (snapshots_.size() > kMostSnapshots || bytes() + needed > mostBytes_) dropLeastUseful(present);
    try {
        double onCpu = 0;  // A copy of the plane is work for both.
        const Pending<double> onEngine = world.engine().timed([&] {
            const double start = secondsNow();
            place()->known = place()->held = std::make_shared<const World>(world.clone());
            onCpu = secondsNow() - start;
        });
        lastCopySeconds_ = onEngine.then([onCpu](double seconds) { return std::max(seconds, onCpu); });
    } catch (const MachineError&) {
        snapshots_.erase(place());  // Running matters more than rewinding.
    } catch (const std::bad_alloc&) {
        snapshots_.erase(place());
    }
    noteCopyCost();
}

/// Drops the one that leaves the smallest gap for its distance from the present, so that snapshots thin out with age
/// and a short way back stays quick. The first stays, and so does any at the present.
void Timeline::dropLeastUseful(std::uint64_t present) {
    std::size_t choice = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index < snapshots_.size(); ++index) {
        const std::uint64_t generation = snapshots_[index].generation;
        if (generation == present) continue;
        const std::uint64_t next =
            index + 1 < snapshots_.size() ? snapshots_[index + 1].generation : std::max(latest_, present);
        const double loss = static_cast<double>(next - snapshots_[index - 1].generation) /
                            static_cast<double>(std::max(generation, present) - std::min(generation, present));
        if (loss < least) {
            least = loss;
            choice = index;
        }
    }
    snapshots_.erase(snapshots_.begin() + static_cast<std::ptrdiff_t>(choice));
}

void Timeline::forgetEntries(Log::const_iterator first, Log::const_iterator end) {
    for (auto entry = first; entry != end; ++entry) logBytes_ -= (*entry)->change.bytes + kEntryBytes;
    log_.erase(first, end);
}

void Timeline::dropOldest() {
    snapshots_.erase(snapshots_.begin());
    forgetEntries(log_.begin(), snapshots_.empty() ? log_.end() : entriesFrom(snapshots_.front().generation + 1));
}

void Timeline::record(const World& world, Change change, double seconds) {
    const std::uint64_t present = latest_ = world.generation();
    population_.dropAfter(present);
    while (!snapshots_.empty() && snapshots_.back().generation >= present) {
        if (snapshots_.back().generation == present) replaySeconds_ = kOverdue;
        snapshots_.pop_back();
    }
    if (present < std::numeric_limits<std::uint64_t>::max()) forgetEntries(entriesFrom(present + 1), log_.end());
    // At the first generation there is nothing to repeat the change on: the first snapshot will include it.
    if (snapshots_.empty()) return;

    replaySeconds_ += seconds;
    logBytes_ += change.bytes + kEntryBytes;
    log_.push_back(std::make_shared<const Entry>(Entry{present, std::move(change)}));
    while (!snapshots_.empty() && (log_.size() > kMostEntries || logBytes_ > mostBytes_ / 4)) dropOldest();
    while (!snapshots_.empty() && bytes() > mostBytes_) {
        if (snapshots_.size() > 1) {
            dropLeastUseful(present);
        } else {
            dropOldest();
        }
    }
}

const Timeline::Snapshot* Timeline::lastUpTo(std::uint64_t generation) const {
    const auto found = std::find_if(snapshots_.rbegin(), snapshots_.rend(),
                                    [&](const Snapshot& snapshot) { return snapshot.generation <= generation; });
    return found != snapshots_.rend() ? &*found : nullptr;
}

std::optional<World> Timeline::cloneUpTo(std::uint64_t generation) const {
    const Snapshot* snapshot = lastUpTo(generation);
    return snapshot != nullptr ? std::optional(snapshot->held->clone()) : std::nullopt;
}

bool Timeline::leapTowards(World& world, std::uint64_t generation) {
    const Snapshot* start = lastUpTo(generation);
    if (start == nullptr) return false;
    if (world.generation() <= generation && world.generation() >= start->generation) return false;
    World restored = start->held->clone();
    restored.abandonReplay();
    // What the user drew later is in its future.
    if (world.usersOwn()) restored.claim();
    latest_ = latest(world);
    world = std::move(restored);
    replaySeconds_ = 0;
    return true;
}

std::size_t Timeline::bytes() const {
    std::size_t total = logBytes_;
    for (const Snapshot& snapshot : snapshots_) total += snapshot.held ? snapshot.held->engine().memoryBytes() : 0;
    return total;
}

std::size_t Timeline::bytesBeside(const Timeline& other) const {
    const bool shared =
        !snapshots_.empty() && !other.snapshots_.empty() && snapshots_.front().held == other.snapshots_.front().held;
    if (!shared) return bytes();
    return log_.size() * sizeof(Log::value_type) + logBytes_ - std::min(logBytes_, other.logBytes_);
}

void Timeline::stow() {
    for (std::size_t index = 1; index < snapshots_.size(); ++index) snapshots_[index].held.reset();
}

void Timeline::resume() {
    for (Snapshot& snapshot : snapshots_) snapshot.held = snapshot.known.lock();
    std::erase_if(snapshots_, [](const Snapshot& snapshot) { return !snapshot.held; });
    replaySeconds_ = kOverdue;
}

}  // namespace chromalife
