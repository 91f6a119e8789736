#pragma once

#include <future>

#include "export/dissolve.hpp"
#include "export/film.hpp"
#include "gl/device.hpp"
#include "world/time/time_left.hpp"

namespace chromalife::exporting {

/// The file that is wanted.
struct Output {
    std::filesystem::path path;
    Size size;  ///< See frameSizeFor().
    std::optional<int> fps;
    std::optional<int> usualFps;  ///< Counts if `fps` is unset, in place of defaultFps(). The film may have another.
    std::optional<int> frames;
    std::optional<double> seconds;  ///< Counts if `frames` is unset. Without either, the film chooses.
    bool loops = false;
    bool calm = false;
    std::filesystem::path soundtrack;  ///< Empty for none. It is cut or padded to the clip.
};

/// The making of one picture or clip from any Film, a slice at a time. Frames are drawn on the caller's thread, where
/// the GL context is, while another encodes the frame before. None is dropped, and only a few are held.
///
/// The end of a loop dissolves into the frames that lead up to its start. A second film draws those again, so that they
/// need not be kept.
///
/// Destroying it before it is done cancels it, and leaves no file. After an exception it can only be destroyed.
class Recording {
public:
    /// Throws InputError or MachineError, as advance() does.
    Recording(Output output, FilmFactory makeFilm, const gl::Capabilities& device);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

    /// Works for about this long. Returns whether the file is complete.
    bool advance(double seconds);

    Progress progress() const;
    /// Where the file differs from what was asked for. Whole once it is complete.
    std::vector<std::string> warnings() const;

private:
    enum class Stage { Preparing, LeadingIn, Filming, Finishing, Done };

    Take takeFor(const gl::Capabilities& device);
    std::optional<int> framesWanted(int fps) const;
    double sliceLeft() const;
    /// Waits for the encoder, but not past the end of the slice. Throws what it threw.
    bool encoderIdle();

    // One for each stage. It does a little, and returns whether the stage is over.
    bool work();
    bool prepare();
    bool leadIn();
    bool film();
    /// Does a little towards mixing the lead-in into the frame that was drawn, and returns whether that is done.
    bool dissolve();

    Output output_;
    FilmFactory makeFilm_;
    std::vector<std::string> warnings_;
    std::unique_ptr<Film> film_;
    std::unique_ptr<Film> leader_;  ///< Gives the lead-in again, at the end of a loop.
    bool leaderReady_ = false;

    Stage stage_ = Stage::Preparing;
    double sliceEnd_ = 0;
    TimeLeft timeLeft_;
    int skipped_ = 0;
    int dissolved_ = 0;
    int filmed_ = 0;
    std::optional<CalmLoop> calm_;
    std::optional<Frame> drawn_;  ///< Waiting for the encoder.

    std::unique_ptr<Encoder> encoder_;
    std::future<void> encoding_;
};

}  // namespace chromalife::exporting
