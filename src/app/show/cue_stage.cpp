#include "app/show/cue_stage.hpp"

namespace chromalife::app {

std::optional<ColourMode> ownModeOf(const Cue& cue, const ColourControl& colours) {
    std::optional<ColourMode> own;
    if (const auto mode = cue.values.find("mode"); mode != cue.values.end() && !modeNamed(toText(mode->second)))
        blaming(cue, "mode", [&] { own = colours.ownMode(toText(mode->second), cue.sliders); });
    if (!own && cue.lines.contains("sliders"))
        blaming(cue, "sliders", [] { throw InputError("the cue names no mode of your own"); });
    return own;
}

CueStage::CueStage(const Parts& parts) : parts_(parts) {
    parts.document.replaced.connect([this](Replacement why) {
        if (why != Replacement::Cued) fade_.reset();
    });
}

CueContext CueStage::contextFor(const Cue& cue, std::uint64_t seed, bool inherits) const {
    return {parts_.viewport.picture().camera.viewport, seed, inherits ? parts_.presets.presentChoices() : Choices{},
            ownModeOf(cue, parts_.colours)};
}

void CueStage::begin(LoadedCue loaded, Entrance entrance, bool inherits) {
    Document& document = parts_.document;
    Viewport& viewport = parts_.viewport;
    const bool glided = movesCamera();
    const Cue& cue = *(cue_ = std::move(loaded.cue));
    const CueScene& start = loaded.start;
    fade_.reset();
    // Without room for the fade, it is a cut.
    if (entrance != Entrance::Cut && cue.fadeSeconds > 0)
        failureOf([&] { fade_.emplace(document, viewport, glided, cue.fadeSeconds); });

    world_ = loaded.world.id();
    viewport_ = start.setup.picture.camera.viewport;
    parts_.soups.drawSeedsFrom(loaded.world.laws().seed);
    document.replace(std::move(loaded.world), Replacement::Cued,
                     entrance == Entrance::First || document.world().usersOwn());
    document.keepToEngine();
    parts_.presets.noteCue(start.choices, start.setup.picture.palette, cue.preset, !inherits);

    viewport.setInShow(true);
    viewport.cutTo(start.setup.picture);
    viewport.startAfresh(start.choices.setup.picture.camera.cellSize, start.fillsWindow, start.setup.drift);
    if (start.keptInView) viewport.keepInView(start.composition.scene.cells.bounds());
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
    if (!cue_ || cue_->glide.empty() || glideStartSeconds_ >= cue_->seconds) return;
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
