#include "export/gif.hpp"

#include <fmt/core.h>
#include <gif_lib.h>

#include <bit>
#include <utility>

#include "core/error.hpp"
#include "export/gif_palette.hpp"
#include "platform/file_io.hpp"

namespace chromalife::exporting {
namespace {

constexpr int kLongestSide = 65535;
/// The last place in a palette is for "as in the frame before".
constexpr std::size_t kMostColours = 255;
/// A pixel that has moved no further than this from what it was when last written is left. Trails fade by a level or so
/// in each frame, which the palette could not follow and which would double the file.
constexpr int kUnseenChange = distanceBetween({3, 3, 3}, {0, 0, 0});

class GifEncoder final : public Encoder {
public:
    GifEncoder(const std::filesystem::path& path, Size size, int fps) : file_(path), size_(size), fps_(fps) {
        if (std::max(size.width, size.height) > kLongestSide) {
            throw InputError(fmt::format("a GIF has no more than {} pixels a side", kLongestSide));
        }
        int error = 0;
        gif_.reset(EGifOpen(&bytes_, collect, &error));
        if (!gif_) throw std::bad_alloc();
        EGifSetGifVersion(gif_.get(), true);
        require(EGifPutScreenDesc(gif_.get(), size.width, size.height, 8, 0, nullptr));
        constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
        constexpr std::array<std::uint8_t, 3> kForEver{1, 0, 0};
        require(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(gif_.get(), kLoopExtension.size(), kLoopExtension.data()));
        require(EGifPutExtensionBlock(gif_.get(), kForEver.size(), kForEver.data()));
        require(EGifPutExtensionTrailer(gif_.get()));
    }

    void add(const Frame& frame) override {
        const Changes changes = takeChanges(frame.image);
        const IndexedPixels indexed = reduceColours(changes.colours, kMostColours);
        const auto unchanged = static_cast<GifPixelType>(indexed.palette.size());
        putControls(frames_ == 0 ? NO_TRANSPARENT_COLOR : unchanged);
        putHeader(changes.area, indexed.palette);

        auto next = indexed.indices.begin();
        std::vector<GifPixelType> row(changes.area.width);
        for (int y = changes.area.top; y < changes.area.bottom(); ++y) {
            const std::size_t start = static_cast<std::size_t>(y) * size_.width + changes.area.left;
            for (std::size_t x = 0; x < row.size(); ++x) row[x] = changes.marks[start + x] ? *next++ : unchanged;
            require(EGifPutLine(gif_.get(), row.data(), changes.area.width));
        }
        ++frames_;
        file_.write(std::exchange(bytes_, {}));
    }

    void finish() override {
        gif_.reset();  // Writes the trailer.
        file_.write(bytes_);
        file_.commit();
    }

private:
    struct Close {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };
    struct Changes {
        Rect area;                 ///< Never empty, since even a frame that changes nothing needs a pixel.
        std::vector<bool> marks;   ///< For each pixel of the picture.
        std::vector<Rgb> colours;  ///< Of the marked ones.
    };

    /// An exception must not pass through giflib, so the bytes are written after its calls and not during them.
    static int collect(GifFileType* gif, const GifByteType* bytes, int count) noexcept {
        try {
            static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(bytes), count);
            return count;
        } catch (const std::bad_alloc&) {
            return 0;
        }
    }

    void require(int status) const {
        if (status == GIF_OK) return;
        const char* reason = GifErrorString(gif_->Error);
        throw MachineError(fmt::format("cannot encode a GIF ({})", reason != nullptr ? reason : "no reason given"));
    }

    Changes takeChanges(const formats::Image& image) {
        lastWritten_.resize(size_.area());
        Changes changes{.marks = std::vector<bool>(lastWritten_.size())};
        std::size_t index = 0;
        for (int y = 0; y < size_.height; ++y) {
            for (int x = 0; x < size_.width; ++x, ++index) {
                const Rgb colour{image.rgba[4 * index], image.rgba[4 * index + 1], image.rgba[4 * index + 2]};
                if (frames_ > 0 && distanceBetween(colour, lastWritten_[index]) <= kUnseenChange) continue;
                changes.colours.push_back(lastWritten_[index] = colour);
                changes.marks[index] = true;
                changes.area = changes.area.united({x, y, 1, 1});
            }
        }
        if (changes.area.empty()) changes.area = {0, 0, 1, 1};
        return changes;
    }

    void putControls(int transparent) {
        // Delays are whole hundredths of a second. Rounding the running time, not each delay, keeps the rate exact.
        const auto hundredthsAt = [&](std::int64_t frame) { return (100 * frame + fps_ / 2) / fps_; };
        const GraphicsControlBlock controls{
            .DisposalMode = DISPOSE_DO_NOT,
            .UserInputFlag = false,
            .DelayTime = static_cast<int>(hundredthsAt(frames_ + 1) - hundredthsAt(frames_)),
            .TransparentColor = transparent};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&controls, block.data());
        require(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    }

    void putHeader(const Rect& area, const std::vector<Rgb>& palette) {
        std::vector<GifColorType> table(std::bit_ceil(std::max<std::size_t>(palette.size() + 1, 2)));
        for (std::size_t index = 0; index < palette.size(); ++index) {
            table[index] = {palette[index][0], palette[index][1], palette[index][2]};
        }
        const auto count = static_cast<int>(table.size());
        const ColorMapObject colours{count, GifBitSize(count), false, table.data()};
        require(EGifPutImageDesc(gif_.get(), area.left, area.top, area.width, area.height, false, &colours));
    }

    platform::PendingFile file_;
    Size size_;
    int fps_;
    std::int64_t frames_ = 0;
    std::vector<Rgb> lastWritten_;  ///< Each pixel as it was given, before the palette.
    std::string bytes_;             ///< From giflib, and not yet in the file.
    std::unique_ptr<GifFileType, Close> gif_;
};

}  // namespace

std::unique_ptr<Encoder> openGif(const std::filesystem::path& path, Size size, int fps) {
    return std::make_unique<GifEncoder>(path, size, fps);
}

}  // namespace chromalife::exporting
