// The pass that puts remoteness in place of the wide glow's live share: 1 in an island of life on an empty plane, and 0
// within anything as full as the ash of a soup.

uniform sampler2D uSource;
uniform vec2 uTexel;

FLOAT_TARGET(0, oGlow);

void shade(ivec2 texel) {
    float around = 0.0;
    vec2 offset = vec2(37.0, 15.0) / float(2 * HAZE_SIDE);  // From samples to texels.
    for (int turn = 0; turn < 8; ++turn) {
        offset = mat2(0.7071, 0.7071, -0.7071, 0.7071) * offset;
        around += textureLod(uSource, (vec2(texel) + 0.5 + offset) * uTexel, 0.0).a;
    }
    STORE(oGlow, texel, vec4(texelFetch(uSource, texel, 0).rgb, 1.0 - smoothstep(0.001, 0.006, around / 8.0)));
}
