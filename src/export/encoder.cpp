#include "export/encoder.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "export/gif.hpp"
#include "export/icon.hpp"
#include "export/video.hpp"
#include "formats/images/image_scene.hpp"
#include "platform/file_io.hpp"

namespace chromalife::exporting {
namespace {

/// In the order of Kind.
constexpr auto kEndings = std::to_array<std::string_view>({".png", ".gif", ".mp4", ".webm", ".ico"});

class StillEncoder final : public Encoder {
public:
    explicit StillEncoder(const std::filesystem::path& path) : file_(path) {}

    void add(const Frame& frame) override {
        file_.write(kindOf(file_.path()) == Kind::Png ? formats::encodePng(frame.image, frame.scene)
                                                      : encodeIcon(iconSizesOf(frame.image)));
    }
    void finish() override { file_.commit(); }

private:
    platform::PendingFile file_;
};

}  // namespace

std::string_view endingOf(Kind kind) {
    return kEndings[static_cast<std::size_t>(kind)];
}

Kind kindOf(const std::filesystem::path& path) {
    const auto found = std::find(kEndings.begin(), kEndings.end(), lowerCase(platform::utf8(path.extension())));
    if (found != kEndings.end()) return static_cast<Kind>(found - kEndings.begin());
    throw InputError(fmt::format("cannot write {}: a picture or clip ends in .png, .gif, .mp4, .webm or .ico",
                                 inQuotes(platform::utf8(path.filename()))));
}

Size frameSizeFor(Kind kind, Size wanted) {
    if (kind == Kind::Ico) return {kLargestIconSide, kLargestIconSide};
    if (kind == Kind::Mp4) return {wanted.width + wanted.width % 2, wanted.height + wanted.height % 2};
    return wanted;
}

void checkOutput(const std::filesystem::path& path) {
    const Kind kind = kindOf(path);
    platform::checkWritable(path);
    if (kind == Kind::Mp4 || kind == Kind::Webm) checkFfmpeg(kind);
}

std::unique_ptr<Encoder> openEncoder(const std::filesystem::path& path, Size size, int fps,
                                     const VideoDetails& details) {
    const Kind kind = kindOf(path);
    if (!moves(kind)) return std::make_unique<StillEncoder>(path);
    return kind == Kind::Gif ? openGif(path, size, fps) : openVideo(path, size, fps, details);
}

}  // namespace chromalife::exporting
