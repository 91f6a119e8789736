// The pass that looks into the past, a ray a texel. Its target holds roots of light, over the background.
//
// A ray starts where it meets the plane, and goes from column to column as it sinks. It is measured in layers, so the
// stretch that it spends in a column is a run of that column's bits, and one fetch tests them all. It ends at the first
// live sample, which is a cube or, if ROUND, a drum. That is lit by which way it faces, by how much stands around and
// above it, and by its age.
#include "common/bits.glsl"
#include "draw/dim_light.glsl"
#include "draw/lattice.glsl"
#include "draw/stack.glsl"

uniform vec4 uAxes, uCentres, uLean;
uniform vec2 uPeriod;
uniform vec2 uPixelsPerRay;
uniform vec2 uEye;         // Its y on the ground, and its height.
uniform float uThickness;  // Of a layer, in the ground's units.
uniform float uLayers;     // That there are.
uniform float uDepth;      // That there will be, beneath the present.
uniform float uRisen;      // How much of the top layer has yet to sink in, while a generation eases.
uniform float uRadius;     // Of a drum.
uniform vec3 uBackground, uInk;

FLOAT_TARGET(0, oPast);

// A ray fades out over this many samples, which bounds the cost of one that is nearly level.
const float LONGEST_WAY = 120.0;

struct Ray {
    vec2 start, slope;  // In samples, and samples for each layer.
    float end;
};

struct Hit {
    vec2 column;
    float entry;  // Where the ray came into its outline.
    int age;      // -1 if there is none.
    bool alongX;  // Whether it came in through a side that faces along x.
};

// The stretch of the ray within the circle of a column.
vec2 withinDrum(Ray ray, vec2 column) {
    vec2 from = toPicture(ray.start - column), along = toPicture(ray.slope);
    float radius = HEXAGONS == 1 ? min(uRadius, 0.5 * ROW_PITCH) : uRadius, speed = 1.0 / max(dot(along, along), 1e-12);
    float nearest = -dot(from, along) * speed;
    vec2 miss = from + nearest * along;
    float room = radius * radius - dot(miss, miss), reach = sqrt(max(room, 0.0) * speed);
    return room > 0.0 ? nearest + vec2(-reach, reach) : vec2(1e9, -1e9);
}

Hit trace(Lens lens, Ray ray) {
    vec2 column = floor(ray.start) + 0.5, onward = vec2(greaterThanEqual(ray.slope, vec2(0.0))) * 2.0 - 1.0;
    vec2 perColumn = 1.0 / max(abs(ray.slope), 1e-6), exits = (0.5 + (column - ray.start) * onward) * perColumn;
    float slab = float(uTopBit >> 5), slabStart = -float(uTopBit & 31) - uRisen, at = 0.0, entry;
    uint found;
    int first;
    do {
        float exit = min(min(exits.x, exits.y), min(slabStart + 32.0, ray.end));
        vec2 within = vec2(at, exit);
#if ROUND
        vec2 drum = withinDrum(ray, column);
        within = vec2(max(at, drum.x), min(exit, drum.y));
#endif
        entry = within.x;
        ivec2 bits = ivec2(clamp(within - slabStart, 0.0, 31.5));
        first = bits.x;
        found = within.x < within.y ? slabAt(lens, column, slab) << (31 - bits.y) >> (31 - bits.y + first) : 0u;

        // A ray that has found something stays where it is.
        at = found == 0u ? exit : -1.0;
        vec3 crossed = vec3(greaterThanEqual(vec3(at), vec3(exits, slabStart + 32.0)));
        column += crossed.xy * onward;
        exits += crossed.xy * perColumn;
        slab += crossed.z;
        slabStart += 32.0 * crossed.z;
    } while (found == 0u && at < ray.end);

    vec2 entries = exits - perColumn;
    return Hit(column, entry, found == 0u ? -1 : max(int(floor(slabStart + uRisen + 0.5)) + first + lowestBit(found), 0),
               entries.x > entries.y);
}

