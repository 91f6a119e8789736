#include "sound/decoder.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>

#include "core/error.hpp"
#include "core/text.hpp"
#include "platform/file_io.hpp"

namespace chromalife::sound {
namespace {

/// By ffmpeg's names. Playlists are left out, since they name other files and may wait for them for ever.
constexpr const char* kContainers =
    "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dsf,dts,eac3,flac,flv,libopenmpt,matroska,mov,mp3,mpc,mpc8,mpeg,mpegts,nut,"
    "ogg,tta,voc,w64,wav,wv";

std::vector<std::string> commandFor(const std::filesystem::path& path, int fromSecond) {
    std::vector<std::string> words;
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
    add({"ffmpeg", "-nostdin", "-loglevel", "error", "-protocol_whitelist", "file", "-format_whitelist", kContainers});
    if (fromSecond > 0) add({"-ss", std::to_string(fromSecond)});
    add({"-i", "file:" + platform::utf8(path), "-map", "0:a:0"});
    add({"-ar", std::to_string(Decoder::kFormat.rate), "-ac", std::to_string(Decoder::kFormat.channels)});
    add({"-f", std::endian::native == std::endian::little ? "s16le" : "s16be", "pipe:1"});
    return words;
}

std::string causeIn(std::string_view errors, int exitCode) {
    const auto says = [&](std::string_view words) { return errors.find(words) != std::string_view::npos; };
    if (exitCode == 0 || says("matches no streams")) return "it holds no sound";
    if (says("not on whitelist") || says("Invalid data found")) return "it is not a sound file, or it is damaged";
    if (errors.empty()) return fmt::format("ffmpeg stopped with code {}", exitCode);
    return fmt::format("ffmpeg says: {}", trimmed(errors.substr(0, errors.find('\n'))));
}

[[noreturn]] void refuse(const std::filesystem::path& path, std::string_view cause) {
    throw InputError(fmt::format("cannot play {}: {}", platform::utf8(path), cause));
}

}  // namespace

Decoder::Decoder(std::filesystem::path path, int fromSecond) : path_(std::move(path)) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path_, error)) refuse(path_, error ? error.message() : "it is not a file");
    ffmpeg_ = platform::ChildProcess::start(commandFor(path_, fromSecond), platform::ChildProcess::Stream::Output);
    if (!ffmpeg_) throw MachineError("sound files need ffmpeg, which is not on the PATH");
}

std::span<Sample> Decoder::read(std::span<Sample> samples) {
    const std::span bytes(reinterpret_cast<std::uint8_t*>(samples.data()), samples.size_bytes());
    std::size_t filled = 0;
    while (ffmpeg_ && filled < bytes.size()) {
        const std::size_t count = ffmpeg_->read(bytes.subspan(filled));
        filled += count;
        heard_ = heard_ || count > 0;
        if (count == 0) finish();
    }
    return samples.first(filled / sizeof(Sample));
}

bool Decoder::hasSound() {
    std::array<std::uint8_t, 1> first{};
    return ffmpeg_->read(first) > 0;
}

void Decoder::finish() {
    const auto ended = std::move(ffmpeg_);
    const int exitCode = ended->wait();
    if (exitCode != 0 || !heard_) refuse(path_, causeIn(ended->errors(), exitCode));
}

}  // namespace chromalife::sound
