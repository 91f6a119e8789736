// The pass that tells haze.glsl what lies around each texel of the wide glow, whose fourth channel is the live share:
//
//   r  how much of the haze is to show. Among many cells it would fill every gap, and turn the picture to mud.
//   g  with BOOST, remoteness: 1 in an island of life on an empty plane, 0 within anything as full as a soup's ash.
//   b  half of what the cells' light is multiplied by. A solid area is shaded as a cushion, lit from the upper left.

uniform sampler2D uGlow;
uniform vec2 uTexel;
uniform float uRelief;

FLOAT_TARGET(0, oSurroundings);

// `offset` is in samples.
float shareAt(ivec2 texel, vec2 offset) {
    return textureLod(uGlow, (vec2(texel) + 0.5 + offset / float(2 * HAZE_SIDE)) * uTexel, 0.0).a;
}

// The mean on a ring, and the slope across it.
vec3 ringAround(ivec2 texel, vec2 offset) {
    vec3 sums = vec3(0.0);
    vec2 direction = normalize(offset);
    for (int turn = 0; turn < 8; ++turn) {
        direction = mat2(0.7071, 0.7071, -0.7071, 0.7071) * direction;
        sums += vec3(1.0, direction) * shareAt(texel, direction * length(offset));
    }
    return sums / 8.0;
}

// Three rings, each turned by 15 degrees from the last. Through the gaps of one, a line of machinery would pass for an
// island, and be blurred in patches.
float shareFarAround(ivec2 texel) {
    return (ringAround(texel, vec2(39.6, 5.2)).x + ringAround(texel, vec2(37.0, 15.3)).x +
            ringAround(texel, vec2(31.7, 24.4)).x) / 3.0;
}

void shade(ivec2 texel) {
    float share = texelFetch(uGlow, texel, 0).a;
    vec3 near = ringAround(texel, vec2(7.0, 3.0));
    float crowding = 0.5 * (share + near.x);
    float shown = 1.0 / (1.0 + 26.0 * crowding * crowding);

    float solid = smoothstep(0.4, 0.75, share);
    float height = smoothstep(0.6, 1.0, crowding);
    float slope = shareAt(texel, vec2(1.5, 2.0)) - shareAt(texel, vec2(-1.5, -2.0)) + 2.0 * dot(near.yz, vec2(0.6, 0.8));
    float shade = exp2(uRelief * solid * (2.6 * slope - 1.9 * height));

    float remoteness = BOOST == 1 ? 1.0 - smoothstep(0.0008, 0.003, shareFarAround(texel)) : 0.0;
    STORE(oSurroundings, texel, vec4(shown, remoteness, 0.5 * shade, 0.0));
}
