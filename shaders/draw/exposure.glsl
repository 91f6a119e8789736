// The passes that meter a world which is seen from afar. STAGE 0 probes the live share at 64x64 places, and each later
// one adds up 8x8 of the one before. The last turns that into a gain.
//
// What counts is the share that the average cell finds around itself, so empty space changes nothing. A soup, even as
// ash, is left as it is, and so keeps its light at any zoom. Machines are far sparser, and would be all but black.

uniform sampler2D uSource;
uniform ivec2 uCount;  // Of the samples.
uniform float uCellsPerSample;

FLOAT_TARGET(0, oSums);

const float ASH = 0.027, SPARSE = 0.019, WANTED = 0.42, MOST_GAIN = 400.0;

void shade(ivec2 texel) {
#if STAGE == 0
    ivec2 corner = texel * uCount / 64;
    float share = 0.0;
    for (int i = 0; i < 25; ++i) share += texelFetch(uSource, min(corner + ivec2(i % 5, i / 5), uCount - 1), 0).a;
    share /= 25.0 * uCellsPerSample;
    vec2 sums = vec2(share, share * share);
#else
    vec2 sums = vec2(0.0);
    for (int i = 0; i < 64; ++i) sums += texelFetch(uSource, 8 * texel + ivec2(i & 7, i >> 3), 0).xy;
#endif
#if STAGE == 2
    float typical = sums.y / max(sums.x, 1e-20);
    sums.x = pow(WANTED / max(typical, WANTED / MOST_GAIN), 1.0 - smoothstep(SPARSE, ASH, typical));
#endif
    STORE(oSums, texel, sums.xyxy);
}
