#include "render/renderer.hpp"

#include <cmath>

namespace chromalife::render {
namespace {

/// When generations fly past, trails fade as if no more than this many went by in a frame, and so stay visible.
constexpr std::uint64_t kMostGenerationsFelt = 6;
/// A step back of no more than this keeps the trails, which would otherwise blink out at each press of the key.
constexpr std::uint64_t kLongestStepBack = 8;

glm::vec3 uniformOf(std::uint32_t rgb) {
    const LinearRgb linear = linearFromHex(rgb);
    return {linear.red, linear.green, linear.blue};
}

glm::vec2 vectorOf(Size size) {
    return {size.width, size.height};
}

glm::dvec2 vectorOf(Point point) {
    return {point.x, point.y};
}

gl::Texture lightTexture(Size size) {
    return gl::Texture::flat(gl::kRgba16f, size);
}

/// A single cell keeps its colour, to be shaded through the palette. Several are averaged as the light that they give.
bool holdsLight(const SampleGrid& grid) {
    return grid.level > 0;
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

}  // namespace

Renderer::Renderer(gl::Device& device)
    : device_(device),
      loaded_{{},
              gl::Texture::volume(gl::kRgba16f, {PaletteTable::kHues, PaletteTable::kTones}, PaletteTable::kChromas)} {
    loaded_.texture.repeatAcross();
}

void Renderer::usePalette(const Palette& palette) {
    if (palette_ == palette) return;
    const PaletteTable& table = loaded_.table = tabulate(palette);
    const std::size_t layerFloats = table.texels.size() / PaletteTable::kChromas;
    for (int layer = 0; layer < PaletteTable::kChromas; ++layer) {
        loaded_.texture.upload({0, 0, PaletteTable::kHues, PaletteTable::kTones}, layer,
                               &table.texels[layer * layerFloats]);
    }
    palette_ = palette;
    if (seen_ && holdsLight(seen_->grid)) seen_->identity = 0;  // No world has that, so it is sampled afresh.
    lit_.reset();
}

Renderer Renderer::branch() {
    Renderer copy(device_);
    if (!seen_ || !memory_ || !palette_) return copy;
    const gl::KeptFramebuffers kept;
    const auto copyOf = [&](const gl::Texture& source) {
        framebuffer_.drawTo({&source});
        gl::Texture texture = lightTexture(source.size());  // Making it leaves it bound.
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, source.size().width, source.size().height);
        return texture;
    };
    copy.usePalette(*palette_);
    copy.memory_ = Memory{copyOf(memory_->present), copyOf(memory_->past)};
    copy.seen_ = seen_;
    return copy;
}

void Renderer::observe(const Subject& subject, const Picture& picture) {
    usePalette(picture.palette);
    const SampleGrid grid = samplesFor(picture.camera, subject.grid);
    const Seen now{grid, subject.grid.rect(), subject.generation, subject.identity, subject.revision};
    if (seen_ == now) return;

    if (!samples_ || samples_->size() != grid.count) {
        samples_ = gl::Texture::array(gl::kR32ui, grid.count, SampleGrid::kLayers);
    }
    samples_->clear();
    subject.sample(grid, holdsLight(grid) ? &loaded_ : nullptr, *samples_);

    if (!spareMemory_ || spareMemory_->present.size() != grid.count) {
        spareMemory_ = Memory{lightTexture(grid.count), lightTexture(grid.count)};
    }
    if (!memory_) memory_ = Memory{lightTexture({1, 1}), lightTexture({1, 1})};
    const std::uint64_t since = seen_ ? std::min(seen_->generation, now.generation) : now.generation;
    const bool continues = seen_ && seen_->identity == now.identity && seen_->generation - since <= kLongestStepBack &&
                           holdsLight(seen_->grid) == holdsLight(grid);
    const Seen before = continues ? *seen_ : now;
    const auto elapsed = static_cast<float>(continues ? std::min(now.generation - since, kMostGenerationsFelt) : 0);
    const float slowFade = 8 * std::pow(100.0F, picture.look.trailLength);  // Generations to fade to 1/e.
    const double oldSampleSide = 1 << before.grid.level;

    framebuffer_.drawTo({&spareMemory_->present, &spareMemory_->past});
    device_.use("draw/remember.frag")
        .set("uSamples", *samples_)
        .set("uCellsPerSample", std::ldexp(1.0F, 2 * grid.level))
        .set("uOldPresent", memory_->present)
        .set("uOldPast", memory_->past)
        .set("uContinues", continues)
        .set("uOldScale", static_cast<float>((1 << grid.level) / oldSampleSide))
        .set("uOldOffset", glm::vec2((vectorOf(grid.corner) - vectorOf(before.grid.corner)) / oldSampleSide))
        .set("uElapsed", elapsed)
        .set("uKept", glm::vec3(std::exp(-elapsed / std::sqrt(slowFade)), std::exp(-elapsed / slowFade),
                                std::exp(-elapsed / 6)));
    device_.drawCover();
    std::swap(memory_, spareMemory_);
    seen_ = now;
    lit_.reset();
}

void Renderer::light(const Lit& wanted) {
    const Look& look = wanted.look;
    const Size size = seen_->grid.count;
    if (!layers_ || layers_->cells.size() != size) {
        const Size half{ceilDiv(size.width, 2), ceilDiv(size.height, 2)};
        layers_ =
            Layers{lightTexture(size), lightTexture(size), lightTexture(half), lightTexture(half), lightTexture(size)};
    }
    framebuffer_.drawTo({&layers_->cells, &layers_->trails});
    // Nearer in, the ash of a soup leaves so many samples empty that its objects would count as lone.
    const bool boosts = look.boost && seen_->grid.level >= 4;
    device_
        .use("draw/light.frag",
             {.numbers = {{"AS_LIGHT", holdsLight(seen_->grid)}, {"BOOST", boosts}, {"TRAILS", look.trails > 0}}})
        .set("uPresent", memory_->present)
        .set("uPast", memory_->past)
        .set("uPalette", loaded_.texture)
        .set("uPhase", wanted.phase)
        .set("uAgeShading", look.ageShading)
        .set("uTrails", look.trails)
        .set("uInk", glm::vec4(uniformOf(look.ink.value_or(0)), look.ink ? 1 : 0));
    device_.drawCover();
    if (look.hasHaze()) gatherHaze(look, wanted.hexagonal);
    lit_ = wanted;
}

void Renderer::gatherHaze(const Look& look, bool hexagonal) {
    const glm::vec2 size = vectorOf(layers_->cells.size());
    const glm::vec2 half = vectorOf(layers_->glow.size());
    const auto blur = [&](const gl::Texture& source, glm::vec2 texel, glm::vec2 direction, const gl::Texture& target) {
        framebuffer_.drawTo({&target});
        device_.use("draw/blur.frag", {.numbers = {{"BLURS", direction != glm::vec2(0)}}})
            .set("uSource", source)
            .set("uTexel", texel)
            .set("uStep", texel * direction);
        device_.drawCover();
    };
    // Halving in a pass of its own, since blurring the full picture in half-sized steps would leave streaks.
    blur(layers_->cells, 2.0F / size, {0, 0}, layers_->glow);
    blur(layers_->glow, 1.0F / half, {1, 0}, layers_->blurredAcross);
    blur(layers_->blurredAcross, 1.0F / half, {0, 1}, layers_->glow);
    if (hexagonal) {
        // Along the lattice's third axis too, or the glow would slant as the rows do.
        blur(layers_->glow, 1.0F / half, {1, 1}, layers_->blurredAcross);
        std::swap(layers_->glow, layers_->blurredAcross);
    }

    framebuffer_.drawTo({&layers_->haze});
    const int level = seen_->grid.level;
    device_.use("draw/haze.frag", {.numbers = {{"BOOST", look.boost && level > 0}, {"HEXAGONS", hexagonal}}})
        .set("uBoost", static_cast<float>(std::min(4 * level, 10)))
        .set("uCells", layers_->cells)
        .set("uTrails", layers_->trails)
        .set("uWideGlow", layers_->glow)
        .set("uTexel", 1.0F / size)
        .set("uWideTexel", 0.5F / half)
        .set("uGlow", look.glow);
    device_.drawCover();
}

void Renderer::redraw(const Picture& picture, GLuint framebuffer) {
    const Camera& camera = picture.camera;
    const Look& look = picture.look;
    const SampleGrid& grid = seen_->grid;
    const double sampleSide = 1 << grid.level;
    const double sampleSize = camera.cellSize * sampleSide;
    const glm::dvec2 corner = (camera.corner() - vectorOf(grid.corner)) / sampleSide;
    const Rect world = seen_->world;
    const auto placeOf = [&](Point point) {
        return camera.hexagonal ? (vectorOf(point) - vectorOf(grid.corner)) / sampleSide
                                : camera.pixelOf(vectorOf(point));
    };
    const glm::dvec2 first = placeOf(world.corner());
    const glm::dvec2 end = placeOf({world.right(), world.bottom()});

    // Shapes and lines fade in as the cells grow large enough to show them without shimmer.
    const bool shaped = look.shape != CellShape::Square || look.gap > 0;
    const float shapeShare = shaped ? smoothStep(2, 4, camera.cellSize) : 0;
    const float lineShare = picture.gridLines ? smoothStep(2, 7, camera.cellSize) : 0;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, camera.viewport.width, camera.viewport.height);
    device_
        .use("draw/compose.frag", {.numbers = {{"HAZE", look.hasHaze()},
                                               {"ALIGNED", grid.level == 0 && sampleSize == std::floor(sampleSize)},
                                               {"HEXAGONS", camera.hexagonal},
                                               {"SHAPES", shapeShare > 0},
                                               {"LINES", lineShare > 0}}})
        .set("uCells", layers_->cells)
        .set("uHaze", layers_->haze)
        .set("uTexel", 1.0F / vectorOf(grid.count))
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
    observe(subject, picture);
    if (!picture.look.eases) phase = 1;
    const Lit wanted{picture.look, phase, picture.camera.hexagonal};
    if (lit_ != wanted) light(wanted);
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
