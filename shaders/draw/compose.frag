#version 330
// The only pass that runs for every pixel: cells over haze over background, encoded to sRGB once, at the end.

uniform sampler2D uCells, uHaze;
uniform vec2 uTexel;
uniform float uHeight;      // Of the picture. Its rows count down, and GL's count up.
uniform vec2 uCorner;       // Of the picture, in samples.
uniform float uSampleSize;  // Pixels, at least 1.
uniform vec4 uWorld;        // Left, top, right and bottom of the grid, in pixels.
uniform vec3 uShape;        // Half a cell's side in cells; corner radius as a share of that; how much of it shows.
uniform vec3 uBackground, uBeyondEdge;
uniform vec4 uLines;

out vec4 pixelColour;

// The share of this pixel that a cell's shape covers. A cell that is easing in or out is smaller.
float shapeCover(vec2 position, float share) {
    float halfSide = uShape.x * (0.55 + 0.45 * share), radius = halfSide * uShape.y;
    vec2 beyond = abs(fract(position) - 0.5) - (halfSide - radius);
    float distance = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return mix(1.0, clamp(0.5 - distance * uSampleSize, 0.0, 1.0), uShape.z);
}

// A line is the pixels in which a cell starts. Antialiased lines would come out alternately sharp and faint.
float lineCover(vec2 position) {
    vec2 end = position + 0.49 / uSampleSize;
    return float(any(lessThan(fract(end) * uSampleSize, vec2(1.0))));
}

// The sRGB curve to within a fifth of a step in 255, as a cubic in the fourth root. In software, pow() is a good part
// of the frame.
vec3 encoded(vec3 light) {
    vec3 root = sqrt(sqrt(light));
    vec3 curved = -0.072636 + root * (0.261432 + root * (0.941883 - 0.130679 * root));
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

void main() {
    vec2 pixel = vec2(gl_FragCoord.x, uHeight - gl_FragCoord.y), position = uCorner + pixel / uSampleSize;

#if ALIGNED  // Each pixel lies within one sample.
    vec4 cell = texelFetch(uCells, clamp(ivec2(position), ivec2(0), textureSize(uCells, 0) - 1), 0);
#else
    // Squeezing the linear filter's ramp into one pixel makes it the exact mean of the samples under that pixel.
    vec2 edge = floor(position + 0.5);
    vec4 cell = textureLod(uCells, (edge + clamp((position - edge) * uSampleSize, -0.5, 0.5)) * uTexel, 0.0);
#endif
#if SHAPES
    cell *= shapeCover(position, EASING == 1 ? cell.a : 1.0);
#endif

    vec3 light = uBackground;
#if HAZE
    light += textureLod(uHaze, position * uTexel, 0.0).rgb;
#endif
    light = light * (1.0 - cell.a) + cell.rgb;
#if LINES
    light = mix(light, uLines.rgb, uLines.a * lineCover(position));
#endif
    vec2 inside = clamp(min(pixel - uWorld.xy, uWorld.zw - pixel) + 0.5, 0.0, 1.0);
    pixelColour = vec4(encoded(mix(uBeyondEdge, light, inside.x * inside.y)), 1.0);

#if HAZE
    // Without dither the dark trails show bands. This is the R2 sequence, whose noise has no clumps.
    pixelColour.rgb += (fract(dot(pixel, vec2(0.75487767, 0.56984029))) - 0.5) / 255.0;
#endif
}
