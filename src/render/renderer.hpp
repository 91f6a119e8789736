#pragma once

#include <optional>

#include "gl/device.hpp"
#include "render/compositor.hpp"
#include "render/seam_sampler.hpp"

namespace chromalife::render {

/// Draws worlds, in OpenGL 3.3 and in linear light.
///
///   samples -> Lighting and DepthStack -> Compositor
///
/// All but the last work on samples, not pixels, and run only when their input has changed. None waits for the GPU,
/// and textures are made anew only when the number of samples changes, or with depth their place. Trails, age and depth
/// are the renderer's own memory of what it was shown: not exact, and not part of the world.
class Renderer {
public:
    /// A step back of no more than this keeps the trails, which would otherwise blink out at each press of the key.
    static constexpr std::uint64_t kLongestStepBack = 8;

    explicit Renderer(gl::Device& device) : device_(&device), passes_(device), compositor_(device) {}

    /// Another renderer that remembers what this one was shown, and so has its trails and its depth.
    Renderer branch();
    /// The next generation that it is shown has no past.
    void forget();
    /// How many generations it holds in depth without a gap, the one that it was last shown among them.
    int layersHeld() const { return stack_ ? stack_->unbrokenLayers() : 0; }

    /// Takes note of a generation without drawing it, which builds up the trails and the depth.
    /// This and draw() throw MachineError if the GPU has no room.
    void observe(const Subject& subject, const Picture& picture);
    /// Fills the camera's viewport in `framebuffer`. `phase` runs from 0 to 1 while the last generation eases in.
    void draw(const Subject& subject, const Picture& wanted, GLuint framebuffer, float phase = 1);
    /// Draws what it was shown last once more, though that world may no longer exist. Nothing, if it has forgotten.
    void redraw(GLuint framebuffer);

private:
    struct Seen {
        SampleGrid grid;
        Grid world;
        WorldStamp stamp;

        friend bool operator==(const Seen&, const Seen&) = default;
    };

    void usePalette(const Palette& palette);
    /// Brings the memory up to date with the subject and, if `lighting` is given, the light too.
    void update(const Subject& subject, const Picture& picture, const std::optional<Lighting::Settings>& lighting);
    /// Generations from what was seen to `now`, no more than 2^20 forward. Nothing if that is not its past.
    std::optional<int> stepsTo(const Seen& now) const;

    gl::Device* device_;
    Passes passes_;
    std::optional<LoadedPalette> palette_;
    SeamSampler sampler_;
    std::optional<gl::Texture> samples_;
    std::optional<gl::Texture> nextSamples_;
    std::optional<Seen> seen_;  ///< What the samples and the memories were made from.
    bool stale_ = false;        ///< They must be made again, though the world be the same.
    Lighting lighting_;
    std::optional<Lighting::Settings> lit_;  ///< What its light was made with; unset if that is out of date.
    std::optional<DepthStack> stack_;
    Compositor compositor_;
    Picture picture_;  ///< That it was last shown with.
};

/// Draws into a texture of its own and returns RGBA bytes, top row first.
/// Throws MachineError if the picture is larger than the device can draw.
std::vector<std::uint8_t> drawToPixels(Renderer& renderer, const Subject& subject, const Picture& picture);

}  // namespace chromalife::render
