#include "export/video.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "platform/child_process.hpp"
#include "platform/file_io.hpp"

namespace chromalife::exporting {
namespace {

/// The second input, and what becomes of it. Both containers note the encoder's priming delay, which players skip.
void addSound(std::vector<std::string>& words, Kind kind, const std::filesystem::path& path, double seconds) {
    constexpr int kRate = 48'000;
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
    // The file may be a playlist, whose entries must not be addresses either.
    add({"-protocol_whitelist", "file", "-i", "file:" + platform::utf8(path)});
    add({"-map", "0:v", "-map", "1:a:0", "-map_metadata", "-1", "-map_chapters", "-1"});
    // Time counts from the first sample, whatever the file's own clock says.
    add({"-af", fmt::format("aresample={0},aformat=sample_rates={0}:channel_layouts=mono|stereo,asetpts=N/SR/TB,"
                            "apad=whole_len={1},atrim=end_sample={1}",
                            kRate, std::llround(seconds * kRate))});
    add({"-c:a", kind == Kind::Mp4 ? "aac" : "libopus", "-b:a", "192k", "-flags:a", "+bitexact"});
    // The order of the packets must not depend on which encoder is ahead.
    add({"-max_interleave_delta", "0"});
}

/// Neighbouring frames share most of their errors, but the last and the first do not, which in a slow loop is a tick.
/// So the frames are kept more and more exactly towards the seam.
std::string zonesAtSeam(int frames) {
    constexpr auto kQuantisers = std::to_array({2, 6, 10, 10, 14, 14, 14, 14});
    std::vector<std::string> zones;
    for (int away = 0; away < std::ssize(kQuantisers) && 2 * away < frames; ++away) {
        for (const int frame : {away, frames - 1 - away})
            zones.push_back(fmt::format("{0},{0},q={1}", frame, kQuantisers[away]));
    }
    return fmt::format("zones={}", fmt::join(zones, "/"));
}

std::vector<std::string> commandFor(const platform::PendingFile& file, Size size, int fps,
                                    const VideoDetails& details) {
    std::vector<std::string> words;
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
    // Not -xerror, which would also end it at one damaged frame of the sound.
    add({"ffmpeg", "-nostdin", "-loglevel", "error", "-y"});
    add({"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt::format("{}x{}", size.width, size.height)});
    add({"-framerate", std::to_string(fps), "-i", "pipe:0"});
    if (!details.soundtrack.empty())
        addSound(words, kindOf(file.path()), details.soundtrack, 1.0 * details.frames / fps);
    // Left alone, ffmpeg converts by BT.601 and tags nothing, and players then guess BT.709 and shift every hue. Older
    // versions take the tags from the options, and newer ones from the filter.
    add({"-vf",
         "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp+area,format=yuv420p,"
         "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"});
    add({"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv"});
    if (kindOf(file.path()) == Kind::Mp4) {
        add({"-c:v", "libx264", "-crf", "17", "-movflags", "+faststart+write_colr", "-f", "mp4"});
        if (details.loops) add({"-x264-params", zonesAtSeam(details.frames)});
    } else {
        add({"-c:v", "libvpx-vp9", "-crf", "24", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1", "-f", "webm"});
    }
    // "bitexact" leaves out a random identifier. "file:" keeps a name from being read as an option or an address.
    add({"-fflags", "+bitexact", "file:" + platform::utf8(file.draftPath())});
    return words;
}

[[noreturn]] void refuseWithoutFfmpeg(Kind kind) {
    if (!possibleHere(kind))
        throw MachineError(fmt::format("a web page cannot write {} files; choose .gif", endingOf(kind)));
    throw MachineError(
        fmt::format("{} files need ffmpeg, which is not on the PATH; install it, or choose .gif, which needs none",
                    endingOf(kind)));
}

/// Where ffmpeg says that it could not finish the file. Some versions say so of a full disk, and still exit with 0.
std::size_t failureToWriteIn(std::string_view errors) {
    return std::min(errors.find("Error writing trailer"), errors.find("Error closing file"));
}

class VideoEncoder final : public Encoder {
public:
    VideoEncoder(const std::filesystem::path& path, Size size, int fps, const VideoDetails& details)
        : file_(path), ffmpeg_(platform::ChildProcess::start(commandFor(file_, size, fps, details))) {
        if (!ffmpeg_) refuseWithoutFfmpeg(kindOf(path));
    }

    void add(const Frame& frame) override {
        if (!ffmpeg_->write(frame.image.rgba)) fail(ffmpeg_->wait());
    }
    void finish() override {
        const int exitCode = ffmpeg_->wait();
        if (exitCode != 0 || failureToWriteIn(ffmpeg_->errors()) != std::string::npos) fail(exitCode);
        file_.commit();
    }
    void interrupt() override { ffmpeg_->kill(); }

private:
    [[noreturn]] void fail(int exitCode) const {
        constexpr std::size_t kMostBytesQuoted = 300;
        std::string errors = ffmpeg_->errors();
        if (const std::size_t cause = failureToWriteIn(errors); cause != std::string::npos) errors.erase(0, cause);
        const std::string said = formats::cleanText(errors.substr(0, errors.find('\n')), kMostBytesQuoted);
        throw MachineError(
            fmt::format("cannot write {}: ffmpeg stopped{}{}{}", inQuotes(platform::utf8(file_.path().filename())),
                        exitCode == 0 ? "" : fmt::format(" with code {}", exitCode), said.empty() ? "" : ": ", said));
    }

    platform::PendingFile file_;
    std::unique_ptr<platform::ChildProcess> ffmpeg_;  ///< After the file, so that it has ended before that is removed.
};

}  // namespace

void checkFfmpeg(Kind kind) {
    if (!platform::ChildProcess::start({"ffmpeg", "-version"})) refuseWithoutFfmpeg(kind);
}

std::unique_ptr<Encoder> openVideo(const std::filesystem::path& path, Size size, int fps, const VideoDetails& details) {
    return std::make_unique<VideoEncoder>(path, size, fps, details);
}

}  // namespace chromalife::exporting
