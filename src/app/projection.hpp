// How a session gets on to a Screen. The window and `render` both go through here, and so show the same.
#pragma once

#include "app/session.hpp"
#include "render/screen.hpp"

namespace chromalife::app {

/// The tick, with the screen shown what it will need later: each generation that has a place in depth, and a show's
/// next cue.
Tick watchedBy(render::Screen& screen, const Session& session, Tick tick);

/// Draws one frame. `picture` is the session's shownPicture(), a cheaper copy of it, or one that is resized().
void project(const Session& session, const render::Picture& picture, const render::Motion& motion,
             render::Screen& screen, GLuint framebuffer);

/// The same view in more or fewer pixels, going by the height.
render::Picture resized(render::Picture picture, Size size);

}  // namespace chromalife::app
