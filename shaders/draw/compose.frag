#version 330
// The only pass that runs for every pixel: cells over haze over background, encoded to sRGB once, at the end.
#include "draw/roots.glsl"

uniform sampler2D uCells, uHaze;

// See compose.vert.
flat in vec2 vCorner, vHazeScale, vLastSample;
flat in float vHeight, vSampleSize, vPixelSize;
flat in vec4 vWorld, vLines;
flat in vec3 vShape, vBackground, vBeyondEdge;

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

vec4 sampleAt(vec2 position) { return squared(texelFetch(uCells, ivec2(clamp(position, vec2(0.0), vLastSample)), 0)); }

// Each defines spotAt(pixel) and beyondShape(offset, halfWidth, radius).
#if HEXAGONS
#include "draw/hexagons.glsl"
#else
#include "draw/squares.glsl"
#endif

// The share of the pixel that the cell's shape covers. A cell that is dying, or easing in or out, is smaller. A dead one
// is not, since it stands in for the rim of a live neighbour.
float shapeCover(Spot spot) {
    float halfWidth = vShape.x * (spot.share > 0.0 ? 0.55 + 0.45 * spot.share : 1.0);
    float distance = beyondShape(spot.offset, halfWidth, halfWidth * vShape.y);
    return mix(1.0, clamp(0.5 - distance * vSampleSize, 0.0, 1.0), vShape.z);
}

// The sRGB curve to within a fifth of a step in 255, as a cubic in the fourth root. In software, pow() is a good part
// of the frame.
vec3 encoded(vec3 light) {
    vec3 root = sqrt(sqrt(light));
    vec3 curved = -0.072636 + root * (0.261432 + root * (0.941883 - 0.130679 * root));
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, vHeight - gl_FragCoord.y);
    Spot spot = spotAt(pixel);
    vec4 cell = spot.cell;
#if SHAPES
    cell *= shapeCover(spot);
#endif

    vec3 light = vBackground;
#if HAZE
    light += squared(textureLod(uHaze, spot.position * vHazeScale, 0.0)).rgb;
#endif
    light = light * (1.0 - cell.a) + cell.rgb;
#if LINES
    light = mix(light, vLines.rgb, vLines.a * spot.line);
#endif
    pixelColour = vec4(encoded(mix(vBeyondEdge, light, spot.inside)), 1.0);

#if HAZE
    // Without dither the dark trails show bands. This is the R2 sequence, whose noise has no clumps.
    pixelColour.rgb += (fract(dot(pixel, vec2(0.75487767, 0.56984029))) - 0.5) / 255.0;
#endif
}
