#include "export/world_film.hpp"

#include <fmt/core.h>

#include <cmath>

#include "world/making/opening.hpp"
#include "world/saving.hpp"
#include "world/sparks.hpp"
#include "world/view.hpp"

namespace chromalife::exporting {
namespace {

/// Before a cycle is filmed, trails, depth and inherited colours settle for at least this many generations.
constexpr std::uint64_t kSettlingGenerations = 200;
/// A gun's ships cross a cell in so many generations, and are waited for over no more than so many cells.
constexpr int kGenerationsToACell = 4;
constexpr int kLongestStream = 1000;
/// A shorter loop is slowed down by default, or a blinker would be a strobe.
constexpr int kMostLoopsASecond = 2;
/// The share by which a speed may be altered to fit whole periods. A step that was given may only have been rounded.
constexpr double kLeewayOfSpeed = 0.15;
constexpr double kLeewayOfStep = 1e-9;
/// With fewer frames to a generation than this gives, what the renderer does not ease makes no pulse to speak of.
constexpr double kSlowStep = 0.5;

/// As RGBA bytes. `draw` is given a framebuffer.
std::vector<std::uint8_t> drawnPixels(Size size, const std::function<void(GLuint)>& draw) {
    const gl::Texture target = gl::Texture::flat(gl::kRgba8, size);
    gl::Framebuffer framebuffer;
    framebuffer.drawTo({&target});
    draw(framebuffer.id());
    return gl::readPixels(size);
}

/// The renderer eases by smoothstep(phase), which halts at each generation. This is the phase for a steady fade.
double phaseForSteady(double share) {
    return 0.5 - std::sin(std::asin(1 - 2 * share) / 3);
}

}  // namespace

void aimForIcon(render::Camera& camera, const WideRect& bounds) {
    const glm::dvec2 extent = camera.extentOf(bounds);
    const auto span = std::exp2(std::ceil(std::log2(std::floor(std::max(extent.x, extent.y)) + 1)));
    camera.cellSize = std::max(kLargestIconSide / span, kSmallestCellSize);
    camera.centre = render::middleOf(bounds);
    // In the smallest icon, half such a cell would be less than a pixel.
    if (span > 8) camera.centre = {std::floor(camera.centre.x), std::floor(camera.centre.y)};
}

WorldFilm::WorldFilm(const Take& take, Plan plan, World world, render::Renderer renderer, gl::Device& device)
    : Film(take),
      plan_(std::move(plan)),
      world_(std::move(world)),
      screen_(device),
      fps_(take.fps),
      held_(static_cast<int>(std::lround(plan_.holdSeconds * fps_))),
      frames_(take.frames.value_or(held_ + kDefaultFrames)),
      step_(plan_.step.value_or(plan_.keepsInterval && plan_.intervalMs > 0 ? stepFor(plan_.intervalMs, fps_) : 1)),
      start_(world_.generation()),
      first_(generationAfter(start_, plan_.lead)),
      leaping_(world_.engine().holdsLargeTree() || plan_.lead >= kSurelyLongRun) {
    screen_.renderer() = std::move(renderer);
    plan_.picture.camera.viewport = take.size;
    if (!moves(take.kind)) {
        if (!plan_.glide.empty()) warnings_.emplace_back("a picture shows only where the move starts");
        plan_.glide = {};
        plan_.track.reset();
        return;
    }
    if (plan_.track) planSound();
    if (!plan_.step && plan_.keepsInterval && plan_.intervalMs <= 0)
        warnings_.emplace_back("a clip cannot run flat out, so it has one generation a frame");
    if (held_ > 0 && held_ >= frames_)
        warnings_.emplace_back("the hold is as long as the clip, so no generation passes");
    generationAfter(first_, momentAfter(frames_ + leadIn(), step_).generation);
}

FilmFactory WorldFilm::factory(Plan plan, World world, render::Renderer renderer, gl::Device& device) {
    struct Original {
        World world;
        render::Renderer renderer;
        bool copied = false;
    };
    const auto original = std::make_shared<Original>(Original{std::move(world), std::move(renderer)});
    return [plan = std::move(plan), original, &device](const Take& take) {
        // The last film takes the original, since a world may be too large to have twice for nothing.
        if (take.loops && !std::exchange(original->copied, true))
            return std::make_unique<WorldFilm>(take, plan, original->world.clone(), original->renderer.branch(),
                                               device);
        return std::make_unique<WorldFilm>(take, plan, std::move(original->world), std::move(original->renderer),
                                           device);
    };
}

bool WorldFilm::prepare(double seconds) {
    sliceEnd_ = secondsNow() + seconds;
    while (stage_ != Stage::Ready) {
        if (work()) {
            stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
            budget_ = {};
            switcher_ = {};
        }
        if (secondsLeft() <= 0) break;
    }
    return stage_ == Stage::Ready;
}

bool WorldFilm::work() {
    switch (stage_) {
        case Stage::Approaching: return approach();
        case Stage::Scouting: return scout();
        case Stage::SeekingCycle: return seekCycle();
        case Stage::Measuring: return measure();
        case Stage::Warming:
        case Stage::Ready: break;
    }
    return warm();
}

Progress WorldFilm::progress() const {
    switch (stage_) {
        case Stage::Approaching:
        case Stage::Scouting: return {"advancing", world_.generation() - start_, first_ - start_};
        case Stage::SeekingCycle: return {"looking for a loop", search_ ? search_->searched() : 0, kLongestLoop};
        case Stage::Measuring: return {"framing", std::uint64_t(measured_), std::uint64_t(frames_ + leadIn())};
        case Stage::Warming:
        case Stage::Ready: break;
    }
    return {"gathering trails", world_.generation() - start_, first_ - start_};
}

bool WorldFilm::reach(World& world, std::uint64_t generation) {
    if (world.generation() >= generation) return true;
    const std::uint64_t ahead = generation - world.generation();
    switcher_.step(world, budget_, stage_ < Stage::Warming ? ahead : 0,
                   [&] { return plan_.future.step(world, budget_, ahead, secondsLeft(), Timeline::Priority::Speed); });
    return world.generation() >= generation;
}

render::Subject WorldFilm::subject() const {
    render::Subject subject = world_.subject();
    // To the renderer this is another world, so trails from before the cycle are forgotten.
    if (cycle_.period > 0) subject.stamp.id = ~subject.stamp.id;
    return subject;
}

bool WorldFilm::approach() {
    if (!reach(world_, first_ - std::min<std::uint64_t>(plan_.lead, plan_.picture.generationsShown()))) return false;
    settleEngine(world_, leaping_ || (moves(take().kind) && step_ * frames_ >= kSurelyLongRun));
    return true;
}

bool WorldFilm::wantsCycle() const {
    if (plan_.future.changesAfter(start_) || held_ > 0 || plan_.track || world_.engine().holdsLargeTree()) return false;
    return take().loops || (take().kind == Kind::Gif && !take().frames && plan_.glide.empty() && !take().calm);
}

bool WorldFilm::scout() {
    if (!wantsCycle() && !plan_.aim) return true;
    if (!scout_) {
        scout_ = world_.clone();
        // It is quicker without colour, but a change that lies ahead may need that.
        if (!plan_.future.changesAfter(start_)) scout_->setColour({Mode::Monochrome});
    }
    if (!reach(*scout_, first_)) return false;
    if (wantsCycle()) search_.emplace(scout_->engine(), take().loops);
    return true;
}

bool WorldFilm::seekCycle() {
    if (!search_) return true;
    const std::optional<Cycle> found = search_->advance(secondsLeft());
    if (!found) return false;
    search_.reset();
    const bool followed = take().loops && plan_.followsShips && !world_.grid().finite();
    if (found->period > 0 && (found->kind != Cycle::Kind::Spaceship || followed) && fitTo(found->period))
        cycle_ = *found;
    return true;
}

bool WorldFilm::fitTo(std::uint64_t period) {
    const double leeway = plan_.step ? kLeewayOfStep : kLeewayOfSpeed;
    if (!take().frames) {
        const bool once = take().kind == Kind::Gif && plan_.glide.empty() && !take().calm;
        if (once && take().fpsIsFree && step_ >= 1) chooseFps(period);
        const std::optional<int> turn = framesOfTurn(period, step_, leeway);
        if (!turn) return false;
        frames_ = *turn * (once ? 1 : std::max((kDefaultFrames + *turn / 2) / *turn, 1));
    }
    const std::optional<double> fitting = stepFitting(frames_, period, step_, leeway);
    if (!fitting) return false;
    if (const double percent = std::round(100 * (*fitting / step_ - 1)); percent != 0) {
        warnings_.push_back(fmt::format("the world runs {:.0f}% {}, so that its period of {} fits the loop",
                                        std::abs(percent), percent > 0 ? "faster" : "slower", period));
    }
    if (!plan_.step) step_ = *fitting;
    return true;
}

void WorldFilm::chooseFps(std::uint64_t period) {
    const double speed = step_ * fps_;
    if (!plan_.step) {
        step_ = 1;
        fps_ = static_cast<int>(std::lround(std::min<double>(speed, kFastestGifFps)));
    }
    if (isWhole(step_)) fps_ = std::min(fps_, kMostLoopsASecond * framesOfTurn(period, step_, 0).value_or(1));
    if (!plan_.step && plan_.keepsInterval && period > 1 && fps_ < speed * (1 - kLeewayOfSpeed)) {
        warnings_.push_back(
            fmt::format("the loop was slowed to {} generations a second; choose a frame rate to keep the speed", fps_));
    }
}

bool WorldFilm::measure() {
    if (plan_.aim) {
        // One period shows all of a spaceship that is followed, and a gun's stream is meant to leave the picture.
        const bool once = cycle_.kind == Cycle::Kind::Spaceship || cycle_.kind == Cycle::Kind::Gun;
        if (!reach(scout_.value(), first_ + (once ? measured_ : momentOf(measured_).generation))) return false;
        bounds_ = bounds_.united(scout_.value().engine().census().bounds);
        if (++measured_ < (once ? static_cast<int>(cycle_.period) : leadIn() + frames_)) return false;
        const std::int64_t room = cycle_.kind == Cycle::Kind::Gun ? std::max(bounds_.width, bounds_.height) / 4 : 0;
        plan_.aim(plan_.picture.camera, bounds_.grown(room));
    }
    scout_.reset();
    opening_ = Setup::showing(plan_.picture);
    opening_.colour = colour_ = world_.laws().colour;
    if (cycle_.period > 0) settle();
    picture_ = setupOf(0).picture;
    return true;
}

void WorldFilm::settle() {
    std::uint64_t settling = std::max<std::uint64_t>(kSettlingGenerations, plan_.picture.generationsShown());
    if (cycle_.kind == Cycle::Kind::Gun) {
        const Rect seen =
            plan_.picture.camera.visibleCells().united(plan_.glide.at(opening_, 1).picture.camera.visibleCells());
        settling += std::uint64_t{kGenerationsToACell} * std::min(std::max(seen.width, seen.height), kLongestStream);
    }
    first_ = generationAfter(first_, (settling + cycle_.period - 1) / cycle_.period * cycle_.period);
}

bool WorldFilm::warm() {
    const auto shown = static_cast<std::uint64_t>(picture_.generationsShown());
    if (shown == 0) return reach(world_, first_);
    if (cycle_.period > 0 && !reach(world_, cycle_.kind == Cycle::Kind::Gun ? first_ - shown : start_ + plan_.lead))
        return false;
    if (world_.generation() == first_) return true;
    screen_.renderer().observe(subject(), picture_);
    reach(world_, world_.generation() + 1);
    return false;
}

Moment WorldFilm::momentOf(int frame) const {
    if (stepFrames_)
        return {static_cast<std::uint64_t>(std::ranges::upper_bound(*stepFrames_, frame) - stepFrames_->begin()), 1};
    // A hold takes in the lead-in, so that all of it is seen at the start of the clip.
    return momentAfter(held_ > 0 ? std::max(frame - leadIn() - held_, 0) : frame, step_);
}

Setup WorldFilm::setupOf(int frame) const {
    const double share = 1.0 * clipFrameOf(frame) / (take().loops ? frames_ : std::max(frames_ - 1, 1));
    Setup setup = plan_.glide.at(opening_, take().loops ? 1 - std::abs(1 - 2 * share) : share);
    const render::Camera& from = opening_.picture.camera;
    const render::Camera to = plan_.glide.at(opening_, 1).picture.camera;
    render::Camera& camera = setup.picture.camera;
    if (take().loops && std::abs(std::remainder(to.turn - from.turn, 360)) < 1e-6)
        camera.turn = std::lerp(from.turn, to.turn, share);
    // Any tilt shows the copies of a wrapped world, and any depth hides the trails. Neither may set in with a jump.
    if (to.depth != from.depth) camera.depth = std::max(camera.depth, 1);
    if (to.tilt != from.tilt) camera.tilt = std::max(camera.tilt, 1e-3);
    camera.gliding = plan_.glide.movesCamera() || cycle_.kind == Cycle::Kind::Spaceship;
    if (cycle_.kind == Cycle::Kind::Spaceship) {
        const double generations = static_cast<double>(first_ - start_ - plan_.lead) + frame * step_;
        camera.centre +=
            glm::dvec2(cycle_.travel.x, cycle_.travel.y) * (generations / static_cast<double>(cycle_.period));
    }
    if (!isWhole(step_)) setup.picture.look.eases = plan_.eases;
    return setup;
}

std::optional<Frame> WorldFilm::next(double seconds) {
    sliceEnd_ = secondsNow() + seconds;
    const Moment moment = momentOf(drawn_);
    const std::uint64_t due = first_ + moment.generation;
    // Depth shows the generations between two frames too, and an ease starts from the last of them.
    const int seen = std::max(picture_.camera.depth, isWhole(step_) ? 0 : 1);
    if (!reach(world_, due - std::min<std::uint64_t>(due, seen))) return std::nullopt;
    if (world_.generation() < due) {
        stepInView();
        return std::nullopt;
    }
    direct(drawn_);
    Frame frame = draw(moment.phase);
    ++drawn_;
    return frame;
}

void WorldFilm::stepInView() {
    // A moving camera would leave an afterimage behind, and calm smooths all by itself.
    const bool spreads = step_ < kSlowStep && plan_.eases && !picture_.camera.gliding && !take().calm;
    render::Renderer& renderer = screen_.renderer();
    const auto pixelsAt = [&](float phase) {
        return drawnPixels(take().size, [&](GLuint target) { renderer.draw(subject(), picture_, target, phase); });
    };
    renderer.observe(subject(), picture_);
    if (spreads) afterimage_.leapFrom(pixelsAt(1));
    for (const std::uint64_t next = world_.generation() + 1; !reach(world_, next) && spreads;) continue;
    if (spreads) afterimage_.leapTo(pixelsAt(0));
}

void WorldFilm::direct(int frame) {
    Setup setup = setupOf(frame);
    const SoundSignals sound = soundOf(frame);
    if (plan_.track) {
        for (const Drive& drive : triggers_.fired(plan_.drives, sound)) {
            if (drive.action == "sparks" && !holds(frame))
                sparksFor(world_, setup.picture.camera, drive.amount, sowings_++).apply(world_);
        }
        setup.colour = driven(setup.colour, plan_.drives, sound);
        setup.picture = driven(setup.picture, plan_.drives, sound);
    }
    if (std::exchange(colour_, setup.colour) != setup.colour) world_.setColour(setup.colour);
    picture_ = std::move(setup.picture);
}

SoundSignals WorldFilm::soundOf(int frame) const {
    const double place = clipFrameOf(frame);
    return plan_.track ? plan_.track->during(place / fps_, (place + 1) / fps_) : SoundSignals{};
}

void WorldFilm::planSound() {
    std::vector<Drive> stepping;
    for (const Drive& drive : plan_.drives) {
        if (drive.action == "step") {
            stepping.push_back(drive);
        } else if (drive.parameter == "interval" || (!drive.action.empty() && drive.action != "sparks")) {
            warnings_.push_back(fmt::format("the sound drives {} only in the window and in a clip of a show's cues",
                                            drive.parameter + drive.action));
        }
    }
    if (stepping.empty()) return;
    step_ = 1;  // So that nothing is eased.
    std::vector<int>& frames = stepFrames_.emplace();
    DriveTriggers triggers;
    for (int frame = 0; frame < leadIn() + frames_; ++frame) {
        if (!triggers.fired(stepping, soundOf(frame)).empty() && !holds(frame)) frames.push_back(frame);
    }
}

Frame WorldFilm::draw(double phase) {
    // Depth sinks by the phase itself, which keeps it moving. Calm from the first frame on would fade in from black.
    const bool steadied = phase < 1 && picture_.camera.depth == 0;
    const render::Motion motion{.phase = static_cast<float>(steadied ? phaseForSteady(phase) : phase),
                                .elapsedSeconds = 1.0 / fps_,
                                .calm = take().calm && drawn_ > 0};
    const auto paint = [&](GLuint target) { screen_.draw(subject(), picture_, target, motion); };
    Frame frame{{take().size, drawnPixels(take().size, paint)}};
    afterimage_.addTo(frame.image, 1 - phase);
    if (take().kind == Kind::Png) {
        frame.scene = sceneForPicture(world_, viewOf(picture_, plan_.intervalMs));
        if (!frame.scene) warnings_.emplace_back("this world is too large for the picture to carry its scene");
    }
    return frame;
}

}  // namespace chromalife::exporting
