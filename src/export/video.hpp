#pragma once

#include "export/encoder.hpp"

namespace chromalife::exporting {

/// H.264 and AAC in MP4, or VP9 and Opus in WebM, through an ffmpeg process. Throws MachineError if there is no ffmpeg.
std::unique_ptr<Encoder> openVideo(const std::filesystem::path& path, Size size, int fps, const VideoDetails& details);
/// Throws what openVideo() would if ffmpeg cannot be started.
void checkFfmpeg(Kind kind);

}  // namespace chromalife::exporting
