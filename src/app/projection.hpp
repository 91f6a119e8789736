// How a session gets on to a Screen. The window and `render` both go through here, and so show the same.
#pragma once

#include "app/session.hpp"
#include "render/screen.hpp"

namespace chromalife::app {

/// Draws one frame. `picture` is the session's shownPicture(), or a cheaper copy of it.
void project(const Session& session, const render::Picture& picture, const render::Motion& motion,
             render::Screen& screen, GLuint framebuffer);

/// Call between frames. It does a little towards having the screen ready for a show's next cue.
void warmUp(const Session& session, render::Screen& screen);

}  // namespace chromalife::app
