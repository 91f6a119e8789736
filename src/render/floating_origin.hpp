// The renderer counts cells in 32 bits. A view that is further off or wider than those allow is drawn as one that is
// not: from an origin near the camera, with squares of many cells standing in for cells.
#pragma once

#include "render/picture.hpp"

namespace chromalife::render {

class FloatingOrigin {
public:
    /// It moves in large steps, since the renderer's trails do not follow it. Unless the subject is wide, it stays put.
    FloatingOrigin(const Camera& camera, const Subject& subject);

    /// The same view of the same world, counted from this origin.
    Camera local(Camera camera) const;
    Picture local(Picture picture) const;
    Subject local(Subject subject) const;

private:
    WidePoint origin_;  ///< These two are as in SampleGrid.
    int scale_ = 0;
};

}  // namespace chromalife::render
