#include "formats/compression.hpp"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>

#include <memory>
#include <new>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

constexpr std::size_t kChunkBytes = 1U << 16U;

using StreamGuard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

/// zlib takes the framing as an offset to its window size.
int windowBits(Framing framing) {
    return framing == Framing::Gzip ? MAX_WBITS + 16 : -MAX_WBITS;
}

z_stream streamOver(std::string_view bytes) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

/// Runs one step of inflate or deflate into `chunk`, and returns its status with what it made.
std::pair<int, std::string_view> step(z_stream& stream, int (*codec)(z_stream*, int), int flush,
                                      std::vector<char>& chunk) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = static_cast<uInt>(chunk.size());
    const int status = codec(&stream, flush);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    return {status, {chunk.data(), chunk.size() - stream.avail_out}};
}

}  // namespace

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

std::string deflated(std::string_view bytes, Framing framing) {
    // Large worlds are mostly noise, on which the thorough levels spend seconds to gain little.
    const int level = bytes.size() < 1'000'000 ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED;
    z_stream stream = streamOver(bytes);
    if (deflateInit2(&stream, level, Z_DEFLATED, windowBits(framing), 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const StreamGuard guard(&stream, deflateEnd);
    std::vector<char> chunk(kChunkBytes);
    std::string result;
    while (true) {
        const auto [status, made] = step(stream, deflate, Z_FINISH, chunk);
        result += made;
        if (status == Z_STREAM_END) return result;
    }
}

std::string inflated(std::string_view bytes, Framing framing) {
    z_stream stream = streamOver(bytes);
    if (inflateInit2(&stream, windowBits(framing)) != Z_OK) throw std::bad_alloc();
    const StreamGuard guard(&stream, inflateEnd);
    const std::string_view kind = framing == Framing::Gzip ? "gzip" : "compressed";
    std::vector<char> chunk(kChunkBytes);
    std::string result;
    while (true) {
        const auto [status, made] = step(stream, inflate, Z_NO_FLUSH, chunk);
        if (result.size() + made.size() > kMaxInflatedBytes) {
            throw InputError(fmt::format("the {} data is too large: the limit is {} bytes once inflated", kind,
                                         withCommas(kMaxInflatedBytes)));
        }
        result += made;
        if (status == Z_OK) continue;
        if (status == Z_BUF_ERROR) throw InputError(fmt::format("the {} data is cut short", kind));
        if (status != Z_STREAM_END) {
            throw InputError(
                fmt::format("the {} data is damaged ({})", kind, stream.msg != nullptr ? stream.msg : "no detail"));
        }
        // Like gzip itself, read members that were joined, and pass over padding.
        const std::string_view rest = bytes.substr(bytes.size() - stream.avail_in);
        if (rest.find_first_not_of(std::string_view("\0\r\n", 3)) == std::string_view::npos) return result;
        inflateReset(&stream);
    }
}

std::string checksumOf(std::string_view bytes) {
    return fmt::format("{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace chromalife::formats
