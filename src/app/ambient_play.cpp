#include "app/ambient_play.hpp"

#include "core/failure.hpp"

namespace chromalife::app {
namespace {

/// Even if a world dies at once.
constexpr double kLeastSecondsShown = 6;
constexpr double kSecondsBetweenLooksForDullness = 1.5;
/// This look runs much further ahead. It finds worlds that are busy, but only go round and round.
constexpr double kSecondsBetweenLooksForSettling = 6;
constexpr double kDetectorSecondsPerFrame = 0.002;
/// Twice an 8K screen. A larger soup takes hours to settle, and a copy of it would cost much.
constexpr std::uint64_t kMostCellsWatched = std::uint64_t{1} << 26U;

}  // namespace

AmbientPlay::AmbientPlay(Document& document, SoupMaker& soups, Ambient when)
    : document_(document), soups_(soups), when_(when) {
    document.touched.connect([this] {
        touched_ = true;
        shownSeconds_ = 0;
        stopDetectors();
    });
    document.replaced.connect([this](Replacement why) {
        touched_ &= why != Replacement::Rolled && why != Replacement::Cued;
        fadesIn_ = false;
        shownSeconds_ = 0;
        stopDetectors();
    });
}

bool AmbientPlay::unattended() const {
    const bool leftAlone = when_ == Ambient::UntilTouched && !touched_;
    return when_ == Ambient::Always || (leftAlone && !document_.world().usersOwn());
}

void AmbientPlay::stopDetectors() {
    dullness_.stop();
    settling_.stop();
    dullnessDueSeconds_ = settlingDueSeconds_ = 0;
}

bool AmbientPlay::runDetectors() {
    const World& world = document_.world();
    if (!dullness_.watching() && shownSeconds_ >= dullnessDueSeconds_) {
        dullnessDueSeconds_ = shownSeconds_ + kSecondsBetweenLooksForDullness;
        dullness_.watch(world.engine(), world.origin().value_or(Soup{world.grid().rect().size()}).size);
    } else if (!settling_.watching() && shownSeconds_ >= settlingDueSeconds_) {
        settling_.watch(world.engine());
    }
    // They share one frame's allowance, and the short look goes first.
    if (dullness_.watching()) return dullness_.work(kDetectorSecondsPerFrame);
    if (!settling_.watching()) return false;
    settlingDueSeconds_ = shownSeconds_ + kSecondsBetweenLooksForSettling;
    return settling_.work(kDetectorSecondsPerFrame);
}

bool AmbientPlay::findsOver(double elapsedSeconds) {
    const World& world = document_.world();
    const bool runs = !document_.time().paused() && !document_.time().seek();
    if (!runs || world.usersOwn() || world.engine().cellsHeld() > kMostCellsWatched) {
        stopDetectors();
        return false;
    }
    shownSeconds_ += elapsedSeconds;
    bool over = false;
    // A world too large to copy is left to run, until it is time to try again.
    if (shownSeconds_ >= kLeastSecondsShown && (failureOf([&] { over = runDetectors(); }) || over)) {
        stopDetectors();
        shownSeconds_ = 0;
    }
    return over;
}

void AmbientPlay::advance(double elapsedSeconds) {
    if (!unattended()) return stopDetectors();
    // An untouched soup is not worth a step of undo, and a night of them would fill the memory.
    if (findsOver(elapsedSeconds)) fadesIn_ = !failureOf([&] { soups_.apply(command::NewWorld{}, touched_); });
}

}  // namespace chromalife::app
