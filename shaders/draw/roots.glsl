// The large textures of a picture hold the square root of light in a byte a channel. That is half the size of half
// floats, and about as fine as the sRGB that it ends as.

vec4 squared(vec4 root) { return root * root; }
