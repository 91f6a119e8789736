#pragma once

#include <optional>

#include "render/renderer.hpp"

namespace chromalife::render {

/// How one frame follows on from the one before.
struct Motion {
    float phase = 1;  ///< As for Renderer::draw().
    double elapsedSeconds = 0;
    bool fadesIn = false;  ///< If this frame is the first of another world, it fades in over the last of the old one.
    bool calm = false;
};

/// All that decides what a frame shows. While it stays equal, there is nothing new to draw.
struct Shown {
    WorldStamp world;
    Picture picture;
    float phase = 1;

    friend bool operator==(const Shown&, const Shown&) = default;
};

/// Draws a moving picture: a Renderer, and the two effects that need the frame before. While neither is at work it
/// costs nothing.
class Screen {
public:
    static constexpr double kCrossfadeSeconds = 2;
    /// When calm, no channel of any pixel changes by more than this share of its range in a second.
    static constexpr double kCalmRate = 1.2;

    explicit Screen(gl::Device& device) : device_(device), renderer_(device) {}

    Renderer& renderer() { return renderer_; }
    void draw(const Subject& subject, const Picture& picture, GLuint framebuffer, const Motion& motion);
    /// Whether the next frame would differ from the last even if nothing else changed.
    bool moving() const { return fade_ < 1 || calmLeftSeconds_ > 0; }
    /// Of the last frame.
    const std::optional<Shown>& shown() const { return shown_; }

private:
    void blendInto(GLuint framebuffer, double elapsedSeconds);

    gl::Device& device_;
    Renderer renderer_;
    gl::Framebuffer framebuffer_;
    std::optional<gl::Texture> fresh_;     ///< The renderer's frame, while an effect is at work.
    std::optional<gl::Texture> outgoing_;  ///< The old world's last frame, during a crossfade.
    std::optional<gl::Texture> calmed_;    ///< The last frame shown, when calm.
    std::optional<gl::Texture> spare_;     ///< Room for the next.
    std::optional<Shown> shown_;
    double fade_ = 1;
    double calmLeftSeconds_ = 0;
};

}  // namespace chromalife::render
