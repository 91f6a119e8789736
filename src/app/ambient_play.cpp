#include "app/ambient_play.hpp"

#include "core/error.hpp"
#include "world/making/rolling.hpp"

namespace chromalife::app {
namespace {

/// Also the least time for which a world is shown, even if it dies at once.
constexpr double kSecondsBetweenLooks = 6;
/// Many rules never settle, so a tour moves on after this long in any case.
constexpr double kSecondsAtAStop = 30;
constexpr double kDetectorSecondsPerFrame = 0.002;
/// Twice an 8K screen. A larger soup takes hours to settle, and a copy of it would cost much.
constexpr std::uint64_t kMostCellsWatched = std::uint64_t{1} << 26U;

}  // namespace

AmbientPlay::AmbientPlay(Document& document, SoupMaker& soups, NoticeQueue& notices, Ambient when, bool tour)
    : document_(document), soups_(soups), notices_(notices), when_(when), tour_(tour) {
    document.touched.connect([this] {
        touched_ = true;
        shownSeconds_ = 0;
        detector_.stop();
    });
    document.replaced.connect([this](Replacement why) {
        touched_ &= why != Replacement::Rolled;
        fadesIn_ = false;
        sinceLookSeconds_ = shownSeconds_ = 0;
        detector_.stop();
    });
}

bool AmbientPlay::unattended() const {
    const bool leftAlone = tour_ || (when_ == Ambient::UntilTouched && !touched_);
    return when_ == Ambient::Always || (leftAlone && !document_.world().usersOwn());
}

void AmbientPlay::setTour(bool tour) {
    if (std::exchange(tour_, tour) || !tour) return;
    if (document_.world().usersOwn()) {
        notices_.tell(Notice::Kind::Info, "the tour leaves your own world alone, and will start with the next new one");
    } else {
        renew();
    }
}

void AmbientPlay::renew() {
    const std::uint64_t seed = freshSeed();
    const Rule& present = document_.world().laws().rule;
    // An untouched soup is not worth a step of undo, and a night of them would fill the memory.
    soups_.apply({seed, tour_ ? stopAfter(present, seed).rule() : present}, touched_);
    fadesIn_ = true;
}

void AmbientPlay::advance(double elapsedSeconds) {
    const World& world = document_.world();
    const bool runs = !document_.time().paused() && !document_.time().seek();
    if (!runs || !unattended() || world.usersOwn() || world.engine().cellsHeld() > kMostCellsWatched) {
        detector_.stop();
        return;
    }
    try {
        if (tour_ && (shownSeconds_ += elapsedSeconds) >= kSecondsAtAStop) {
            shownSeconds_ = 0;
            renew();
        } else if (detector_.watching()) {
            if (detector_.work(kDetectorSecondsPerFrame)) renew();
        } else if ((sinceLookSeconds_ += elapsedSeconds) >= kSecondsBetweenLooks) {
            sinceLookSeconds_ = 0;
            detector_.watch(world.engine());
        }
    } catch (const MachineError&) {
        detector_.stop();  // A world too large to copy is left to run.
    }
}

}  // namespace chromalife::app
