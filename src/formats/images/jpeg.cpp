#include <fmt/core.h>

#include <array>
#include <csetjmp>
#include <cstdio>  // jpeglib.h needs FILE.
#include <vector>

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "core/error.hpp"
#include "formats/images/pixels.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

constexpr int kExifMarker = JPEG_APP0 + 1;

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = onError;
        errors_.emit_message = onMessage;
        progress_.progress_monitor = onProgress;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

    Image read(std::string_view bytes) {
        guarded([&] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.progress = &progress_;
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
            jpeg_save_markers(&jpeg_, kExifMarker, 0xffff);
            jpeg_read_header(&jpeg_, TRUE);
        });
        Image image = blankImage(jpeg_.image_width, jpeg_.image_height);
        const bool inks = jpeg_.jpeg_color_space == JCS_CMYK || jpeg_.jpeg_color_space == JCS_YCCK;
        jpeg_.out_color_space = inks ? JCS_CMYK : JCS_RGB;
        std::vector<JSAMPLE> row(image.size.width * kBytesPerPixel);
        guarded([&] {
            jpeg_start_decompress(&jpeg_);
            for (int y = 0; y < image.size.height; ++y) {
                JSAMPROW samples = row.data();
                jpeg_read_scanlines(&jpeg_, &samples, 1);
                for (int x = 0; x < image.size.width; ++x, samples += jpeg_.output_components) {
                    setPixel(image, {x, y}, inks ? fromInks(samples) : Pixel{samples[0], samples[1], samples[2], 255});
                }
            }
        });
        return upright(std::move(image), exif());
    }

private:
    /// libjpeg's errors end in a long jump, so `step` must hold nothing that has a destructor.
    template <typename Step>
    void guarded(Step step) {
        if (setjmp(jump_) != 0) refuse();
        step();
    }

    [[noreturn]] void refuse() {
        if (jpeg_.input_scan_number > kMaxJpegScans) {
            throw InputError(fmt::format("the JPEG image has too many scans: the limit is {}", kMaxJpegScans));
        }
        if (errors_.msg_code == JWRN_JPEG_EOF) throw InputError("the JPEG image is cut short");
        std::array<char, JMSG_LENGTH_MAX> message{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message.data());
        throw InputError(fmt::format("the JPEG image is damaged or of a rare kind ({})", message.data()));
    }

    Pixel fromInks(const JSAMPLE* inks) const {
        // Adobe's programs store how much paper shows, where others store how much ink there is.
        const auto paper = [&](int index) { return jpeg_.saw_Adobe_marker != 0 ? inks[index] : 255 - inks[index]; };
        const auto light = [&](int index) { return static_cast<std::uint8_t>((paper(index) * paper(3) + 127) / 255); };
        return {light(0), light(1), light(2), 255};
    }

    std::string_view exif() const {
        constexpr std::string_view kLabel("Exif\0\0", 6);
        for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
            const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
            if (data.starts_with(kLabel)) return data.substr(kLabel.size());
        }
        return {};
    }

    static void onError(j_common_ptr jpeg) { std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->jump_, 1); }
    /// libjpeg only warns of missing or corrupt data, and makes up pixels for it.
    static void onMessage(j_common_ptr jpeg, int level) {
        const int code = jpeg->err->msg_code;
        const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
                              code == JWRN_NOT_SEQUENTIAL;
        if (level < 0 && !harmless) onError(jpeg);
    }
    static void onProgress(j_common_ptr jpeg) {
        if (static_cast<JpegReader*>(jpeg->client_data)->jpeg_.input_scan_number > kMaxJpegScans) onError(jpeg);
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf jump_{};
};

}  // namespace

bool isJpeg(std::string_view bytes) {
    return bytes.starts_with("\xff\xd8\xff");
}

Image decodeJpeg(std::string_view bytes) {
    return JpegReader().read(bytes);
}

}  // namespace chromalife::formats
