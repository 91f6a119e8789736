#include "render/screen.hpp"

#include <cmath>

namespace chromalife::render {
namespace {

/// Calm follows its target with this time constant, which turns flicker into a steady mean and not a zigzag.
constexpr double kCalmLagSeconds = 0.15;
/// Long enough to cross the whole range at kCalmRate and then settle.
constexpr double kCalmSettlingSeconds = 2;
/// A long frame must not become a large step.
constexpr double kLongestFrameSeconds = 0.1;

gl::Texture clearedFrame(gl::TexelFormat format, Size size) {
    gl::Texture texture = gl::Texture::flat(format, size);
    texture.clear();
    return texture;
}

}  // namespace

GLuint Screen::target(std::optional<gl::Texture>& frame, Size size) {
    framebuffer_.drawTo({&ensure(frame, gl::kRgba8, size)});
    return framebuffer_.id();
}

bool Screen::prepare(const Subject& subject, const Picture& picture) {
    if (!next_ || next_->world != subject.stamp.id) next_ = Next{subject.stamp.id};
    if (next_->renderer || (next_->awaited && !next_->awaited->ready())) return next_->renderer.has_value();
    const Size size = picture.camera.viewport;
    next_->awaited = device_.unlessCompiling([&] {
        useBlend(true, calmed_.has_value());
        Renderer renderer(device_);
        renderer.draw(subject, picture, target(reserve_, size));
        // A generation that follows another, and one that passes between frames, have shaders of their own.
        Renderer rehearsal = renderer.branch();
        Subject later = subject;
        ++later.stamp.generation;
        rehearsal.observe(later, picture);
        ++later.stamp.generation;
        rehearsal.draw(later, picture, target(reserve_, size));
        ensure(fresh_, gl::kRgba8, size);
        next_->renderer = std::move(renderer);
    });
    return next_->renderer.has_value();
}

void Screen::changeRenderer(std::uint64_t world, bool keepsOld) {
    leaving_.reset();
    if (keepsOld) leaving_ = std::exchange(renderer_, Renderer(device_));
    if (!next_ || next_->world != world || !next_->renderer) return;
    renderer_ = std::move(*next_->renderer);
    next_.reset();
}

void Screen::drawOutgoing(const std::optional<Outgoing>& outgoing) {
    if (outgoing && leaving_ && outgoing->picture.camera.viewport == shown_->picture.camera.viewport) {
        fade_ = outgoing->fade;
        if (!outgoing_) std::swap(outgoing_, reserve_);
        leaving_->draw(outgoing->subject, outgoing->picture, target(outgoing_, outgoing->picture.camera.viewport),
                       outgoing->phase);
    } else if (leaving_ || fade_ >= 1) {
        leaving_.reset();
        outgoing_.reset();
        fade_ = 1;
    }
}

void Screen::draw(const Subject& subject, const Picture& picture, GLuint framebuffer, const Motion& motion,
                  const std::optional<Outgoing>& outgoing) {
    const Size size = picture.camera.viewport;
    if (size.area() <= 0) return;
    const double elapsed = std::min(motion.elapsedSeconds, kLongestFrameSeconds);
    const Shown now{subject.stamp, picture, motion.phase};
    const bool continues = shown_ && shown_->picture.camera.viewport == size;
    const auto keepLastFrame = [&](std::optional<gl::Texture>& frame, gl::TexelFormat format) {
        frame = clearedFrame(format, size);
        framebuffer_.drawTo({&*frame});
        if (continues) renderer_.redraw(framebuffer_.id());
    };

    fade_ = continues ? std::min(fade_ + elapsed / kCrossfadeSeconds, 1.0) : 1;
    const bool anotherWorld = !shown_ || shown_->world.id != now.world.id;
    if (continues && motion.fadesIn && anotherWorld) {
        keepLastFrame(outgoing_, gl::kRgba8);
        fade_ = 0;
    }
    if (!motion.calm) {
        calmed_.reset();
        spare_.reset();
    } else if (!calmed_ || !continues) {
        keepLastFrame(calmed_, gl::kRgba16f);
        spare_ = gl::Texture::flat(gl::kRgba16f, size);
    }
    calmLeftSeconds_ = !motion.calm                 ? 0
                       : shown_ != now || outgoing_ ? kCalmSettlingSeconds
                                                    : calmLeftSeconds_ - elapsed;
    shown_ = now;
    if (anotherWorld) changeRenderer(now.world.id, outgoing.has_value());
    drawOutgoing(outgoing);

    if (!outgoing_ && !calmed_) {
        if (!next_) fresh_.reset();
        renderer_.draw(subject, picture, framebuffer, motion.phase);
        return;
    }
    renderer_.draw(subject, picture, target(fresh_, size), motion.phase);
    blendInto(framebuffer, elapsed);
}

gl::Program& Screen::useBlend(bool fades, bool calms) {
    return device_.use("draw/follow_on.frag", {.numbers = {{"FADES", fades}, {"CALMS", calms}}});
}

void Screen::blendInto(GLuint framebuffer, double elapsedSeconds) {
    const auto blend = [&](bool fades, bool calms, const gl::Texture& fresh) {
        gl::Program& program = useBlend(fades, calms);
        program.set("uFresh", fresh);
        if (fades) program.set("uOutgoing", *outgoing_).set("uFade", static_cast<float>(fade_));
        if (calms) {
            program.set("uShown", *calmed_)
                .set("uFollows", static_cast<float>(1 - std::exp(-elapsedSeconds / kCalmLagSeconds)))
                .set("uMostChange", static_cast<float>(kCalmRate * elapsedSeconds));
        }
        device_.drawCover();
    };
    if (calmed_) {
        framebuffer_.drawTo({&*spare_});
        blend(outgoing_.has_value(), true, *fresh_);
        std::swap(calmed_, spare_);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, fresh_->size().width, fresh_->size().height);
    blend(!calmed_, false, calmed_ ? *calmed_ : *fresh_);
}

}  // namespace chromalife::render
