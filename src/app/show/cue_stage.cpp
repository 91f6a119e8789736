#include "app/show/cue_stage.hpp"

namespace chromalife::app {
namespace {

/// Whether it is a soup of which only the rule and the timing are said, as on the tour.
bool isBare(const Cue& cue) {
    return cue.values.empty() && cue.glide.empty() && !cue.hasCells() && !cue.hasGrid();
}

}  // namespace

CueContext contextOf(const Cue& cue, const EngineFactory& engines, const Viewport& viewport,
                     const ColourControl& colours) {
    // Member by member: GCC 12 destroys a nested aggregate twice if a later initialiser throws.
    CueContext context;
    context.viewport = viewport.picture().camera.viewport;
    context.engine = engines.chosen();
    std::optional<ColourMode>& own = context.ownMode;
    if (const auto mode = cue.values.find("mode"); mode != cue.values.end() && !modeNamed(toText(mode->second)))
        blaming(cue, "mode", [&] { own = colours.ownMode(toText(mode->second), cue.sliders); });
    if (!own && cue.lines.contains("sliders"))
        blaming(cue, "sliders", [] { throw InputError("the cue names no mode of your own"); });
    return context;
}

CueStage::CueStage(const Parts& parts) : parts_(parts) {
    parts.document.replaced.connect([this](Replacement why) {
        if (why == Replacement::Cued) return;
        fade_.reset();
        if (why != Replacement::Resown && why != Replacement::Regridded) parts_.document.time().hold(0);
    });
}

CueOrder CueStage::orderFor(Cue cue, std::uint64_t seed, bool inherits) const {
    CueContext context = contextOf(cue, parts_.document.engines(), parts_.viewport, parts_.colours);
    context.seed = seed;
    if (inherits) context.base = inheritance_ ? inheritance_->choices : parts_.presets.presentChoices();
    if (inherits && !inheritance_ && isBare(cue)) {
        const Rule rule = cue.world.rule ? cue.world.findRule() : context.base.rule;
        context.grid = parts_.soups.gridFor(rule);
    }
    return {std::move(cue), std::move(context)};
}

bool CueStage::inherit(const Cue& cue) {
    if (!inheritance_) inheritance_ = {parts_.presets.presentChoices(), parts_.presets.borrowed()};
    return !isBare(cue) || std::exchange(inheritance_, std::nullopt).value().borrowed;
}

void CueStage::begin(LoadedCue loaded, bool inherits, bool cuts) {
    Document& document = parts_.document;
    Viewport& viewport = parts_.viewport;
    const bool glided = movesCamera();
    const bool undoable = std::exchange(touched_, false) || !cue_ || document.world().usersOwn();
    const bool borrows = !inherits || inherit(loaded.cue);
    const Cue& cue = *(cue_ = std::move(loaded.cue));
    const CueScene& start = loaded.start;
    cue_->glide = start.glide;
    fade_.reset();
    // Without room for the fade, it is a cut.
    if (!cuts && cue.fadeSeconds > 0) failureOf([&] { fade_.emplace(document, viewport, glided, cue.fadeSeconds); });

    world_ = loaded.world.id();
    viewport_ = start.setup.picture.camera.viewport;
    parts_.soups.drawSeedsFrom(loaded.world.laws().seed);
    document.replace(std::move(loaded.world), Replacement::Cued, undoable && !cuts);
    document.keepToEngine();
    parts_.presets.noteCue(start.choices, start.setup.picture.palette, cue.preset, borrows);

    viewport.setInShow(true);
    viewport.cutTo(start.setup.picture);
    viewport.startAfresh(start.choices.setup.picture.camera.cellSize, start.fillsWindow, start.setup.drift);
    if (start.keptInView) viewport.keepInView(start.composition.scene.bounds());
    if (start.setup.follow) viewport.setFollowing(true);

    Timekeeper& time = document.time();
    time.restart();
    time.setInterval(start.setup.intervalMs);
    time.hold(cue.holdSeconds);
    resumeGlide(0);
    parts_.notices.warn(start.composition.warnings);
    if (!cue.title.empty()) parts_.notices.post({Notice::Kind::Title, cue.title, cue.description});
}

void CueStage::adopt(const Cue& cue) {
    cue_ = cue;
    world_ = parts_.document.world().id();
    viewport_ = parts_.viewport.picture().camera.viewport;
    resumeGlide(0);
    if (!cue.title.empty()) parts_.notices.post({Notice::Kind::Title, cue.title, cue.description});
}

void CueStage::leave() {
    inheritance_.reset();
    parts_.document.time().hold(0);
    cue_.reset();
    parts_.viewport.setInShow(false);
    parts_.soups.drawSeedsFrom(std::nullopt);
}

bool CueStage::outgrown() const {
    return showing() && !parts_.document.world().usersOwn() && viewport_ != parts_.viewport.picture().camera.viewport;
}

Setup CueStage::presentSetup() const {
    Setup setup = Setup::showing(parts_.viewport.picture());
    setup.colour = parts_.document.world().laws().colour;
    setup.intervalMs = parts_.document.time().intervalMs();
    return setup;
}

void CueStage::resumeGlide(double cueSeconds) {
    glideStart_ = presentSetup();
    glideStartSeconds_ = cueSeconds;
}

void CueStage::glideTo(double cueSeconds) {
    if (!cue_ || cue_->glide.empty() || glideStartSeconds_ >= cue_->seconds || !parts_.presets.cued()) return;
    const double share = (cueSeconds - glideStartSeconds_) / (cue_->seconds - glideStartSeconds_);
    const Setup glided = cue_->glide.at(glideStart_, share);
    // Only the glide's own numbers are set, so a knob or the drift may turn the others meanwhile.
    const Setup before = presentSetup();
    Setup now = before;
    for (const auto& [name, goal] : cue_->glide.goals()) parameter(name).set(now, parameter(name).get(glided));
    if (now.picture != before.picture) parts_.viewport.cutTo(now.picture);
    parts_.document.time().setInterval(now.intervalMs);
    // Colours are part of the world, so each change is logged: one a generation is enough.
    const std::uint64_t generation = parts_.document.world().generation();
    if (now.colour != before.colour && !parts_.document.replaying() &&
        std::exchange(colouredAt_, generation) != generation)
        parts_.colours.turn(now.colour);
}

void CueStage::hurryFade() {
    if (fade_) fade_->hurry();
}

void CueStage::advanceFade(const Tick& tick, double cueSeconds) {
    if (!fade_) return;
    fade_->advance(parts_.document.engines(), tick, cueSeconds, parts_.document.time().paused());
    if (fade_->over()) fade_.reset();
}

}  // namespace chromalife::app
