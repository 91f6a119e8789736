#pragma once

#include <functional>
#include <optional>

#include "gl/device.hpp"
#include "render/camera.hpp"
#include "render/look.hpp"
#include "render/palette.hpp"

namespace chromalife::render {

/// How a world is to be drawn.
struct Picture {
    Camera camera;
    Look look = builtInLooks().front();
    Palette palette = builtInPalettes().front();
    bool gridLines = false;

    friend bool operator==(const Picture&, const Picture&) = default;
};

/// A palette in the forms that each kind of engine can use.
struct LoadedPalette {
    PaletteTable table;
    gl::Texture texture;
};

/// What the renderer needs of a world.
struct Subject {
    Grid grid;
    std::uint64_t generation = 0;
    std::uint64_t identity = 0;  ///< Differs for another world, whose past is then not this one's.
    std::uint64_t revision = 0;  ///< Differs after any change but a step.
    /// Writes the sums of a SampleGrid into a cleared R32UI array texture; the palette may be null.
    std::function<void(const SampleGrid&, const LoadedPalette*, gl::Texture&)> sample;
};

/// Draws worlds, in OpenGL 3.3 and in linear light.
///
///   samples -> remember.frag -> light.frag -> blur.frag (thrice) -> haze.frag -> compose.frag
///
/// All but the last pass work on samples, not pixels, and run only when their input has changed. Trails and age are
/// the renderer's own memory of what it was shown: not exact, and not part of the world.
class Renderer {
public:
    explicit Renderer(gl::Device& device);

    /// Another renderer that remembers what this one was shown, and so has its trails.
    Renderer branch();

    /// Takes note of a generation without drawing it, which builds up the trails.
    void observe(const Subject& subject, const Picture& picture);
    /// Fills the camera's viewport in `framebuffer`. `phase` runs from 0 to 1 while the last generation eases in.
    void draw(const Subject& subject, const Picture& picture, GLuint framebuffer, float phase = 1);
    /// Draws the world that was drawn last once more, though it may no longer exist. Needs an earlier draw().
    void redraw(const Picture& picture, GLuint framebuffer);

private:
    struct Memory {
        gl::Texture present;
        gl::Texture past;
    };
    struct Layers {
        gl::Texture cells;
        gl::Texture trails;
        gl::Texture blurredAcross;  ///< These two have half the resolution.
        gl::Texture glow;
        gl::Texture haze;
    };
    struct Seen {
        SampleGrid grid;
        Rect world;
        std::uint64_t generation;
        std::uint64_t identity;
        std::uint64_t revision;

        friend bool operator==(const Seen&, const Seen&) = default;
    };
    struct Lit {
        Look look;
        float phase;
        bool hexagonal;

        friend bool operator==(const Lit&, const Lit&) = default;
    };

    void usePalette(const Palette& palette);
    void light(const Lit& wanted);
    void gatherHaze(const Look& look, bool hexagonal);

    gl::Device& device_;
    gl::Framebuffer framebuffer_;
    LoadedPalette loaded_;
    std::optional<Palette> palette_;
    std::optional<gl::Texture> samples_;
    std::optional<Memory> memory_;
    std::optional<Memory> spareMemory_;
    std::optional<Layers> layers_;
    std::optional<Seen> seen_;  ///< What memory_ was made from.
    std::optional<Lit> lit_;    ///< What layers_ were made with; unset if they are stale.
};

/// Draws into a texture of its own and returns RGBA bytes, top row first.
/// Throws MachineError if the picture is larger than the device can draw.
std::vector<std::uint8_t> drawToPixels(Renderer& renderer, const Subject& subject, const Picture& picture);

}  // namespace chromalife::render
