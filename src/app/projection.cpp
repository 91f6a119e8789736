#include "app/projection.hpp"

namespace chromalife::app {

Tick watchedBy(render::Screen& screen, const Session& session, Tick tick) {
    tick.prepare = [&](const World& world, const render::Picture& picture) {
        return screen.prepare(world.subject(), session.drives().appliedTo(picture));
    };
    if (!screen.shown() || screen.shown()->picture.camera.depth == 0) return tick;
    tick.witness = [&screen](const World& world) {
        // The last frame of the world before must stay in the renderer until it has been taken for a crossfade.
        const render::Shown& shown = screen.shown().value();
        if (shown.world.id == world.id()) screen.renderer().observe(world.subject(), shown.picture);
    };
    return tick;
}

void project(const Session& session, const render::Picture& picture, const render::Motion& motion,
             render::Screen& screen, GLuint framebuffer) {
    std::optional<render::Outgoing> outgoing = session.outgoing();
    if (outgoing) {
        outgoing->picture = resized(std::move(outgoing->picture), picture.camera.viewport);
        outgoing->picture.coarseHaze = picture.coarseHaze;
        outgoing->picture.depthDetail = picture.depthDetail;
    }
    screen.draw(session.world().subject(), picture, framebuffer, motion, outgoing);
}

render::Picture resized(render::Picture picture, Size size) {
    render::Camera& camera = picture.camera;
    camera.cellSize *= static_cast<double>(size.height) / camera.viewport.height;
    camera.viewport = size;
    return picture;
}

}  // namespace chromalife::app
