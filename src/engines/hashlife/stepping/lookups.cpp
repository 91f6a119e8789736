#include "hashlife/stepping/lookups.hpp"

#include <utility>

namespace chromalife::hashlife {

template <typename IsEmpty, typename HashOf, typename Intern>
bool Lookups::find(const Pool& pool, IsEmpty isEmpty, HashOf hashOf, Intern intern) {
    std::array<std::uint64_t, kMost> hashes;
    std::array<int, kMost> lookups;
    int wanted = 0;
    // Empty squares are sifted out with no branch, which would be mispredicted.
    for (int lookup = 0, count = std::exchange(count_, 0); lookup < count; ++lookup) {
        *answers_[lookup] = 0;
        lookups[wanted] = lookup;
        hashes[wanted] = hashOf(lookup);
        pool.prefetchSlot(hashes[wanted]);
        wanted += isEmpty(lookup) ? 0 : 1;
    }
    for (int i = 0; i < wanted; ++i) pool.prefetchRecord(hashes[i]);
    for (int i = 0; i < wanted; ++i) {
        const Id id = intern(lookups[i], hashes[i]);
        if (id == kNoId) return false;
        *answers_[lookups[i]] = id;
    }
    return true;
}

bool Lookups::findBranches(Kind kind) {
    return find(
        store_.branches(), [&](int lookup) { return NodeStore::isEmpty(quarters_[lookup]); },
        [&](int lookup) { return NodeStore::hashOf(quarters_[lookup], kind); },
        [&](int lookup, std::uint64_t hash) { return store_.internBranch(quarters_[lookup], kind, hash, runs_); });
}

bool Lookups::findLeaves() {
    return find(
        store_.leaves(), [&](int lookup) { return store_.isEmpty(cellsOf(lookup)); },
        [&](int lookup) { return store_.hashOf(cellsOf(lookup)); },
        [&](int lookup, std::uint64_t hash) { return store_.internLeaf(cellsOf(lookup), hash, runs_); });
}

}  // namespace chromalife::hashlife
