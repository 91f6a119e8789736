// What keeps dim light clean.

float weakest(vec3 light) { return min(light.r, min(light.g, light.b)); }
float strongest(vec3 light) { return max(light.r, max(light.g, light.b)); }

// Hues that are mixed add up to grey. This takes out most of any grey beyond `white`, which the sources had themselves,
// and so leaves darkness where they cancel.
vec3 withoutGrey(vec3 light, float white) { return light - 0.9 * max(weakest(light) - white, 0.0); }

// A dim yellow is olive and a dim orange is brown. As a painter would, this turns their yellow to crimson or, if they
// lean to green, to emerald. Between the two it is left out, since a mix would be olive again.
vec3 withoutOlive(vec3 light) {
    float yellow = max(min(light.r, light.g) - light.b, 0.0), greener = (light.g - light.r) / max(light.g, 1e-6);
    vec3 warm = vec3(1.25, 0.06, 0.13) * (1.0 - smoothstep(-0.9, 0.2, greener));
    vec3 cool = vec3(0.03, 0.8, 0.3) * smoothstep(0.05, 0.5, greener);
    return light + yellow * (warm + cool - vec3(1.0, 1.0, 0.0));
}

// Light times `shade`. A shadow takes more from the weaker of red and green, which is a cheap way to the same end.
vec3 shaded(vec3 light, float shade) {
    float yellow = max(min(light.r, light.g) - light.b, 0.0) * max(1.0 - shade, 0.0);
    float greener = clamp(12.0 * (light.g - light.r), 0.0, 1.0);
    return shade * (light - yellow * vec3(greener, 1.0 - greener, 0.0));
}
