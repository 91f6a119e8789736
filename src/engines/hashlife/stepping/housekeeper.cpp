#include "hashlife/stepping/housekeeper.hpp"

#include <optional>
#include <utility>

#include "core/clock.hpp"
#include "hashlife/stepping/collection.hpp"
#include "platform/memory.hpp"

namespace chromalife::hashlife {
namespace {

constexpr std::uint64_t kFirstBytes = 256U << 10U;
/// A store smaller than this always grows.
constexpr std::uint64_t kSmallBytes = 16U << 20U;
/// A core at full speed makes about 100 MB of nodes a second. Far below that, there is time to work things out again.
constexpr double kHurriedBytesPerSecond = 8e6;
/// The share of one full store that is wanted again before the next. It is 0.1 to 0.6 for breeders and metapixels, and
/// about 0.02 for soups.
constexpr double kReuseThatPays = 0.06;

/// A store this many times the size of the pattern spends little of its time on collecting.
constexpr std::uint64_t kAmple = 4;

/// The roots may take all but an eighth of the store.
constexpr bool leavesRoom(std::uint64_t taken, std::uint64_t bytes) {
    return taken < bytes - bytes / 8;
}

std::atomic<std::uint64_t> bytesOfAllStores = 0;

/// Nothing for a record that stands for nothing.
using MaybeHash = std::optional<std::uint64_t>;

/// Enters one of so many equal parts of a pool in its table.
template <typename HashOf>
void enterPart(Pool& pool, std::uint64_t part, std::uint64_t parts, const std::atomic<bool>& closing, HashOf hashOf) {
    constexpr Id kBatch = 64;
    std::array<MaybeHash, kBatch> hashes;
    const auto end = static_cast<Id>(pool.size() * (part + 1) / parts);
    for (auto first = static_cast<Id>(pool.size() * part / parts); first < end && !closing; first += kBatch) {
        const Id count = std::min(kBatch, end - first);
        for (Id i = 0; i < count; ++i) {
            hashes[i] = hashOf(first + i);
            pool.prefetchSlot(hashes[i].value_or(0));
        }
        for (Id i = 0; i < count; ++i) {
            if (hashes[i]) pool.enter(*hashes[i], first + i);
        }
    }
}

}  // namespace

Housekeeper::Housekeeper(NodeStore& store, platform::ThreadTeam& team, std::uint64_t budget,
                         const std::atomic<bool>& closing)
    : store_(store), team_(team), closing_(closing), budget_(budget) {
    resize(kFirstBytes, 0.5);
}

Housekeeper::~Housekeeper() {
    bytesOfAllStores -= bytes_;
}

std::uint64_t Housekeeper::allowance() const {
    // A copy that is stepped beside its original, as for an export, gets a little even when that has taken all.
    constexpr std::uint64_t kLeastShare = 8;
    const std::uint64_t left = hostMemoryBudget() - std::min(bytesOfAllStores - bytes_, hostMemoryBudget());
    return std::min(budget_, std::max({left, bytes_, hostMemoryBudget() / kLeastShare}));
}

Housekeeper::Load Housekeeper::loadOf(std::uint64_t leaves, std::uint64_t branches) const {
    return {leaves * store_.leaves().bytesPerRecord(), branches * store_.branches().bytesPerRecord()};
}

bool Housekeeper::makeRoom(std::span<Id* const> roots) {
    const Load added{load().leaves - lastLoad_.leaves, load().branches - lastLoad_.branches};
    const bool hurried = static_cast<double>(added.total()) > kHurriedBytesPerSecond * (secondsNow() - lastTime_);
    const bool mayGrow =
        bytes_ < allowance() && std::max(store_.leaves().size(), store_.branches().size()) < Pool::kMostCapacity;
    const double reuseThatPays = kReuseThatPays * surveyed_;
    const Popularity popularity = survey();
    const bool remembering = popularity.reused() > reuseThatPays;
    std::uint64_t bytes = 0;
    if (mayGrow && bytes_ < kSmallBytes) {
        bytes = 4 * bytes_;
    } else if (mayGrow && hurried && remembering) {
        bytes = 2 * bytes_;
    } else {
        const std::uint64_t needed = collect(roots, popularity, remembering ? bytes_ / 2 : bytes_ / 8);
        bytes = std::max(bytes_, kAmple * needed);
    }
    // The pools are expected to fill as they did last time, but either may suddenly be wanted more.
    constexpr double kLeastShare = 0.05;
    resize(bytes, std::clamp(added.leafShare(), kLeastShare, 1 - kLeastShare));
    // A store that has only just reached its budget may be full of garbage, and is collected next time.
    return mayGrow || leavesRoom(load().total(), bytes_);
}

bool Housekeeper::makeRoomFor(std::uint64_t leaves, std::uint64_t branches) {
    const Load wanted = loadOf(leaves, branches);
    const std::uint64_t allowed = allowance();
    if (!leavesRoom(wanted.total(), allowed)) return false;
    const std::uint64_t ample = std::min(kAmple * wanted.total(), allowed);
    if (load().total() + ample > std::min(std::max(bytes_, kSmallBytes), allowed))
        collect({}, survey(), std::min(bytes_ / 2, allowed - ample));
    resize(std::max(bytes_, load().total() + ample), wanted.leafShare());
    return true;
}

Popularity Housekeeper::survey() {
    surveyed_ = store_.branches().size();
    return {store_, static_cast<Id>(lastLoad_.branches / store_.branches().bytesPerRecord()), closing_};
}

/// Keeps the roots, and popular branches up to `keptBytes` in all. Returns the bytes that the roots need.
std::uint64_t Housekeeper::collect(std::span<Id* const> roots, const Popularity& popularity, std::uint64_t keptBytes) {
    ++collections_;
    std::optional<Collection> collection;
    const auto markRoots = [&](Collection::Results results) {
        collection.emplace(store_, closing_);
        for (const Id* root : roots) collection->keep(*root, results);
        return collection->bytes();
    };
    std::uint64_t needed = markRoots(Collection::Results::All);
    // Results lead on to more results, far into the future. Those are a luxury when memory is short.
    if (needed > allowance() / 3 * 2) needed = markRoots(Collection::Results::Own);
    collection->keepPopular(popularity, keptBytes);
    collection->compact();
    for (Id* root : roots) *root = collection->newId(*root);
    return needed;
}

/// `leafShare` is of the room that is free.
void Housekeeper::resize(std::uint64_t bytes, double leafShare) {
    if (closing_) return;
    bytes = std::min(bytes, allowance());
    const auto room = static_cast<double>(bytes - std::min(bytes, load().total()));
    const auto give = [&](Pool& pool, double share) {
        const double capacity = pool.size() + room * share / static_cast<double>(pool.bytesPerRecord());
        pool.resize(static_cast<Id>(std::clamp<double>(capacity, Pool::kLeastCapacity, Pool::kMostCapacity)));
    };
    give(store_.leaves(), leafShare);
    give(store_.branches(), 1 - leafShare);
    bytesOfAllStores += bytes - std::exchange(bytes_, bytes);
    rehash();
    lastLoad_ = load();
    lastTime_ = secondsNow();
}

void Housekeeper::rehash() {
    const auto enterParts = [&](int part, int parts) {
        enterPart(store_.leaves(), part, parts, closing_, [&](Id id) {
            return store_.isEmpty(store_.leaf(id)) ? MaybeHash() : store_.hashOf(store_.leaf(id));
        });
        enterPart(store_.branches(), part, parts, closing_, [&](Id id) {
            const Branch& branch = store_.branch(id);
            return branch.kind == Kind() ? MaybeHash() : NodeStore::hashOf(branch.quarters, branch.kind);
        });
    };
    constexpr std::uint64_t kLeastBytesToShare = 2U << 20U;
    if (load().total() < kLeastBytesToShare) return enterParts(0, 1);
    team_.run([&](int member) { enterParts(member, team_.members()); });
}

}  // namespace chromalife::hashlife
