#include "formats/sample_images.hpp"

#include <png.h>

#include <cstdio>  // jpeglib.h needs FILE.
#include <cstdlib>

#include <jpeglib.h>

namespace chromalife::formats {

std::string jpegOf(const Image& image, JpegKind kind, std::string_view exif) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char* bytes = nullptr;
    unsigned long length = 0;
    jpeg_mem_dest(&jpeg, &bytes, &length);
    jpeg.image_width = image.size.width;
    jpeg.image_height = image.size.height;
    jpeg.input_components = kind == JpegKind::Cmyk ? 4 : 3;
    jpeg.in_color_space = kind == JpegKind::Cmyk ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    if (kind == JpegKind::Grey) jpeg_set_colorspace(&jpeg, JCS_GRAYSCALE);
    if (kind == JpegKind::Progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    if (!exif.empty()) {
        const std::string marker = std::string("Exif\0\0", 6).append(exif);
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(marker.data()), marker.size());
    }
    // Inverted CMYK with no black, as Adobe stores it, has the same bytes as opaque RGBA.
    auto pixel = image.rgba.begin();
    for (int y = 0; y < image.size.height; ++y) {
        std::vector<JSAMPLE> row;
        for (int x = 0; x < image.size.width; ++x, pixel += 4)
            row.insert(row.end(), pixel, pixel + jpeg.input_components);
        JSAMPROW samples = row.data();
        jpeg_write_scanlines(&jpeg, &samples, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    std::string file(reinterpret_cast<const char*>(bytes), length);
    std::free(bytes);
    return file;
}

std::string exifFor(int orientation, bool bigEndian) {
    // The header, then a directory of one entry: tag 0x112, one value of type 3 (16 bits).
    std::string exif(bigEndian ? "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\0\0\0\0\0\0\0"
                               : "II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0\0\0\0\0\0\0\0\0",
                     26);
    exif[bigEndian ? 19 : 18] = static_cast<char>(orientation);
    return exif;
}

std::string pngOf(RawPng raw) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto onWrite = [](png_structp writer, png_bytep bytes, std::size_t length) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<const char*>(bytes), length);
    };
    png_set_write_fn(png, &file, onWrite, nullptr);
    png_set_IHDR(png, info, raw.size.width, raw.size.height, raw.bitDepth, raw.colourType,
                 raw.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    std::vector<png_color> colours;
    std::vector<png_byte> alphas;
    for (std::size_t i = 0; i < raw.palette.size(); i += 4) {
        colours.push_back({raw.palette[i], raw.palette[i + 1], raw.palette[i + 2]});
        alphas.push_back(raw.palette[i + 3]);
    }
    if (!colours.empty()) {
        png_set_PLTE(png, info, colours.data(), static_cast<int>(colours.size()));
        png_set_tRNS(png, info, alphas.data(), static_cast<int>(alphas.size()), nullptr);
    }
    if (!raw.exif.empty()) png_set_eXIf_1(png, info, raw.exif.size(), reinterpret_cast<png_bytep>(raw.exif.data()));
    std::vector<png_bytep> rows(raw.size.height);
    for (std::size_t y = 0; y < rows.size(); ++y) rows[y] = &raw.rows[y * raw.rows.size() / rows.size()];
    png_write_info(png, info);
    png_write_image(png, rows.data());
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

}  // namespace chromalife::formats
