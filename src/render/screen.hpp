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

/// A world that lives on while another fades in over it.
struct Outgoing {
    Subject subject;
    Picture picture;
    float phase = 1;
    double fade = 0;  ///< From 0, all this world, to 1.
};

/// All that decides what a frame shows. While it stays equal, there is nothing new to draw.
struct Shown {
    WorldStamp world;
    Picture picture;
    float phase = 1;

    friend bool operator==(const Shown&, const Shown&) = default;
};

/// Draws a moving picture: a Renderer, and the effects that need another frame beside the present one. While none
/// is at work they cost nothing.
class Screen {
public:
    static constexpr double kCrossfadeSeconds = 2;
    /// When calm, no channel of any pixel changes by more than this share of its range in a second.
    static constexpr double kCalmRate = 1.2;

    explicit Screen(gl::Device& device) : device_(device), renderer_(device) {}

    Renderer& renderer() { return renderer_; }
    void draw(const Subject& subject, const Picture& picture, GLuint framebuffer, const Motion& motion,
              const std::optional<Outgoing>& outgoing = std::nullopt);
    /// Gets ready for a world that is to come, and for a fade into it, so that its first frame needs no new shader or
    /// texture. It waits for no compiler: call it between frames until it returns true.
    bool prepare(const Subject& subject, const Picture& picture);
    /// Whether the next frame would differ from the last even if nothing else changed.
    bool moving() const { return outgoing_ || calmLeftSeconds_ > 0; }
    /// Of the last frame.
    const std::optional<Shown>& shown() const { return shown_; }

private:
    struct Next {
        std::uint64_t world;
        std::optional<Renderer> renderer;  ///< Set once it has drawn that world.
        std::optional<gl::PendingProgram> awaited;
    };

    /// Has the renderer that was prepared for this world take over, and `keepsOld` the one before.
    void changeRenderer(std::uint64_t world, bool keepsOld);
    /// Draws the frame that is fading out. For a world that no longer runs, that is its last one.
    void drawOutgoing(const std::optional<Outgoing>& outgoing);
    GLuint target(std::optional<gl::Texture>& frame, Size size);
    gl::Program& useBlend(bool fades, bool calms);
    void blendInto(GLuint framebuffer, double elapsedSeconds);

    gl::Device& device_;
    Renderer renderer_;
    std::optional<Renderer> leaving_;  ///< Of an outgoing world.
    std::optional<Next> next_;
    gl::Framebuffer framebuffer_;
    std::optional<gl::Texture> fresh_;     ///< The renderer's frame, while an effect is at work.
    std::optional<gl::Texture> outgoing_;  ///< The old world's frame, during a crossfade.
    std::optional<gl::Texture> reserve_;   ///< Room for that, ahead of one.
    std::optional<gl::Texture> calmed_;    ///< The last frame shown, when calm.
    std::optional<gl::Texture> spare_;     ///< Room for the next.
    std::optional<Shown> shown_;
    double fade_ = 1;
    double calmLeftSeconds_ = 0;
};

}  // namespace chromalife::render
