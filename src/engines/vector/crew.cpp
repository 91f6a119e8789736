#include "vector/crew.hpp"

#include <atomic>

namespace chromalife::simd {
namespace {

constexpr std::int64_t kCellsWorthAThread = 30'000;
/// A few times what it takes to wake a thread and hear back from it.
constexpr double kNanosecondsWorthSharing = 100'000;

int membersFor(Size grid) {
    return static_cast<int>(std::clamp<std::int64_t>(grid.area() / kCellsWorthAThread, 1, platform::coreCount()));
}

}  // namespace

Crew::Crew(Size grid, int threads) : team_(threads > 0 ? threads : membersFor(grid)), always_(threads > 0) {}

void Crew::share(int items, double nanoseconds, const std::function<void(int, int)>& job) const {
    if (members() == 1 || items <= 1 || (!always_ && nanoseconds < kNanosecondsWorthSharing)) {
        for (int item = 0; item < items; ++item) job(item, 0);
        return;
    }
    // Guided self-scheduling: long runs of items first, so that threads seldom write near one another, and short ones
    // last, so that they finish together.
    std::atomic<int> next = 0;
    team_.run([&](int member) {
        for (int first = next; first < items; first = next) {
            const int end = first + ceilDiv(items - first, 2 * members());
            if (!next.compare_exchange_weak(first, end)) continue;
            for (int item = first; item < end; ++item) job(item, member);
        }
    });
}

}  // namespace chromalife::simd
