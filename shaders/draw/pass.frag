#version 330
// Runs a pass: a file, given as PASS, that works out one texel of each of its targets. pass.comp runs the same ones.
//
//   FLOAT_TARGET(slot, name);  WORD_TARGET(slot, name);   declare a target of vec4 or of uvec4
//   void shade(ivec2 texel)                                gives each its value, by STORE(name, texel, value)

#define FLOAT_TARGET(slot, name) layout(location = slot) out vec4 name
#define WORD_TARGET(slot, name) layout(location = slot) out uvec4 name
#define STORE(name, texel, value) name = (value)

#include PASS

void main() { shade(ivec2(gl_FragCoord.xy)); }
