#include "app/projection.hpp"

namespace chromalife::app {

void project(const Session& session, const render::Picture& picture, const render::Motion& motion,
             render::Screen& screen, GLuint framebuffer) {
    screen.draw(session.world().subject(), picture, framebuffer, motion, session.outgoing());
}

void warmUp(const Session&, render::Screen&) {}

}  // namespace chromalife::app
