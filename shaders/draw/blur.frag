#version 330
// One direction of the wide glow, at half resolution: a bell curve with long skirts, about three samples wide.
// Without BLURS it only resamples.

uniform sampler2D uSource;
uniform vec2 uTexel;  // The source's coordinates for each texel of the target.
uniform vec2 uStep;

out vec4 blurred;

vec4 pairAt(vec2 middle, float distance) {
    return textureLod(uSource, middle - distance * uStep, 0.0) + textureLod(uSource, middle + distance * uStep, 0.0);
}

void main() {
    vec2 middle = gl_FragCoord.xy * uTexel;
#if !BLURS
    blurred = textureLod(uSource, middle, 0.0);
#else
    // Each fetch lies between two texels, and so weighs both.
    blurred = 0.24 * textureLod(uSource, middle, 0.0) + 0.27 * pairAt(middle, 1.4) + 0.085 * pairAt(middle, 3.35) +
              0.025 * pairAt(middle, 5.35);
#endif
}
