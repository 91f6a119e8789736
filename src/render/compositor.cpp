#include "render/compositor.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <utility>

namespace chromalife::render {
namespace {

/// Up to this depth a layer is as thick as a cell is wide. More are thinner, so that a deep stack stays in view and
/// costs a ray little more.
constexpr double kCubicLayers = 64;
/// In pixels. From afar layers stay this thick, or there would be no depth to see.
constexpr double kThinnestCube = 1.5;
/// Twice the pixels of a 4K screen.
constexpr double kMostRays = 16.6e6;

/// The radius of a cell's corners, as a share of half its side.
float roundnessOf(CellShape shape) {
    if (shape == CellShape::Square) return 0;
    return shape == CellShape::Rounded ? 0.55F : 1.0F;
}

float halfWidthOf(const Look& look) {
    return 0.5F - look.gap / 4;
}

/// In samples from their corner.
glm::vec2 placeOf(glm::dvec2 point, const SampleGrid& grid) {
    return (point - glm::dvec2(grid.corner.x, grid.corner.y)) / std::ldexp(1.0, grid.level);
}

/// The line round a grid stands out from the colours on both sides of it. A look that has one colour for both has none.
glm::vec3 edgeColourOf(const Look& look) {
    const glm::vec3 beyond = uniformOf(look.beyondEdge);
    if (look.beyondEdge == look.background) return beyond;
    return beyond.y < 0.2F ? beyond + uniformOf(0x464a5c) : beyond * 0.25F;
}

/// The uniforms of shaders/draw/lens.glsl.
void setLens(gl::Program& program, const Camera& camera, const Grid& world, const Coverage& coverage) {
    const SampleGrid& grid = coverage.samples;
    const double sampleSide = std::ldexp(1.0, grid.level);
    const glm::dvec2 right = camera.fromGround({1, 0}) / (camera.cellSize * sampleSide);
    const glm::dvec2 nearer = camera.fromGround({0, 1}) / (camera.cellSize * sampleSide);
    const Point cell = camera.cellAt({camera.viewport.width / 2.0, camera.viewport.height / 2.0});
    const Point home = folded(cell, world, camera.periodOf(world)) - cell;
    const glm::vec2 centre = placeOf(camera.centre + glm::dvec2(home.x, home.y), grid);
    const double tilt = glm::radians(camera.tilt);
    program.set("uAxes", glm::vec4(right.x, right.y, nearer.x, nearer.y))
        .set("uCentres", glm::vec4(centre.x, centre.y, camera.viewport.width / 2.0, camera.viewport.height / 2.0))
        .set("uLean", glm::vec4(std::tan(tilt) / camera.focalLength(), 1 / std::cos(tilt), 1 / Camera::kFarthest,
                                coverage.reach ? 1 / (*coverage.reach * camera.cellSize) : 0))
        .set("uPeriod", vectorOf(coverage.period) / static_cast<float>(sampleSide));
}

/// The grid's edges in samples. It has none along a side on which it repeats.
glm::vec4 edgesOf(const Camera& camera, const Grid& world, const SampleGrid& grid) {
    constexpr float kEndless = 1e9F;
    const Rect rect = world.rect();
    const Size period = camera.periodOf(world);
    const glm::vec2 away = glm::sign(vectorOf(period)) * kEndless;
    return {placeOf({rect.left, rect.top}, grid) - away, placeOf({rect.right(), rect.bottom()}, grid) + away};
}

}  // namespace

const gl::Texture& Compositor::distantLight(Passes& passes, const gl::Texture& cells) {
    if (!std::exchange(distantStale_, false)) return *distant_;
    ensure(distant_, gl::kRgba16f, shrunk(cells.size(), 2));
    passes.begin("draw/shrink.glsl", {.numbers = {{"HAZE_SIDE", 1}}})
        .set("uCells", cells)
        .set("uLastSample", lastTexelOf(cells));
    passes.fill({&*distant_});
    passes.beforeCopying();
    distant_->makeMipmaps();
    return *distant_;
}

const gl::Texture& Compositor::march(Passes& passes, const Layers& layers, const Coverage& coverage) {
    const Camera& camera = layers.picture.camera;
    const Look& look = layers.picture.look;
    if (rays_ && marched_ == layers.picture) return *rays_;
    const Size pixels = camera.viewport;
    const double detail =
        std::min({layers.picture.depthDetail, std::sqrt(kMostRays / static_cast<double>(pixels.area())),
                  1.0 * passes.capabilities().maxTextureSide / std::max(pixels.width, pixels.height)});
    const auto rays = [&](int side) { return std::max(static_cast<int>(side * detail), 1); };
    const gl::Texture& target = ensure(rays_, gl::kRgba8, {rays(pixels.width), rays(pixels.height)});

    const bool round = camera.hexagonal || look.shape == CellShape::Dot;
    const double thickness =
        std::min(std::sqrt(kCubicLayers / camera.depth), 1.0) * std::max(camera.cellSize, kThinnestCube);
    const double tilt = glm::radians(camera.tilt);
    gl::Program& program = passes.begin("draw/march.glsl", {.numbers = {{"SLABS", DepthStack::kSlabs},
                                                                        {"ROUND", round},
                                                                        {"HEXAGONS", camera.hexagonal},
                                                                        {"REPEATS", coverage.period != Size{}},
                                                                        {"INK", look.ink.has_value()}}});
    setLens(program, camera, layers.world, coverage);
    layers.past->bindTo(program);
    program.set("uPixelsPerRay", vectorOf(pixels) / vectorOf(target.size()))
        .set("uEye", glm::vec2(std::sin(tilt), std::cos(tilt)) * static_cast<float>(camera.focalLength()))
        .set("uThickness", static_cast<float>(thickness))
        .set("uLayers", static_cast<float>(std::min(layers.past->layers(), camera.depth + 1)))
        .set("uDepth", static_cast<float>(camera.depth))
        .set("uRisen", 1 - layers.phase)
        .set("uRadius", halfWidthOf(look))
        .set("uBackground", uniformOf(look.background))
        .set("uInk", uniformOf(look.ink.value_or(0)));
    passes.fill({&target});
    marched_ = layers.picture;
    return target;
}

void Compositor::draw(Passes& passes, const Layers& layers, GLuint framebuffer) {
    const Camera& camera = layers.picture.camera;
    const Look& look = layers.picture.look;
    const Coverage coverage = coverageOf(camera, layers.world);
    const SampleGrid& grid = coverage.samples;
    const gl::Texture& cells = layers.lighting.cells();
    if (layers.past == nullptr) rays_.reset();
    const gl::Texture* past = layers.past != nullptr ? &march(passes, layers, coverage) : nullptr;
    const gl::Texture* distant = camera.tilt > 0 ? &distantLight(passes, cells) : nullptr;

    // Shapes and lines fade in as the cells grow large enough to show them without shimmer. In perspective that is
    // left to each pixel.
    const auto shown = [&](bool wanted, double fullSize) {
        if (!wanted || grid.level > 0) return 0.0F;
        return camera.flat() ? static_cast<float>(glm::smoothstep(2.0, fullSize, camera.cellSize)) : 1.0F;
    };
    const float shapeShare = shown(look.shape != CellShape::Square || look.gap > 0, 4);
    const float lineShare = shown(layers.picture.gridLines, 7);
    const double sampleSize = std::ldexp(camera.cellSize, grid.level);
    const bool aligned = camera.flat() && grid.level == 0 && sampleSize == std::floor(sampleSize);
    const bool edges = !camera.flat() || !layers.world.rect().contains(camera.visibleCells());

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, camera.viewport.width, camera.viewport.height);
    gl::Program& program = device_->use("draw/compose.frag", {.numbers = {{"HAZE", look.hasHaze()},
                                                                          {"ALIGNED", aligned},
                                                                          {"HEXAGONS", camera.hexagonal},
                                                                          {"SHAPES", shapeShare > 0},
                                                                          {"LINES", lineShare > 0},
                                                                          {"EDGES", edges},
                                                                          {"PERSPECTIVE", !camera.flat()},
                                                                          {"TILTED", distant != nullptr},
                                                                          {"DEEP", past != nullptr}},
                                                              .files = {{"VERTEX", "draw/compose.vert"}}});
    if (look.hasHaze())
        program.set("uHaze", layers.lighting.haze().texture()).set("uHazeScale", layers.lighting.haze().scale());
    if (past != nullptr) program.set("uPast", *past);
    if (distant != nullptr) program.set("uDistant", *distant);
    if (!camera.flat()) setLens(program, camera, layers.world, coverage);
    program.set("uCells", cells)
        .set("uLastSample", lastTexelOf(cells))
        .set("uHeight", static_cast<float>(camera.viewport.height))
        .set("uCorner", placeOf(camera.corner(), grid))
        .set("uSampleSize", static_cast<float>(sampleSize))
        .set("uWorld", edgesOf(camera, layers.world, grid))
        .set("uShape", glm::vec3(halfWidthOf(look), roundnessOf(look.shape), shapeShare))
        .set("uBackground", uniformOf(look.background))
        .set("uBeyondEdge", uniformOf(look.beyondEdge))
        .set("uEdge", edgeColourOf(look))
        .set("uLines", glm::vec4(uniformOf(look.gridColour), lineShare));
    device_->drawCover();
}

}  // namespace chromalife::render
