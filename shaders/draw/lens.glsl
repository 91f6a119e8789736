// What a camera that is turned or tilted sees of the plane. See Camera in src/render/camera.hpp.
//
// The ground is the plane in pixels as they are at the centre: x to the camera's right, and y towards it.

struct Lens {
    mat2 axes;     // From the ground to samples.
    vec2 centre;   // In samples.
    vec2 middle;   // Of the picture, in pixels.
    float lean;    // How much nearer the plane is for each pixel further down.
    float stretch; // Of the ground for a pixel down, at the centre.
    float fog;     // The nearness at which nothing shows.
    float edge;    // One over the radius of ground that has samples; 0 if all of it has.
    vec2 period;   // Of a wrapped world, in samples; 0 if it does not repeat that way.
};

Lens lensOf(vec4 axes, vec4 centres, vec4 lean, vec2 period) {
    return Lens(mat2(axes), centres.xy, centres.zw, lean.x, lean.y, lean.z, lean.w, period);
}

// The centre's distance over that of the plane at a pixel: 0 on the horizon.
float nearnessAt(Lens lens, vec2 pixel) { return 1.0 + (pixel.y - lens.middle.y) * lens.lean; }

vec2 groundAt(Lens lens, vec2 pixel, float nearness) { return (pixel - lens.middle) * vec2(1.0, lens.stretch) / nearness; }

// Into the one copy of a wrapped world that has samples.
vec2 folded(Lens lens, vec2 position) { return position - lens.period * floor(position / max(lens.period, 1e-6)); }

// How much shows through the fog, which also hides where the samples end.
float visibility(Lens lens, vec2 ground, float nearness) {
    return smoothstep(lens.fog, 0.75, nearness) * (1.0 - smoothstep(0.75, 1.0, length(ground) * lens.edge));
}
