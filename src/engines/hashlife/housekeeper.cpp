#include "hashlife/housekeeper.hpp"

#include "core/clock.hpp"
#include "hashlife/collection.hpp"

namespace chromalife::hashlife {
namespace {

constexpr std::uint64_t kFirstBytes = 256U << 10U;
/// Up to this size, a store that fills quickly grows with nothing collected.
constexpr std::uint64_t kModestBytes = 256U << 20U;
constexpr double kQuickSeconds = 2;

/// Enters the records from `first` up to `end`. hashOf(id) is 0 for one that stands for nothing.
template <typename HashOf>
void enterAll(Pool& pool, Id first, Id end, const std::atomic<bool>& closing, HashOf hashOf) {
    constexpr Id kBatch = 64;
    std::array<std::optional<std::uint64_t>, kBatch> hashes;
    for (; first < end && !closing.load(std::memory_order_relaxed); first += kBatch) {
        const Id count = std::min(kBatch, end - first);
        for (Id i = 0; i < count; ++i) {
            hashes[i] = hashOf(first + i);
            pool.prefetch(hashes[i].value_or(0));
        }
        for (Id i = 0; i < count; ++i) {
            if (hashes[i]) pool.enter(*hashes[i], first + i);
        }
    }
}

}  // namespace

Housekeeper::Housekeeper(NodeStore& store, Crew& crew, std::uint64_t budget, const std::atomic<bool>& closing)
    : store_(store), crew_(crew), closing_(closing), budget_(budget) {
    resize(std::min(kFirstBytes, budget), 0.5);
}

Housekeeper::Load Housekeeper::load() const {
    return {std::uint64_t{store_.leaves().size()} * store_.leaves().bytesPerRecord(),
            std::uint64_t{store_.branches().size()} * store_.branches().bytesPerRecord()};
}

bool Housekeeper::makeRoom(std::span<Id* const> roots) {
    const Load full = load();
    const double leafShare = std::clamp(
        static_cast<double>(full.leaves - lastLoad_.leaves) / (full.total() - lastLoad_.total() + 1), 0.1, 0.9);
    std::uint64_t bytes = bytes_;
    if (bytes < std::min(kModestBytes, budget_) && secondsNow() - lastTime_ < kQuickSeconds) {
        bytes *= 4;
    } else {
        collect(roots);
        bytes = std::max(bytes, 3 * load().total());
    }
    resize(std::min(bytes, budget_), leafShare);
    return load().total() < bytes_ - bytes_ / 8;
}

bool Housekeeper::makeRoomFor(std::uint64_t leaves, std::uint64_t branches) {
    const Load wanted{leaves * store_.leaves().bytesPerRecord(), branches * store_.branches().bytesPerRecord()};
    const std::uint64_t ample = 2 * wanted.total();
    if (wanted.total() > budget_ - budget_ / 8 || std::max(leaves, branches) >= Pool::kMostCapacity) return false;
    if (load().total() + ample > std::min(kModestBytes, budget_)) collect({});
    resize(std::min(std::max(bytes_, load().total() + ample), budget_),
           static_cast<double>(wanted.leaves) / static_cast<double>(wanted.total()));
    return true;
}

void Housekeeper::collect(std::span<Id* const> roots) {
    ++collections_;
    for (const bool withAllResults : {true, false}) {
        Collection collection(store_, closing_);
        for (const Id* root : roots) collection.keep(*root, withAllResults);
        if (withAllResults && collection.bytes() > budget_ / 3 * 2) continue;
        collection.compact();
        for (Id* root : roots) *root = collection.newId(*root);
        return;
    }
}

void Housekeeper::resize(std::uint64_t bytes, double leafShare) {
    const auto free = static_cast<double>(bytes - std::min(bytes, load().total()));
    const auto give = [&](Pool& pool, double share) {
        const double capacity = pool.size() + free * share / pool.bytesPerRecord();
        pool.resize(static_cast<Id>(std::clamp<double>(capacity, Pool::kLeastCapacity, Pool::kMostCapacity)));
    };
    give(store_.leaves(), leafShare);
    give(store_.branches(), 1 - leafShare);
    bytes_ = bytes;
    rehash();
    lastLoad_ = load();
    lastTime_ = secondsNow();
}

void Housekeeper::rehash() {
    using Hash = std::optional<std::uint64_t>;
    const auto enterPart = [&](std::uint64_t part, std::uint64_t parts) {
        const auto enterOf = [&](Pool& pool, auto hashOf) {
            enterAll(pool, pool.size() * part / parts, pool.size() * (part + 1) / parts, closing_, hashOf);
        };
        enterOf(store_.leaves(),
                [&](Id id) { return store_.isEmpty(store_.leaf(id)) ? Hash() : store_.hashOf(store_.leaf(id)); });
        enterOf(store_.branches(), [&](Id id) {
            const Branch& branch = store_.branch(id);
            return branch.kind == Kind() ? Hash() : NodeStore::hashOf(branch.quarters, branch.kind);
        });
    };
    constexpr std::uint64_t kLeastBytesToShare = 2U << 20U;
    if (load().total() < kLeastBytesToShare) return enterPart(0, 1);
    crew_.run([&](int member) { enterPart(member, crew_.members()); });
}

}  // namespace chromalife::hashlife
