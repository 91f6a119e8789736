#version 330
// The last pass, for every pixel: cells over haze over the background or the past, encoded to sRGB once, at the end.
#include "draw/dim_light.glsl"
#include "draw/lattice.glsl"
#include "draw/roots.glsl"

uniform sampler2D uCells, uHaze, uPast, uDistant;

// See compose.vert.
flat in vec2 vCorner, vHazeScale, vLastSample;
flat in float vHeight, vSampleSize, vPixelSize;
flat in vec4 vWorld, vLines;
flat in vec3 vShape, vBackground, vBeyondEdge, vEdge;

out vec4 pixelColour;

// Where a pixel falls among the samples.
struct Place {
    vec2 position;
    vec2 size;  // Of a sample there, in pixels, along each of its axes.
};

// What lies there.
struct Spot {
    vec4 cell;     // The mean of the samples.
    vec2 offset;   // From the middle of the nearest one, in widths of a cell.
    float share;   // How alive that one is.
    float line;    // The shares of the pixel that are on a grid line, within the grid, and within the line around that.
    float inside;
    float edged;
};

vec4 sampleAt(vec2 position) { return squared(texelFetch(uCells, ivec2(clamp(position, vec2(0.0), vLastSample)), 0)); }

// Each defines spotAt(place) and beyondShape(offset, halfWidth, radius).
#if HEXAGONS
#include "draw/hexagons.glsl"
#else
#include "draw/squares.glsl"
#endif

// The share of the pixel that the cell's shape covers. A cell that is dying, or easing in or out, is smaller. A dead one
// is not, since it stands in for the rim of a live neighbour.
float shapeCover(Spot spot, float size) {
    float halfWidth = vShape.x * (spot.share > 0.0 ? 0.55 + 0.45 * spot.share : 1.0);
    float distance = beyondShape(spot.offset, halfWidth, halfWidth * vShape.y);
    return mix(1.0, clamp(0.5 - distance * size, 0.0, 1.0), PERSPECTIVE == 1 ? smoothstep(2.0, 4.0, size) : vShape.z);
}

#if PERSPECTIVE
#include "draw/perspective.glsl"
#endif

// The sRGB curve to within a fifth of a step in 255, as a cubic in the fourth root. In software, pow() is a good part
// of the frame.
vec3 encoded(vec3 light) {
    vec3 root = sqrt(sqrt(light));
    vec3 curved = -0.072636 + root * (0.261432 + root * (0.941883 - 0.130679 * root));
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, vHeight - gl_FragCoord.y);
#if PERSPECTIVE
    Sight sight = sightAt(pixel);
    Place place = sight.place;
#else
    vec2 across = HEXAGONS == 1 ? vec2(pixel.x + 0.5 * pixel.y / ROW_PITCH, pixel.y / ROW_PITCH) : pixel;
    Place place = Place(vCorner + across * vPixelSize, vec2(vSampleSize));
#endif
    float size = PERSPECTIVE == 1 ? min(place.size.x, place.size.y) : vSampleSize;
    Spot spot = spotAt(place);
    vec4 cell = spot.cell;
#if SHAPES
    cell *= shapeCover(spot, size);
#endif
#if TILTED
    cell = fromAfar(cell, place);
#endif

    vec3 haze = vec3(0.0);
#if HAZE
    vec4 roots = textureLod(uHaze, place.position * vHazeScale, 0.0);
    haze = roots.rgb * roots.rgb;
    cell.rgb = shaded(cell.rgb, 2.0 * roots.a);
#endif

    // The plane is a sheet of glass, with all that is on it: light, and the share of what is behind that it hides.
    vec4 sheet = vec4(haze * (1.0 - cell.a) + cell.rgb, cell.a);
#if DEEP && HAZE
    sheet.rgb += 0.3 * cell.rgb + 0.16 * max(cell.r, max(cell.g, cell.b));  // The present must outshine its past.
#endif
#if LINES
    float lines = PERSPECTIVE == 1 ? smoothstep(2.0, 7.0, size) * (DEEP == 1 ? 0.5 : 1.0) : vLines.a;
    sheet = mix(sheet, vec4(vLines.rgb, 1.0), lines * spot.line);
#endif
#if EDGES
    vec4 beyond = DEEP == 1 ? vec4(0.0) : vec4(vBeyondEdge, 1.0);  // The past shows beyond the edge too.
    sheet = mix(mix(beyond, vec4(vEdge, 1.0), spot.edged * float(vEdge != vBeyondEdge)), sheet, spot.inside);
#endif

    vec3 behind = vBackground;
#if PERSPECTIVE
    sheet *= sight.visibility;
#if DEEP
    behind = squared(textureLod(uPast, 0.5 * pixel / vCentres.zw, 0.0)).rgb;
#endif
    behind += sight.air;
#endif
    pixelColour = vec4(encoded(behind * (1.0 - sheet.a) + sheet.rgb), 1.0);

#if HAZE || TILTED
    // Without dither the dark trails show bands. This is the R2 sequence, whose noise has no clumps.
    pixelColour.rgb += (fract(dot(pixel, vec2(0.75487767, 0.56984029))) - 0.5) / 255.0;
#endif
}
