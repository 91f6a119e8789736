// Frames in, a file out. Nothing here needs OpenGL.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "core/scene.hpp"
#include "formats/images/image.hpp"
#include "platform/abilities.hpp"

namespace chromalife::exporting {

enum class Kind { Png, Gif, Mp4, Webm, Ico };

/// With its full stop.
std::string_view endingOf(Kind kind);
/// Goes by the file's ending, in any case. Throws InputError, which lists the endings, for any other.
Kind kindOf(const std::filesystem::path& path);
constexpr bool moves(Kind kind) {
    return kind != Kind::Png && kind != Kind::Ico;
}

constexpr bool carriesSound(Kind kind) {
    return kind == Kind::Mp4 || kind == Kind::Webm;
}

/// Video is written by ffmpeg.
constexpr bool possibleHere(Kind kind) {
    return !carriesSound(kind) || platform::has(platform::Ability::Programs);
}

/// Browsers play a GIF that asks for more at a crawl.
inline constexpr int kFastestGifFps = 50;
inline constexpr int kLargestIconSide = 256;

/// The size that frames must have in place of `wanted`: an icon is square, and MP4 has even sides.
Size frameSizeFor(Kind kind, Size wanted);

struct Frame {
    formats::Image image;
    std::optional<Scene> scene;  ///< For a PNG to carry.
};

/// What a video needs to know beyond its size and rate.
struct VideoDetails {
    int frames = 0;  ///< Matters only to the other two.
    bool loops = false;
    std::filesystem::path soundtrack;  ///< Empty for none. It is cut or padded to the frames.
};

/// Keeps no more than a few frames. The file appears when finish() returns; without that, nothing is left behind.
/// Calls throw MachineError, and may come from any thread, one at a time.
class Encoder {
public:
    virtual ~Encoder() = default;

    /// A still takes exactly one.
    virtual void add(const Frame& frame) = 0;
    virtual void finish() = 0;
    /// Makes a call that is waiting on another thread fail soon.
    virtual void interrupt() {}
};

/// Throws what openEncoder() would for the name, the place or a missing program, and leaves the file as it is.
void checkOutput(const std::filesystem::path& path);

/// Opens the file and starts any other program at once, so that what cannot work fails before anything is drawn.
/// `size` comes from frameSizeFor().
std::unique_ptr<Encoder> openEncoder(const std::filesystem::path& path, Size size, int fps,
                                     const VideoDetails& details = {});

}  // namespace chromalife::exporting
