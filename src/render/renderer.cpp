#include "render/renderer.hpp"

#include "render/floating_origin.hpp"

namespace chromalife::render {
namespace {

/// Samples to a texel of the haze, each way. Trails and glow show no detail finer than two pixels, but the halo that
/// boosts a lone object does, and would look out of focus.
int hazeSideFor(const Picture& picture, const SampleGrid& grid) {
    const bool haloes = picture.look.boost && grid.level > 0;
    const int suited = picture.camera.cellSize < 2 && !haloes ? 2 : 1;
    return picture.coarseHaze ? 2 * suited : suited;
}

/// In depth the past has a place of its own, and trails would only veil it.
Picture asDrawn(Picture picture) {
    if (picture.camera.depth > 0) picture.look.trails = 0;
    return picture;
}

}  // namespace

void Renderer::usePalette(const Palette& palette) {
    if (palette_ && palette_->source() == palette) return;
    palette_.emplace(palette);
    stale_ = true;
}

Renderer Renderer::branch() {
    Renderer copy(*device_);
    if (!seen_ || !palette_) return copy;
    copy.usePalette(palette_->source());
    copy.samples_ = passes_.copyOf(*samples_);
    copy.lighting_ = lighting_.copy(passes_);
    if (stack_) copy.stack_ = stack_->copy();
    copy.seen_ = seen_;
    copy.picture_ = picture_;
    copy.stale_ = stale_;
    return copy;
}

void Renderer::forget() {
    seen_.reset();
    lit_.reset();
}

void Renderer::observe(const Subject& subject, const Picture& picture) {
    const FloatingOrigin origin(picture.camera, subject);
    if (picture.camera.viewport.area() > 0) update(origin.local(subject), origin.local(picture), std::nullopt);
}

std::optional<int> Renderer::stepsTo(const Seen& now) const {
    if (!seen_ || seen_->stamp.id != now.stamp.id) return std::nullopt;
    const std::uint64_t from = seen_->stamp.generation;
    const std::uint64_t to = now.stamp.generation;
    if (to >= from) return static_cast<int>(std::min<std::uint64_t>(to - from, 1U << 20U));
    return from - to <= kLongestStepBack ? std::optional(-static_cast<int>(from - to)) : std::nullopt;
}

void Renderer::update(const Subject& subject, const Picture& picture,
                      const std::optional<Lighting::Settings>& lighting) {
    picture_ = picture;
    usePalette(picture.palette);
    const SampleGrid grid = coverageOf(picture.camera, subject.grid).samples;
    const Seen now{grid, subject.grid, subject.stamp};
    const std::optional<int> steps = stepsTo(now);
    if (picture.camera.depth == 0) {
        stack_.reset();
    } else {
        if (!stack_) stack_.emplace();
        if (!steps) stack_->forget();
        stack_->layOut(grid, subject.grid, picture.camera.depth);
        stale_ = stale_ || stack_->layers() == 0;
    }
    const bool changed = seen_ != now || stale_;
    if (!changed && (!lighting || lit_ == lighting)) return;

    lit_.reset();
    if (changed) {
        ensure(nextSamples_, SampleTexture::formatFor(grid), grid.count);
        sampler_.sample(subject, grid, *palette_, *nextSamples_);
        if (stack_) stack_->record(passes_, *nextSamples_, *palette_, steps.value_or(0));
    }
    const SampleGrid earlier = steps ? seen_->grid : grid;
    const Sighting sighting{changed ? *nextSamples_ : *samples_,
                            grid,
                            steps ? &*samples_ : nullptr,
                            earlier,
                            Reprojection(grid, earlier, subject.grid),
                            static_cast<std::uint64_t>(std::max(steps.value_or(0), 0))};
    if (lighting) {
        lighting_.rememberAndLight(passes_, sighting, *palette_, *lighting);
        compositor_.lightChanged();
    } else {
        lighting_.remember(passes_, sighting, *palette_, picture.look);
    }
    if (changed) std::swap(samples_, nextSamples_);
    seen_ = now;
    stale_ = false;
    lit_ = lighting;
}

void Renderer::redraw(GLuint framebuffer) {
    // Nothing has changed, so there is no call to sample it.
    if (seen_ && !stale_) draw({seen_->world, seen_->stamp}, picture_, framebuffer, lit_ ? lit_->phase : 1);
}

void Renderer::draw(const Subject& subject, const Picture& wanted, GLuint framebuffer, float phase) {
    const FloatingOrigin origin(wanted.camera, subject);
    const Picture picture = asDrawn(origin.local(wanted));
    if (picture.camera.viewport.area() <= 0) return;
    const Coverage coverage = coverageOf(picture.camera, subject.grid);
    phase = picture.look.eases ? phase : 1;
    update(origin.local(subject), picture,
           Lighting::Settings{picture.look, phase, picture.camera.hexagonal, hazeSideFor(picture, coverage.samples),
                              coverage.period});
    compositor_.draw(passes_, {picture, subject.grid, lighting_, stack_ ? &*stack_ : nullptr, phase}, framebuffer);
}

std::vector<std::uint8_t> drawToPixels(Renderer& renderer, const Subject& subject, const Picture& picture) {
    const gl::Texture target = gl::Texture::flat(gl::kRgba8, picture.camera.viewport);
    gl::Framebuffer framebuffer;
    framebuffer.drawTo({&target});
    renderer.draw(subject, picture, framebuffer.id());
    return gl::readPixels(target.size());
}

}  // namespace chromalife::render
