#pragma once

#include <glad/gl.h>

namespace chromalife::ui {

/// Gives the current WebGL 2 context's functions as those of OpenGL 3.3. The program keeps to what the two have in
/// common, and this makes up for the few things that are left.
GLADapiproc loadFromWebGl(const char* name);

}  // namespace chromalife::ui
