// Software GL forgives a missing glMemoryBarrier, and a real GPU punishes it only now and then. This applies the rules
// of OpenGL 4.3, section 7.12.2, on any driver: what a shader has written to an image or a storage block may be used
// only after a barrier with the bit for that kind of use.
//
// Textures are tracked whole, and buffers by the range that was bound. A shader is taken to write every image that is
// not bound read-only, and every storage block that its source does not declare `readonly`. Two things go unchecked:
// writing after reading, and dispatches of one program with no image or storage buffer bound in between, which are
// taken to be parts of one pass and to write apart.
#pragma once

#include <glad/gl.h>

#include <memory>
#include <set>
#include <string>

namespace chromalife::testing {

struct BarrierReport {
    /// Such as "TEXTURE_FETCH: written by life/tile.comp, used by world/census.comp".
    std::set<std::string> findings;
    int usesChecked = 0;        ///< Of things that a shader had written.
    GLbitfield bitsNeeded = 0;  ///< By those uses.
};

/// "TEXTURE_FETCH" for GL_TEXTURE_FETCH_BARRIER_BIT, and so on.
std::string nameOfBarrierBit(GLbitfield bit);

/// Watches the GL calls made while it lives, by wrapping glad's pointers. It needs OpenGL 4.3; one may live at a time.
class BarrierCheck {
public:
    /// Judges as if every barrier lacked the `masked` bits. The driver still gets them.
    explicit BarrierCheck(GLbitfield masked = 0);
    BarrierCheck(const BarrierCheck&) = delete;
    BarrierCheck& operator=(const BarrierCheck&) = delete;
    ~BarrierCheck();

    const BarrierReport& report() const;

private:
    class Watcher;
    std::unique_ptr<Watcher> watcher_;
};

}  // namespace chromalife::testing
