// How the end of a loop gives way to its start. All the images are of one size.
#pragma once

#include "formats/images/image.hpp"

namespace chromalife::exporting {

/// Mixes light, as the window's crossfade does. Where the two agree, nothing changes.
void mixInto(formats::Image& image, const formats::Image& other, float share);

/// Holds a calm film to its bound in a loop, where the dissolve adds a change of its own.
class CalmLoop {
public:
    CalmLoop(int frames, int fps);

    /// Give it each frame in turn. It stays near the one before, and within reach of the first.
    void restrain(formats::Image& image);

private:
    int framesLeft_;
    int mostChange_;  ///< In levels of 255 a frame.
    formats::Image first_;
    formats::Image last_;
};

}  // namespace chromalife::exporting
