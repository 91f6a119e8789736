#include <fmt/core.h>
#include <png.h>

#include <array>
#include <csetjmp>
#include <new>
#include <stdexcept>

#include "core/error.hpp"
#include "formats/encoding.hpp"
#include "formats/images/pixels.hpp"

namespace chromalife::formats {
namespace {

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Image read() {
        if (info_ == nullptr) throw std::bad_alloc();
        guarded([&] { readHeader(); });
        Image image = blankImage(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        guarded([&] { readRows(image); });
        return upright(std::move(image), exif());
    }

private:
    /// libpng reports an error by a long jump, so `step` must hold nothing that has a destructor.
    template <typename Step>
    void guarded(Step step) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw InputError(
                cutShort_ ? "the PNG image is cut short"
                          : fmt::format("the PNG image is damaged ({})", cleanText(message_.data(), message_.size())));
        }
        step();
    }

    void readHeader() {
        png_set_read_fn(png_, this, onRead);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // Ours are checked by blankImage.
        // Text and profiles are of no use here, and can inflate enormously.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT, reinterpret_cast<png_const_bytep>("eXIf"), 1);
        png_read_info(png_, info_);
    }

    void readRows(Image& image) {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        if (png_get_rowbytes(png_, info_) != image.size.width * kBytesPerPixel) png_error(png_, "unexpected row size");
        for (int pass = 0; pass < passes; ++pass) {
            for (int y = 0; y < image.size.height; ++y)
                png_read_row(png_, &image.rgba[offsetOf(image.size, {0, y})], nullptr);
        }
        png_read_end(png_, info_);
    }

    std::string_view exif() const {
        png_uint_32 length = 0;
        png_bytep bytes = nullptr;
        png_get_eXIf_1(png_, info_, &length, &bytes);
        return {reinterpret_cast<const char*>(bytes), length};
    }

    static void onRead(png_structp png, png_bytep destination, std::size_t length) {
        auto& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
        reader.cutShort_ = length > reader.rest_.size();
        if (reader.cutShort_) png_error(png, "end of file");
        reader.rest_.remove_prefix(reader.rest_.copy(reinterpret_cast<char*>(destination), length));
    }
    static void onError(png_structp png, png_const_charp message) {
        auto& kept = static_cast<PngReader*>(png_get_error_ptr(png))->message_;
        std::string_view(message).copy(kept.data(), kept.size() - 1);
        png_longjmp(png, 1);
    }
    static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::string_view rest_;
    bool cutShort_ = false;
    std::array<char, 128> message_{};
    png_structp png_;
    png_infop info_;
};

}  // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

Image decodePng(std::string_view bytes) {
    return PngReader(bytes).read();
}

std::string encodePng(const Image& image) {
    if (image.size.width < 1 || image.size.height < 1 || image.rgba.size() != image.size.area() * kBytesPerPixel) {
        throw std::invalid_argument("an image's pixels must fill its size");
    }
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = image.size.width;
    png.height = image.size.height;
    png.format = PNG_FORMAT_RGBA;
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(length, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &length, 0, image.rgba.data(), 0, nullptr) == 0) {
        throw MachineError(fmt::format("cannot encode a PNG image ({})", static_cast<const char*>(png.message)));
    }
    bytes.resize(length);
    return bytes;
}

}  // namespace chromalife::formats
