#include "app/show/drive_control.hpp"

#include "world/sparks.hpp"

namespace chromalife::app {
namespace {

constexpr double kLongestBeatStepSeconds = 1;

/// `undriven`, with all that the user has just changed from `before` to `after`.
ColourSettings withChoice(const ColourSettings& undriven, const ColourSettings& before, const ColourSettings& after) {
    const Setup was{.colour = before};
    Setup now{.colour = after};
    for (const Parameter& row : parameters()) {
        if (row.coloursCells() && canBeDriven(row) && row.get(now) == row.get(was))
            row.set(now, row.get({.colour = undriven}));
    }
    if (after.mode == before.mode) now.colour.mode = undriven.mode;
    return now.colour;
}

}  // namespace

DriveControl::DriveControl(Document& document, const Viewport& viewport, ColourControl& colours,
                           const ShowDocument& show)
    : document_(document), viewport_(viewport), colours_(colours), show_(show) {
    document.replaced.connect([this](Replacement why) {
        if (why == Replacement::Regridded) return;
        sowings_ = 0;
        // These have the colours that were driven, and so must still find the way back.
        const bool same = std::exchange(world_, document_.world().id()) == document_.world().id();
        if (why != Replacement::Cleared && !same) undriven_.reset();
        colouredAt_.reset();
    });
    colours.chosen.connect([this](const ColourSettings& before, const ColourSettings& after) {
        if (undriven_) undriven_ = withChoice(*undriven_, before, after);
    });
}

render::Picture DriveControl::appliedTo(const render::Picture& picture) const {
    return sound_ ? driven(picture, show_.drives(), *sound_) : picture;
}

double DriveControl::pace() const {
    // An interval that is driven down to nothing would ask for any number of generations.
    constexpr double kFastest = 16;
    const double base = document_.time().intervalMs();
    double interval = base;
    for (const Drive& drive : show_.drives()) {
        if (sound_ && drive.action == "step") return 0;
        if (sound_ && drive.parameter == "interval")
            interval = drive.appliedTo(interval, parameter("interval").domain, *sound_);
    }
    return base > 0 ? base / std::max(interval, base / kFastest) : 1;
}

void DriveControl::driveColours() {
    const World& world = document_.world();
    if ((!sound_ && !undriven_) || std::exchange(colouredAt_, world.generation()) == world.generation()) return;
    const ColourSettings present = world.laws().colour;
    const ColourSettings base = undriven_.value_or(present);
    ColourSettings wanted = sound_ ? driven(base, show_.drives(), *sound_) : base;
    undriven_ = wanted != base ? std::optional(base) : std::nullopt;
    wanted.repaints = present.repaints;
    if (wanted != present) colours_.modulate(wanted);
}

std::vector<std::string> DriveControl::advance() {
    beats_ += sound_ && sound_->onBeat ? 1 : 0;
    // A world that has been rewound plays its recorded beats again, and a new one would cut that future off.
    const bool acts = !document_.time().paused() && !document_.time().holding() && !document_.replaying();
    if (acts) driveColours();
    std::vector<std::string> fired;
    for (const Drive& drive : triggers_.fired(show_.drives(), sound_.value_or(SoundSignals{}))) {
        if (drive.action == "step") {
            if (!document_.time().paused() && !document_.time().holding())
                document_.stepWithin(1, kLongestBeatStepSeconds);
        } else if (drive.action == "sparks") {
            if (acts) apply(command::SowSparks{drive.amount});
        } else if (acts || drive.action == "pause") {
            fired.push_back(drive.action);
        }
    }
    return fired;
}

void DriveControl::apply(const command::SowSparks& command) {
    // A step of undo for each beat would soon push out all the others, so only the first of a row in a pause is one.
    const bool first = document_.time().paused() && sownStamp_ != document_.world().stamp();
    document_.change(sparksFor(document_.world(), viewport_.shownCamera(), command.amount, sowings_++),
                     first ? Document::Undoable::Yes : Document::Undoable::IfFutureIsLost);
    sownStamp_ = document_.world().stamp();
    document_.time().cellsChanged();
}

}  // namespace chromalife::app
