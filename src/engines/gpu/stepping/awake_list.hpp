#pragma once

#include <span>

#include "gl/buffer.hpp"
#include "gpu/jobs/compute_jobs.hpp"
#include "gpu/storage/extent_feed.hpp"

namespace chromalife::gpu {

/// Of the kernels that run a thread for each tile of the plane.
inline constexpr int kThreadsPerGroup = 32;

/// The tiles of the plane that need stepping. The GPU keeps this list for itself, and the CPU never sees it: a kernel
/// that includes shaders/life/wake.glsl goes through it and writes the next, with the commands that dispatch that.
///
/// There are three lists, in turn: the one being read, the one being written, and the one being emptied for the
/// dispatch after. Listing a tile that needs no stepping, even one that has been freed since, does no harm.
class AwakeList {
public:
    /// For an atlas of so many slots.
    explicit AwakeList(int capacity);

    /// Starts again with these tiles awake.
    void reset(std::span<const int> slots);
    /// False once it has been turned so often that the count would wrap.
    bool usable() const { return turn_ < ~0U; }

    /// Runs the current program over the list, which holds at most `mostTiles`: with a work group for each tile, or
    /// with a thread for each if `launch` says so.
    void dispatch(gl::Program& program, const Launch& launch, std::size_t mostTiles) const;
    /// After a dispatch that has written the next list, makes that the present one.
    void turn() { ++turn_; }
    /// What the dispatches so far have noted of the first `slots`.
    ExtentFeed::Report report(int slots) const { return gl::downloadCopy<TileExtent>(extents_, slots); }

private:
    const gl::Buffer& list(unsigned ahead) const { return lists_[(turn_ + ahead) % lists_.size()]; }

    int capacity_;
    std::vector<gl::Buffer> lists_;
    gl::Buffer extents_;
    gl::Buffer turns_;
    unsigned turn_ = 1;  ///< No tile has been woken in turn 0.
};

}  // namespace chromalife::gpu
