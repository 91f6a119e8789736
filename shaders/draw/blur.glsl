// The pass for one direction of the wide glow: a bell curve with long skirts, and a deviation of about four samples.

uniform sampler2D uSource;
uniform vec2 uTexel, uStep;  // In the source's coordinates: one texel, and one in the direction of the blur.

FLOAT_TARGET(0, oBlurred);

vec4 pairAt(vec2 middle, float distance) {
    return textureLod(uSource, middle - distance * uStep, 0.0) + textureLod(uSource, middle + distance * uStep, 0.0);
}

// Each fetch lies between two texels, and so weighs both. The coarser the texels, the fewer the curve spans.
vec4 blurredAt(vec2 middle) {
    if (HAZE_SIDE > 2) return 0.5 * pairAt(middle, 0.15);
    if (HAZE_SIDE == 2) return 0.45 * pairAt(middle, 0.47) + 0.05 * pairAt(middle, 2.25);
    return 0.24 * textureLod(uSource, middle, 0.0) + 0.27 * pairAt(middle, 1.4) + 0.085 * pairAt(middle, 3.35) +
           0.025 * pairAt(middle, 5.35);
}

void shade(ivec2 texel) { STORE(oBlurred, texel, blurredAt((vec2(texel) + 0.5) * uTexel)); }
