#include "hashlife/stepping/collection.hpp"

#include <algorithm>

namespace chromalife::hashlife {

Collection::Collection(NodeStore& store, const std::atomic<bool>& closing)
    : store_(store), closing_(closing), leaves_(store.leaves().size()), branches_(store.branches().size()) {}

void Collection::markPart(Id part, int level) {
    if (part == kNoId) return;
    if (level == kTwigLevel) {
        leaves_.add(part);
    } else if (branches_.add(part)) {
        platform::prefetch(&store_.branch(part));
        waiting_.push_back(part);
    }
}

void Collection::keep(Id id, Results results) {
    if (branches_.add(id)) waiting_.push_back(id);
    markPart(store_.branch(id).result, store_.branch(id).kind.level());
    while (!waiting_.empty() && !closing()) {
        const Branch& branch = store_.branch(waiting_.back());
        waiting_.pop_back();
        for (const Id quarter : branch.quarters) markPart(quarter, branch.kind.level());
        if (results == Results::All) markPart(branch.result, branch.kind.level());
    }
}

void Collection::keepPopular(const Popularity& popularity, std::uint64_t most) {
    const std::vector<std::uint8_t>& scores = popularity.scores();
    for (std::uint8_t score = Popularity::kHighest; score > 0; --score) {
        for (auto found = scores.rbegin(); (found = std::find(found, scores.rend(), score)) != scores.rend(); ++found) {
            if (bytes() >= most || closing()) return;
            keep(static_cast<Id>(scores.rend() - found - 1), Results::Own);
        }
    }
}

std::uint64_t Collection::bytes() const {
    return std::uint64_t{leaves_.count()} * store_.leaves().bytesPerRecord() +
           std::uint64_t{branches_.count()} * store_.branches().bytesPerRecord();
}

void Collection::compact() {
    leaves_.number();
    branches_.number();
    Id next = 0;
    leaves_.forEach([&](Id id) {
        std::memmove(store_.leaf(next++), store_.leaf(id), store_.planes() * sizeof(Plane));
        return !closing();
    });
    store_.leaves().truncate(next);
    next = 0;
    branches_.forEach([&](Id id) {
        Branch branch = store_.branch(id);
        const Marks& parts = branch.kind.level() == kTwigLevel ? leaves_ : branches_;
        for (Id& quarter : branch.quarters) quarter = parts.newId(quarter);
        branch.result = branch.result != kNoId && parts.has(branch.result) ? parts.newId(branch.result) : kNoId;

        store_.branch(next++) = branch;
        return !closing();
    });
    store_.branches().truncate(next);
}

}  // namespace chromalife::hashlife
