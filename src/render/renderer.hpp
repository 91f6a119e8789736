#pragma once

#include <functional>
#include <optional>

#include "core/world_stamp.hpp"
#include "gl/device.hpp"
#include "render/camera.hpp"
#include "render/haze.hpp"
#include "render/look.hpp"
#include "render/sample_texture.hpp"

namespace chromalife::render {

/// How a world is to be drawn.
struct Picture {
    Camera camera;
    Look look = builtInLooks().front();
    Palette palette = builtInPalettes().front();
    bool gridLines = false;
    bool coarseHaze = false;  ///< Trails and glow get half the resolution that suits the cells' size, to save time.

    friend bool operator==(const Picture&, const Picture&) = default;
};

/// What the renderer needs of a world.
struct Subject {
    Grid grid;
    WorldStamp stamp;
    /// As Engine::sample().
    std::function<void(const SampleGrid&, SampleTarget&)> sample;
};

/// Draws worlds, in OpenGL 3.3 and in linear light.
///
///   samples -> remember.glsl, with light.glsl -> Haze -> compose.frag
///
/// All but the last pass work on samples, not pixels, and run only when their input has changed. None waits for the
/// GPU, and textures are made anew only when the number of samples changes. Trails and age are the renderer's own
/// memory of what it was shown: not exact, and not part of the world.
class Renderer {
public:
    explicit Renderer(gl::Device& device) : device_(device), passes_(device) {}

    /// Another renderer that remembers what this one was shown, and so has its trails.
    Renderer branch();

    /// Takes note of a generation without drawing it, which builds up the trails.
    void observe(const Subject& subject, const Picture& picture);
    /// Fills the camera's viewport in `framebuffer`. `phase` runs from 0 to 1 while the last generation eases in.
    void draw(const Subject& subject, const Picture& picture, GLuint framebuffer, float phase = 1);
    /// Draws the world that was drawn last once more, though it may no longer exist. Needs an earlier draw().
    void redraw(const Picture& picture, GLuint framebuffer);

private:
    struct Seen {
        SampleGrid grid;
        Rect world;
        WorldStamp stamp;

        friend bool operator==(const Seen&, const Seen&) = default;
    };
    struct Lit {
        Look look;
        float phase;
        bool hexagonal;
        int hazeSide;

        friend bool operator==(const Lit&, const Lit&) = default;
    };

    void usePalette(const Palette& palette);
    /// Brings the memory up to date with the subject and, if `lighting` is given, the light too.
    void update(const Subject& subject, const Picture& picture, const std::optional<Lit>& lighting);
    /// Makes remember.glsl current, to carry the memory from seen_ to `now`, whose samples are given.
    gl::Program& beginRemembering(const Seen& now, const gl::Texture& samples, const Look& look,
                                  const gl::Variant& variant);
    void rememberAndLight(const Seen& now, const gl::Texture& samples, const Lit& wanted);

    gl::Device& device_;
    Passes passes_;
    std::optional<LoadedPalette> palette_;
    std::optional<gl::Texture> samples_;
    std::optional<gl::Texture> memory_;  ///< See shaders/draw/memory.glsl.
    std::optional<Seen> seen_;           ///< What those two were made from.
    std::optional<gl::Texture> nextSamples_;
    std::optional<gl::Texture> nextMemory_;
    std::optional<gl::Texture> cells_;  ///< See shaders/draw/light.glsl.
    std::optional<gl::Texture> sharpHaze_;
    Haze haze_;
    std::optional<Lit> lit_;  ///< What those three were made with; unset if they are stale.
};

/// Draws into a texture of its own and returns RGBA bytes, top row first.
/// Throws MachineError if the picture is larger than the device can draw.
std::vector<std::uint8_t> drawToPixels(Renderer& renderer, const Subject& subject, const Picture& picture);

}  // namespace chromalife::render
