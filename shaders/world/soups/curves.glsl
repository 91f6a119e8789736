// Waves, noise and polar coordinates, in integers that stay within 32 bits for places of up to 2^22.
#include "common/hash.glsl"
#include "world/soups/frame.glsl"

const int ONE = 4096, HALF = 2048;

// 0 at each whole period, and ONE half way between.
int zigzag(int phase) { return ONE - abs(2 * (phase & (ONE - 1)) - ONE); }
int eased(int share) { return (share * share >> 12) * (3 * ONE - 2 * share) >> 12; }
int wave(int phase) { return eased(zigzag(phase)); }
int between(int from, int to, int share) { return (from * (ONE - share) + to * share) >> 12; }

// Cuts a period into parts of about `pitch`, of which the first few are longer by one so that they fill it exactly.
// Gives the part that holds `at`, the part after it, and the phase within it.
ivec3 partOf(int at, int period, int pitch) {
    int parts = max((period + pitch / 2) / pitch, 1), size = period / parts, longer = period - size * parts;
    bool early = at < longer * (size + 1);
    at -= early ? 0 : longer;
    size += int(early);
    int part = at / size;
    return ivec3(part, part + 1 == parts ? 0 : part + 1, (at - part * size) * ONE / size);
}

// From 0 to ONE - 1.
int shareAt(uvec2 key, int x, int y) { return int(cellHash(key, ivec2(x, y)) >> 20); }

// Random heights on a lattice, eased into one another. It repeats after uPeriod.
int noiseAt(uvec2 key, ivec2 place, int pitch) {
    ivec3 x = partOf(place.x, uPeriod.x, pitch), y = partOf(place.y, uPeriod.y, pitch);
    key.y += uint(pitch);
    int across = eased(x.z);
    return between(between(shareAt(key, x.x, y.x), shareAt(key, x.y, y.x), across),
                   between(shareAt(key, x.x, y.y), shareAt(key, x.y, y.y), across), eased(y.z));
}

struct Polar {
    int radius;
    int angle;  // 65536 is a turn.
};

// By CORDIC: the place is turned onto the x axis in ever smaller steps, which lengthen it by 512 / 311 in all.
Polar polarOf(ivec2 place) {
    const int STEPS[12] = int[](8192, 4836, 2555, 1297, 651, 326, 163, 81, 41, 20, 10, 5);
    ivec2 arm = place << 7;
    int angle = 0;
    for (int i = 0; i < 12; ++i) {
        int way = arm.y < 0 ? -1 : 1;
        arm += way * ivec2(arm.y >> i, -(arm.x >> i));
        angle += way * STEPS[i];
    }
    return Polar((arm.x >> 7) * 311 >> 9, angle);
}

// The phase of something that comes `count` times in a turn.
int phaseRound(Polar polar, int count) { return int((uint(polar.angle) * uint(count) >> 4) & uint(ONE - 1)); }
// The same for something that comes every `pitch` on the way out.
int phaseOut(Polar polar, int pitch) { return polar.radius % pitch * ONE / pitch; }