// How much light reaches a point on a face. `air` is the sample in front of it, and `within` the point's place in that.
float openness(Lens lens, vec2 air, int age, vec3 within) {
    const int ABOVE = 7;
    uvec4 beside = uvec4(layersFrom(lens, air - vec2(1.0, 0.0), age - ABOVE), layersFrom(lens, air + vec2(1.0, 0.0), age - ABOVE),
                         layersFrom(lens, air - vec2(0.0, 1.0), age - ABOVE), layersFrom(lens, air + vec2(0.0, 1.0), age - ABOVE));
    uint own = layersFrom(lens, air, age - ABOVE);
    const uint SKY = (1u << ABOVE) - 1u;
    uvec4 over = beside & SKY;
    float covered = float(bitsIn(over.x | over.y << 8 | over.z << 16 | over.w << 24) + 2 * bitsIn(own & SKY));

    // Creases, where the face meets another. The face's own sample is at no distance, and so is passed over.
    vec4 walls = vec4(ivec4(beside >> ABOVE & 1u)), toWalls = vec4(within.x, 1.0 - within.x, within.y, 1.0 - within.y);
    vec2 decks = vec2(ivec2(uvec2(own) >> uvec2(ABOVE - 1, ABOVE + 1) & 1u)), toDecks = vec2(within.z, 1.0 - within.z);
    walls *= step(1e-3, toWalls) * (1.0 - toWalls);
    decks *= step(1e-3, toDecks) * (1.0 - toDecks);
    float creases = ROUND == 1 ? 0.0 : dot(walls, walls) + dot(decks, decks);
    return exp2(-0.045 * covered - 0.75 * creases);
}

vec3 lightOf(Lens lens, Ray ray, Hit hit, out float reached) {
    float lid = max(float(hit.age) - uRisen, 0.0);
    bool top = lid >= hit.entry;
    reached = max(lid, hit.entry);
    vec2 offset = ray.start + ray.slope * reached - hit.column;
    vec2 side = -sign(ray.slope) * (hit.alongX ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
    float down = reached + uRisen - float(hit.age);

    // The lamp keeps to the camera's left, so that no turn leaves all the sides that show in the dark.
    vec2 facing = ROUND == 1 ? normalize(toPicture(offset)) : side;
    vec2 lamp = normalize(toPicture(lens.axes * vec2(-0.8, 0.6)));
    float lit = top ? 1.0 : 0.4 + 0.24 * dot(facing, lamp);
    vec3 within = top ? vec3(offset + 0.5, 1.0) : vec3(mix(offset + 0.5, 0.5 - 0.5 * side, abs(side)), down);
    lit *= openness(lens, top ? hit.column : hit.column + side, top ? hit.age - 1 : hit.age, within);

    // Edges are rounded off by shade, which also tells the samples of a solid area apart.
    vec2 across = abs(offset) * (top ? vec2(1.0) : abs(side.yx));
    float rim = ROUND == 1 ? 0.0 : smoothstep(0.36, 0.5, max(across.x, across.y));
    lit *= (1.0 - 0.22 * rim) * (top ? 1.0 : 1.06 - 0.14 * down);

    vec4 colour = colourAt(lens, hit.column, hit.age);
    if (INK == 1) return mix(uInk, uBackground, 0.08 + 0.6 * lit);
    lit *= 0.78 * colour.a * exp2(-3.6 * reached / (uDepth + 6.0));
    // Shade is richer than light, or it would look grey.
    vec3 purity = colour.rgb / max(strongest(colour.rgb), 1e-4);
    vec3 rich = colour.rgb * mix(purity * sqrt(purity), vec3(1.0), 0.08 + 0.7 * lit);
    return lit * mix(withoutOlive(rich), rich, smoothstep(0.05, 0.75, lit));
}

void shade(ivec2 texel) {
    Lens lens = lensOf(uAxes, uCentres, uLean, uPeriod);
    vec2 pixel = (vec2(texel) + 0.5) * uPixelsPerRay;
    float nearness = max(nearnessAt(lens, pixel), lens.fog);
    vec2 ground = groundAt(lens, pixel, nearness), onGround = (ground - vec2(0.0, uEye.x)) * (uThickness / uEye.y);
    Ray ray = Ray(lens.centre + lens.axes * ground, lens.axes * onGround, uLayers - uRisen - 1e-3);  // Just short of the next bit, which is stale.
    float way = length(ray.slope) / LONGEST_WAY;
    ray.end = visibility(lens, ground, nearness) > 0.004 ? min(ray.end, 1.0 / max(way, 1e-6)) : 0.0;

    Hit hit = trace(lens, ray);
    float reached;
    vec3 light = lightOf(lens, ray, hit, reached);
    float shown = visibility(lens, ground + onGround * reached, nearness) * (1.0 - smoothstep(0.3, 1.0, reached * way)) *
                  (1.0 - smoothstep(0.55, 1.0, reached / (uDepth + 2.0)));
    // A dark cube hides a dark background, but must not be a hole in it.
    if (INK == 0) light += uBackground * (1.0 - smoothstep(0.02, 0.2, uBackground.g));
    vec3 root = sqrt(hit.age < 0 ? uBackground : mix(uBackground, light, shown));
    STORE(oPast, texel, vec4(root, 1.0));
}
