#include "app/document/playback.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/making/opening.hpp"

namespace chromalife::app {
namespace {

/// A step holds the window up for at most this long, so that on its way back it shows no other generation.
constexpr double kLongestStepSeconds = 1;
/// Short, since a drag of the timeline asks for another generation in every frame.
constexpr double kFirstLegSeconds = 0.05;

}  // namespace

Playback::Playback(Document& document, NoticeQueue& notices)
    : document_(document), time_(document.time()), notices_(notices) {
    document.edited.connect([this] { drawnWhilePaused_ = time_.paused(); });
    document.leaving.connect([this] { leapt_ = document_.world().engine().leaps(); });
    document.replaced.connect([this](Replacement why) {
        drawnWhilePaused_ &= why == Replacement::Regridded;
        // A speed that only leaps can keep was chosen for one pattern, and would burn any other up at once.
        const bool another = why == Replacement::Rolled || why == Replacement::Opened || why == Replacement::Cleared;
        if (another && leapt_ && beyondPlainLadder(time_.intervalMs())) time_.setInterval(kDefaultIntervalMs);
    });
}

bool Playback::secureDrawing() {
    if (drawnWhilePaused_) document_.drawingAtRisk.emit();
    return std::exchange(drawnWhilePaused_, false);
}

void Playback::apply(const command::SetPaused& command) {
    if (!command.paused && secureDrawing()) document_.remember();
    time_.setPaused(command.paused);
}

void Playback::apply(command::StepOnce /*command*/) {
    if (time_.seek()) {
        goTo(generationAfter(destination(), 1), kLongestStepSeconds);
        return;
    }
    secureDrawing();
    time_.setPaused(true);
    document_.touched.emit();
    const std::uint64_t from = document_.world().generation();
    // One generation of a huge pattern may take longer than the window can wait.
    if (document_.stepWithin(1, kLongestStepSeconds) == 0 && from < UINT64_MAX) goTo(from + 1, kFirstLegSeconds);
}

void Playback::apply(command::StepBack /*command*/) {
    time_.setPaused(true);
    const World& world = document_.world();
    if (destination() > document_.timeline().earliest(world)) {
        goTo(destination() - 1, kLongestStepSeconds);
    } else if (world.engine().memoryBytes() > Timeline::kMostBytes) {
        notices_.tell(Notice::Kind::Info, "this world is too large to be rewound");
    } else {
        notices_.tell(Notice::Kind::Info, "this world's past goes back no further");
    }
}

void Playback::apply(const command::GoTo& command) {
    const std::uint64_t earliest = document_.timeline().earliest(document_.world());
    if (command.generation < earliest) {
        throw InputError(fmt::format("this world's past goes back only to generation {}", withCommas(earliest)));
    }
    goTo(command.generation, kFirstLegSeconds);
}

void Playback::goTo(std::uint64_t generation, double seconds) {
    time_.setPaused(true);
    if (generation == destination()) return;
    secureDrawing();
    document_.goTo(generation, seconds);
}

}  // namespace chromalife::app
