#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "export/encoder.hpp"

namespace chromalife::exporting {

inline constexpr int kMostFrames = 10'000'000;
inline constexpr int kFastestFps = 240;
inline constexpr int kDefaultFrames = 120;

constexpr int defaultFps(Kind kind) {
    return kind == Kind::Gif ? 20 : 30;
}

/// What a Recording asks of a film, once all has been made to suit the kind of file.
struct Take {
    Kind kind = Kind::Png;
    Size size;
    int fps = 1;
    bool fpsIsFree = false;     ///< Nobody chose it, so the film may have another.
    std::optional<int> frames;  ///< Unset, the film chooses. A still has 1.
    bool loops = false;         ///< See Film::leadIn().
    bool calm = false;          ///< As for render::Screen.
};

struct Progress {
    std::string_view doing;
    std::uint64_t done = 0;
    std::uint64_t total = 1;
    std::optional<double> secondsLeft;  ///< Of what it is doing. A Recording fills it in.
};

/// A source of frames that works a slice at a time, on the thread that has the GL context. Calls throw InputError or
/// MachineError.
class Film {
public:
    explicit Film(const Take& take) : take_(take) {}
    Film(const Film&) = delete;
    Film& operator=(const Film&) = delete;
    virtual ~Film() = default;

    /// Works for about this long on what comes before the first frame. Returns whether that is done, and frames() and
    /// fps() are final. Then it is not called again.
    virtual bool prepare(double /*seconds*/) { return true; }
    /// Works for no more than about this long, and returns the next frame if it got that far. It is asked for
    /// leadIn() + frames() of them, each of the take's size.
    virtual std::optional<Frame> next(double seconds) = 0;

    /// The length of the clip: the take's, if that has one.
    virtual int frames() const = 0;
    virtual int fps() const { return take_.fps; }
    /// Of prepare().
    virtual Progress progress() const { return {"preparing"}; }
    /// Where it differs from what was asked for. Whole after the last frame.
    virtual std::vector<std::string> warnings() const { return {}; }

    const Take& take() const { return take_; }
    /// In a loop, so many frames come before the clip's first, and are not shown there: the end of the clip dissolves
    /// into them. What must keep time with the clip, as its sound, is at frame `index - leadIn()` modulo frames().
    int leadIn() const {
        constexpr int kLongestSeconds = 2;
        return take_.loops ? std::min(kLongestSeconds * fps(), (frames() + 1) / 3) : 0;
    }

private:
    Take take_;
};

/// Called once or, for a loop, twice. Both films must then give the same frames.
using FilmFactory = std::function<std::unique_ptr<Film>(const Take&)>;

}  // namespace chromalife::exporting
