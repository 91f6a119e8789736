#version 330
// Makes a finished frame follow on from earlier ones: FADES it in over another world's, and CALMS its changes.
// With neither it is a copy. All the textures hold sRGB-encoded values.

uniform sampler2D uFresh, uOutgoing, uShown;
uniform float uFade;        // From 0, all outgoing, to 1.
uniform float uFollows;     // The share of the way from the frame shown to the fresh one that this frame goes.
uniform float uMostChange;  // In any channel.

out vec4 pixelColour;

// Mixes light, taking the encoding to be a square root: near enough for a passing blend, and far cheaper.
vec3 mixLight(vec3 from, vec3 to, float share) { return sqrt(mix(from * from, to * to, share)); }

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 colour = texelFetch(uFresh, pixel, 0).rgb;
#if FADES
    colour = mixLight(texelFetch(uOutgoing, pixel, 0).rgb, colour, smoothstep(0.0, 1.0, uFade));
#endif
#if CALMS
    vec3 shown = texelFetch(uShown, pixel, 0).rgb, change = mixLight(shown, colour, uFollows) - shown;
    // All channels are held back alike, which keeps the hue.
    float largest = max(max(abs(change.r), abs(change.g)), max(abs(change.b), 1e-6));
    colour = shown + change * min(uMostChange / largest, 1.0);
#endif
    pixelColour = vec4(colour, 1.0);
}
