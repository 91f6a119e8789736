#include "render/renderer.hpp"

#include <cmath>

namespace chromalife::render {
namespace {

/// When generations fly past, trails fade as if no more than this many went by in a frame, and so stay visible.
constexpr std::uint64_t kMostGenerationsFelt = 6;
/// A step back of no more than this keeps the trails, which would otherwise blink out at each press of the key.
constexpr std::uint64_t kLongestStepBack = 8;
/// The shares of a cell's light that a full glow spreads over the samples next to it, and over those further off.
constexpr float kTightGlow = 0.16F;
constexpr float kWideGlow = 0.3F;

glm::vec3 uniformOf(std::uint32_t rgb) {
    const LinearRgb linear = linearFromHex(rgb);
    return {linear.red, linear.green, linear.blue};
}

glm::dvec2 positionOf(Point point) {
    return {point.x, point.y};
}

float smoothStep(float from, float to, double value) {
    const auto share = static_cast<float>(std::clamp<double>((value - from) / (to - from), 0, 1));
    return share * share * (3 - 2 * share);
}

/// The radius of a cell's corners, as a share of half its side.
float roundnessOf(CellShape shape) {
    if (shape == CellShape::Square) return 0;
    return shape == CellShape::Rounded ? 0.55F : 1.0F;
}

/// Samples to a texel of the haze, each way. Trails and glow show no detail finer than two pixels, but the halo that
/// boosts a lone object does, and would look out of focus.
int hazeSideFor(const Picture& picture, const SampleGrid& grid) {
    const bool haloes = picture.look.boost && grid.level > 0;
    const int suited = picture.camera.cellSize < 2 && !haloes ? 2 : 1;
    return picture.coarseHaze ? 2 * suited : suited;
}

}  // namespace

void Renderer::usePalette(const Palette& palette) {
    if (palette_ && palette_->source() == palette) return;
    palette_.emplace(palette);
    if (seen_ && seen_->grid.holdsLight()) seen_->stamp = {};  // So that it is sampled afresh.
    lit_.reset();
}

Renderer Renderer::branch() {
    Renderer copy(device_);
    if (!seen_ || !palette_) return copy;
    copy.usePalette(palette_->source());
    copy.samples_ = passes_.copyOf(*samples_);
    copy.memory_ = passes_.copyOf(*memory_);
    copy.seen_ = seen_;
    return copy;
}

void Renderer::observe(const Subject& subject, const Picture& picture) {
    update(subject, picture, std::nullopt);
}

void Renderer::update(const Subject& subject, const Picture& picture, const std::optional<Lit>& lighting) {
    usePalette(picture.palette);
    const SampleGrid grid = samplesFor(picture.camera, subject.grid);
    const Seen now{grid, subject.grid.rect(), subject.stamp};
    const bool changed = seen_ != now;
    if (!changed && (!lighting || lit_ == lighting)) return;

    lit_.reset();
    if (changed) {
        ensure(nextSamples_, SampleTexture::formatFor(grid), grid.count);
        SampleTexture target(*nextSamples_, *palette_);
        subject.sample(grid, target);
    }
    // Remembering the same samples again changes nothing, so one pass also serves for a change of light alone.
    const gl::Texture& samples = changed ? *nextSamples_ : *samples_;
    ensure(nextMemory_, gl::kRg32ui, grid.count);
    if (lighting) {
        rememberAndLight(now, samples, *lighting);
    } else {
        beginRemembering(now, samples, picture.look, {.numbers = {{"LIGHTS", 0}}});
        passes_.fill({&*nextMemory_});
    }
    if (changed) std::swap(samples_, nextSamples_);
    std::swap(memory_, nextMemory_);
    seen_ = now;
    lit_ = lighting;
}

gl::Program& Renderer::beginRemembering(const Seen& now, const gl::Texture& samples, const Look& look,
                                        const gl::Variant& variant) {
    const SampleGrid& grid = now.grid;
    const std::uint64_t since = seen_ ? std::min(seen_->stamp.generation, now.stamp.generation) : now.stamp.generation;
    const bool continues = seen_ && seen_->stamp.id == now.stamp.id &&
                           seen_->stamp.generation - since <= kLongestStepBack &&
                           seen_->grid.holdsLight() == grid.holdsLight();
    const SampleGrid old = continues ? seen_->grid : SampleGrid{};
    const auto elapsed =
        static_cast<float>(continues ? std::min(now.stamp.generation - since, kMostGenerationsFelt) : 0);
    const float slowFade = 8 * std::pow(100.0F, look.trailLength);  // Generations to fade to 1/e.
    const double oldSampleSide = 1 << old.level;
    // A sampler needs a texture of its kind even if it is never read.
    if (!memory_) ensure(memory_, gl::kRg32ui, grid.count);

    return passes_.begin("draw/remember.glsl", variant.with({.numbers = {{"AS_LIGHT", grid.holdsLight()}}}))
        .set("uSamples", samples)
        .set("uOldSamples", continues ? *samples_ : samples)
        .set("uOldMemory", *memory_)
        .set("uCellsPerSample", std::ldexp(1.0F, 2 * grid.level))
        .set("uOldCellsPerSample", std::ldexp(1.0F, 2 * old.level))
        .set("uOldCount", old.count)
        .set("uOldScale", static_cast<float>((1 << grid.level) / oldSampleSide))
        .set("uOldOffset", glm::vec2((positionOf(grid.corner) - positionOf(old.corner)) / oldSampleSide))
        .set("uStepped", elapsed > 0)
        .set("uKept", glm::vec3(std::exp(-elapsed / std::sqrt(slowFade)), std::exp(-elapsed / slowFade),
                                std::exp(-elapsed / 6)));
}

void Renderer::rememberAndLight(const Seen& now, const gl::Texture& samples, const Lit& wanted) {
    const Look& look = wanted.look;
    const int level = now.grid.level;
    const gl::Texture& cells = ensure(cells_, gl::kRgba8, samples.size());
    // Nearer in, the ash of a soup leaves so many samples empty that its objects would count as lone.
    const bool boostsCells = look.boost && level >= 4;
    beginRemembering(
        now, samples, look,
        {.numbers = {{"LIGHTS", 1}, {"BOOST", boostsCells}, {"HAZE", look.hasHaze()}, {"INK", look.ink.has_value()}}})
        .set("uLastSample", lastTexelOf(samples))
        .set("uPalette", palette_->texture())
        .set("uEased", smoothStep(0, 1, wanted.phase))
        .set("uAgeShading", look.ageShading)
        .set("uTrails", look.trails)
        .set("uTightGlow", kTightGlow * look.glow)
        .set("uInk", uniformOf(look.ink.value_or(0)));
    if (!look.hasHaze()) {
        passes_.fill({&*nextMemory_, &cells});
        return;
    }
    const gl::Texture& sharpHaze = ensure(sharpHaze_, gl::kRgba8, samples.size());
    passes_.fill({&*nextMemory_, &cells, &sharpHaze});
    const auto boost = static_cast<float>(look.boost ? std::min(4 * level, 10) : 0);
    haze_.gather(passes_, cells, sharpHaze, {wanted.hazeSide, kWideGlow * look.glow, boost, wanted.hexagonal});
}

void Renderer::redraw(const Picture& picture, GLuint framebuffer) {
    const Camera& camera = picture.camera;
    const Look& look = picture.look;
    const SampleGrid& grid = seen_->grid;
    const double sampleSide = 1 << grid.level;
    const double sampleSize = camera.cellSize * sampleSide;
    const glm::dvec2 corner = (camera.corner() - positionOf(grid.corner)) / sampleSide;
    const Rect world = seen_->world;
    const auto placeOf = [&](Point point) {
        return camera.hexagonal ? (positionOf(point) - positionOf(grid.corner)) / sampleSide
                                : camera.pixelOf(positionOf(point));
    };
    const glm::dvec2 first = placeOf(world.corner());
    const glm::dvec2 end = placeOf({world.right(), world.bottom()});

    // Shapes and lines fade in as the cells grow large enough to show them without shimmer.
    const bool shaped = look.shape != CellShape::Square || look.gap > 0;
    const float shapeShare = shaped ? smoothStep(2, 4, camera.cellSize) : 0;
    const float lineShare = picture.gridLines ? smoothStep(2, 7, camera.cellSize) : 0;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, camera.viewport.width, camera.viewport.height);
    gl::Program& program = device_.use(
        "draw/compose.frag", {.numbers = {{"HAZE", look.hasHaze()},
                                          {"ALIGNED", grid.level == 0 && sampleSize == std::floor(sampleSize)},
                                          {"HEXAGONS", camera.hexagonal},
                                          {"SHAPES", shapeShare > 0},
                                          {"LINES", lineShare > 0}},
                              .files = {{"VERTEX", "draw/compose.vert"}}});
    if (look.hasHaze()) program.set("uHaze", haze_.texture()).set("uHazeScale", haze_.scale());
    program.set("uCells", *cells_)
        .set("uLastSample", lastTexelOf(*cells_))
        .set("uHeight", static_cast<float>(camera.viewport.height))
        .set("uCorner", glm::vec2(corner))
        .set("uSampleSize", static_cast<float>(sampleSize))
        .set("uWorld", glm::vec4(first.x, first.y, end.x, end.y))
        .set("uShape", glm::vec3(0.5F - look.gap / 4, roundnessOf(look.shape), shapeShare))
        .set("uBackground", uniformOf(look.background))
        .set("uBeyondEdge", uniformOf(look.beyondEdge))
        .set("uLines", glm::vec4(uniformOf(look.gridColour), lineShare));
    device_.drawCover();
}

void Renderer::draw(const Subject& subject, const Picture& picture, GLuint framebuffer, float phase) {
    if (picture.camera.viewport.area() <= 0) return;
    const int hazeSide = hazeSideFor(picture, samplesFor(picture.camera, subject.grid));
    update(subject, picture, Lit{picture.look, picture.look.eases ? phase : 1, picture.camera.hexagonal, hazeSide});
    redraw(picture, framebuffer);
}

std::vector<std::uint8_t> drawToPixels(Renderer& renderer, const Subject& subject, const Picture& picture) {
    const gl::Texture target = gl::Texture::flat(gl::kRgba8, picture.camera.viewport);
    gl::Framebuffer framebuffer;
    framebuffer.drawTo({&target});
    renderer.draw(subject, picture, framebuffer.id());
    return gl::readPixels(target.size());
}

}  // namespace chromalife::render
