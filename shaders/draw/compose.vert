#version 330
// Covers the viewport as cover.vert does, and hands compose.frag its settings. Mesa's software GL loads and checks
// every uniform anew for each few pixels, which took a third of that pass; a flat input costs it a fifth as much.
#include "draw/dim_light.glsl"

uniform vec2 uCorner;     // Of the picture, in samples.
uniform vec2 uHazeScale;  // The haze's coordinates for each sample.
uniform ivec2 uLastSample;
uniform float uHeight;      // Of the picture. Its rows count down, and GL's count up.
uniform float uSampleSize;  // Pixels, at least 1.
uniform vec4 uWorld;        // Left, top, right and bottom of the grid, in samples.
uniform vec4 uLines;        // Their colour, and how much of it shows.
uniform vec3 uShape;        // Half a cell's side in cells; corner radius as a share of that; how much of it shows.
uniform vec3 uBackground, uBeyondEdge, uEdge;

flat out vec2 vCorner, vHazeScale, vLastSample;
flat out float vHeight, vSampleSize, vPixelSize;
flat out vec4 vWorld, vLines;
flat out vec3 vShape, vBackground, vBeyondEdge, vEdge;

#if PERSPECTIVE
uniform vec4 uAxes, uCentres, uLean;  // See lens.glsl.
uniform vec2 uPeriod;
uniform sampler2D uDistant;
flat out vec4 vAxes, vCentres, vLean;
flat out vec2 vPeriod;
flat out vec3 vSkyGlow;
#endif

void main() {
    vCorner = uCorner;
    vHazeScale = uHazeScale;
    vLastSample = vec2(uLastSample);
    vHeight = uHeight;
    vSampleSize = uSampleSize;
    vPixelSize = 1.0 / uSampleSize;
    vWorld = uWorld;
    vLines = uLines;
    vShape = uShape;
    vBackground = uBackground;
    vBeyondEdge = uBeyondEdge;
    vEdge = uEdge;
#if PERSPECTIVE
    vAxes = uAxes;
    vCentres = uCentres;
    vLean = uLean;
    vPeriod = uPeriod;
    // A world that runs to the horizon lights the air above it. Where its hues cancel, that is the blue of dusk.
    vec3 mean = vec3(0.0);
#if TILTED
    if (uPeriod != vec2(0.0)) mean = textureLod(uDistant, vec2(0.5), 16.0).rgb;
#endif
    mean *= 0.6 / (1.0 + 8.0 * strongest(mean));
    vSkyGlow = withoutOlive(mean - weakest(mean)) + weakest(mean) * vec3(0.3, 0.25, 1.6);
#endif
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
