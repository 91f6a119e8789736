#pragma once

#include "app/show/show_document.hpp"
#include "app/view/viewport.hpp"

namespace chromalife::app {

/// Adds the present world and picture to the show, as its last cue. A soup is added as its recipe: from its start or,
/// if it is paused, from where it is. Any other world is saved as a scene beside the show. Throws Error.
void captureCue(ShowDocument& show, const Document& document, const Viewport& viewport, const Setup& setup,
                const std::string& label);

}  // namespace chromalife::app
