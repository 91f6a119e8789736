#include "gpu/stepping/awake_list.hpp"

namespace chromalife::gpu {
namespace {

// As in shaders/storage/awake_slots.glsl and life/wake.glsl. A chunk is within what one dispatch may be given.
constexpr int kMostChunks = 64;
constexpr int kChunkTiles = 32768;
constexpr int kWordsPerCommand = 4;
constexpr int kCountWord = 2 * kMostChunks * kWordsPerCommand;
enum Binding { Present = 2, Woken, Spare, Extents, Turns };

/// A list with its commands.
std::vector<int> listOf(std::span<const int> slots) {
    const auto count = static_cast<int>(slots.size());
    std::vector<int> words;
    words.reserve(kCountWord + 1 + slots.size());
    for (int chunk = 0; chunk < kMostChunks; ++chunk) {
        const int tiles = std::clamp(count - chunk * kChunkTiles, 0, kChunkTiles);
        const int groups = std::max(ceilDiv(tiles, kThreadsPerGroup), chunk == 0 ? 1 : 0);
        words.insert(words.end(), {groups, 1, 1, 0, tiles, 1, 1, 0});
    }
    words.push_back(count);
    words.insert(words.end(), slots.begin(), slots.end());
    return words;
}

std::size_t listBytes(int capacity) {
    return (kCountWord + 1 + capacity) * sizeof(int);
}

gl::Buffer zeroedWords(int count) {
    return {gl::Buffer::Use::Shaders, count * sizeof(int), std::vector<int>(static_cast<std::size_t>(count)).data()};
}

}  // namespace

AwakeList::AwakeList(int capacity)
    : capacity_(capacity), extents_(zeroedWords(capacity)), turns_(zeroedWords(capacity)) {
    for (int list = 0; list < 3; ++list) lists_.emplace_back(gl::Buffer::Use::Shaders, listBytes(capacity));
}

void AwakeList::reset(std::span<const int> slots) {
    for (unsigned ahead = 0; ahead < 2; ++ahead) {
        gl::Buffer& buffer = lists_[(turn_ + ahead) % lists_.size()];
        buffer.replace(listBytes(capacity_), nullptr);
        buffer.update<int>(0, listOf(ahead == 0 ? slots : std::span<const int>()));
    }
}

void AwakeList::dispatch(gl::Program& program, const Launch& launch, std::size_t mostTiles) const {
    list(0).bind(Present);
    const bool wakes = launch.threadsPerBlock == 1;
    if (wakes) {
        list(1).bind(Woken);
        list(2).bind(Spare);
        extents_.bind(Extents);
        turns_.bind(Turns);
        program.set("uTurn", turn_).set("uChunks", ceilDiv(capacity_, kChunkTiles));
    }
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, list(0).id());
    for (int chunk = 0; chunk < std::max(ceilDiv(static_cast<int>(mostTiles), kChunkTiles), 1); ++chunk) {
        if (chunk > 0 && !wakes) glFlush();  // Or the driver may hand them all to the GPU as one.
        program.set("uFirstBlock", chunk * kChunkTiles);
        glDispatchComputeIndirect(
            static_cast<GLintptr>((2 * chunk + (wakes ? 0 : 1)) * kWordsPerCommand * sizeof(int)));
    }
    glMemoryBarrier(wakes ? kBetweenDispatches | GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT
                          : kBetweenDispatches);
}

}  // namespace chromalife::gpu
