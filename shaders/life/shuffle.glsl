// Passes words between the 32 lanes of a work group. The first and last lanes get nonsense from outside.
//
// With NATIVE_SHUFFLES this is a subgroup shuffle. Without, it goes through shared memory: slow, but it lets software
// GL, which has no shuffles, test every other line of the kernels that use them.

layout(local_size_x = 32) in;

#if NATIVE_SHUFFLES

int laneIndex() { return int(gl_SubgroupInvocationID); }

// Returns (`forNext` of the lane before, `forPrevious` of the lane after).
uvec2 trade(uint forNext, uint forPrevious) {
    return uvec2(subgroupShuffleUp(forNext, 1u), subgroupShuffleDown(forPrevious, 1u));
}

#else

shared uvec2 offered[32];

int laneIndex() { return int(gl_LocalInvocationIndex); }

uvec2 trade(uint forNext, uint forPrevious) {
    offered[laneIndex()] = uvec2(forNext, forPrevious);
    barrier();
    uvec2 received = uvec2(offered[(laneIndex() - 1) & 31].x, offered[(laneIndex() + 1) & 31].y);
    barrier();
    return received;
}

#endif
