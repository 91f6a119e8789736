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

void Screen::draw(const Subject& subject, const Picture& picture, GLuint framebuffer, const Motion& motion) {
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
    if (continues && motion.fadesIn && shown_->world.id != now.world.id) {
        keepLastFrame(outgoing_, gl::kRgba8);
        fade_ = 0;
    }
    if (fade_ >= 1) outgoing_.reset();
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

    if (!outgoing_ && !calmed_) {
        fresh_.reset();
        renderer_.draw(subject, picture, framebuffer, motion.phase);
        return;
    }
    if (!fresh_ || fresh_->size() != size) fresh_ = gl::Texture::flat(gl::kRgba8, size);
    framebuffer_.drawTo({&*fresh_});
    renderer_.draw(subject, picture, framebuffer_.id(), motion.phase);
    blendInto(framebuffer, elapsed);
}

void Screen::blendInto(GLuint framebuffer, double elapsedSeconds) {
    const auto blend = [&](bool fades, bool calms, const gl::Texture& fresh) {
        gl::Program& program = device_.use("draw/follow_on.frag", {.numbers = {{"FADES", fades}, {"CALMS", calms}}});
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
