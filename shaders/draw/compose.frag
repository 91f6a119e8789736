#version 330
// The only pass that runs for every pixel: cells over haze over background, encoded to sRGB once, at the end.

uniform sampler2D uCells, uHaze;
uniform vec2 uTexel;
uniform float uHeight;      // Of the picture. Its rows count down, and GL's count up.
uniform vec2 uCorner;       // Of the picture, in samples.
uniform float uSampleSize;  // Pixels, at least 1.
uniform vec4 uWorld;        // Left, top, right and bottom of the grid, in pixels or, for HEXAGONS, samples.
uniform vec3 uShape;        // Half a cell's side in cells; corner radius as a share of that; how much of it shows.
uniform vec3 uBackground, uBeyondEdge;
uniform vec4 uLines;

out vec4 pixelColour;

// What lies under a pixel.
struct Spot {
    vec2 position;  // In samples.
    vec4 cell;      // The mean of the samples there.
    vec2 offset;    // From the middle of the nearest one, in widths of a cell.
    float share;    // How alive that one is.
    float line;     // The shares of the pixel that are on a grid line, and within the grid.
    float inside;
};

vec4 sampleAt(vec2 position) { return texelFetch(uCells, clamp(ivec2(position), ivec2(0), textureSize(uCells, 0) - 1), 0); }

// Each defines spotAt(pixel) and beyondShape(offset, halfWidth, radius).
#if HEXAGONS
#include "draw/hexagons.glsl"
#else
#include "draw/squares.glsl"
#endif

// The share of the pixel that the cell's shape covers. A cell that is dying, or easing in or out, is smaller. A dead one
// is not, since it stands in for the rim of a live neighbour.
float shapeCover(Spot spot) {
    float halfWidth = uShape.x * (spot.share > 0.0 ? 0.55 + 0.45 * spot.share : 1.0);
    float distance = beyondShape(spot.offset, halfWidth, halfWidth * uShape.y);
    return mix(1.0, clamp(0.5 - distance * uSampleSize, 0.0, 1.0), uShape.z);
}

// The sRGB curve to within a fifth of a step in 255, as a cubic in the fourth root. In software, pow() is a good part
// of the frame.
vec3 encoded(vec3 light) {
    vec3 root = sqrt(sqrt(light));
    vec3 curved = -0.072636 + root * (0.261432 + root * (0.941883 - 0.130679 * root));
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, uHeight - gl_FragCoord.y);
    Spot spot = spotAt(pixel);
    vec4 cell = spot.cell;
#if SHAPES
    cell *= shapeCover(spot);
#endif

    vec3 light = uBackground;
#if HAZE
    light += textureLod(uHaze, spot.position * uTexel, 0.0).rgb;
#endif
    light = light * (1.0 - cell.a) + cell.rgb;
#if LINES
    light = mix(light, uLines.rgb, uLines.a * spot.line);
#endif
    pixelColour = vec4(encoded(mix(uBeyondEdge, light, spot.inside)), 1.0);

#if HAZE
    // Without dither the dark trails show bands. This is the R2 sequence, whose noise has no clumps.
    pixelColour.rgb += (fract(dot(pixel, vec2(0.75487767, 0.56984029))) - 0.5) / 255.0;
#endif
}
