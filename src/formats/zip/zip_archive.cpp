#include "formats/zip/zip_archive.hpp"

#include <fmt/core.h>
#include <unzip.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/encoding.hpp"
#include "formats/limits.hpp"

namespace chromalife::formats {
namespace {

using Stream = ZipArchive::Stream;

/// A zip with no files has nothing but its closing record.
constexpr std::string_view kEmptyZipSignature = "PK\5\6";

uLong readStream(void* /*opaque*/, void* from, void* to, uLong size) {
    auto& stream = *static_cast<Stream*>(from);
    const std::size_t copied = stream.bytes.copy(static_cast<char*>(to), size, stream.position);
    stream.position += copied;
    return copied;
}

long seekStream(void* /*opaque*/, void* in, ZPOS64_T offset, int origin) {
    auto& stream = *static_cast<Stream*>(in);
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += stream.position;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += stream.bytes.size();
    if (offset > stream.bytes.size()) return -1;
    stream.position = offset;
    return 0;
}

unzFile openStream(Stream& stream) {
    zlib_filefunc64_def calls{};
    calls.zopen64_file = [](void* opaque, const void* /*name*/, int /*mode*/) { return opaque; };
    calls.zread_file = readStream;
    calls.zseek64_file = seekStream;
    calls.ztell64_file = [](void* /*opaque*/, void* in) -> ZPOS64_T { return static_cast<Stream*>(in)->position; };
    calls.zclose_file = [](void* /*opaque*/, void* /*stream*/) { return 0; };
    // It is asked only after a short read, and the end of the bytes is then as bad as any error.
    calls.zerror_file = [](void* /*opaque*/, void* /*stream*/) { return 1; };
    calls.opaque = &stream;
    return unzOpen2_64("", &calls);
}

[[noreturn]] void refuseDirectory() {
    throw InputError("the zip archive is damaged or cut short: its list of files cannot be read");
}

/// Takes `amount` from what is left of a limit.
void spend(std::uint64_t& left, std::uint64_t amount, std::uint64_t limit, std::string_view unit) {
    if (amount > left)
        throw InputError(fmt::format("the zip archive is too large: the limit is {} {}", withCommas(limit), unit));
    left -= amount;
}

std::string_view obstacleIn(const unz_file_info64& info) {
    constexpr unsigned kEncryptedFlag = 1;
    constexpr unsigned kStored = 0;
    if ((info.flag & kEncryptedFlag) != 0) return "is encrypted: unpack it with its password";
    if (info.compression_method != kStored && info.compression_method != Z_DEFLATED)
        return "is compressed by a method other than deflate: unpack it with another program";
    return {};
}

/// Puts "(2) " before the second file of a name, which keeps its ending.
void sortAndTellApart(std::vector<ZipArchive::Entry>& entries) {
    std::set<std::string> taken;
    std::map<std::string, int> repeats;
    std::multimap<std::string, ZipArchive::Entry> sorted;
    for (ZipArchive::Entry& entry : entries) {
        const std::string given = entry.name;
        while (!taken.insert(entry.name).second)
            entry.name = std::string(given).insert(given.rfind('/') + 1, fmt::format("({}) ", 1 + ++repeats[given]));
        sorted.emplace(lowerCase(entry.name), entry);
    }
    std::ranges::transform(sorted, entries.begin(), [](auto& keyed) { return std::move(keyed.second); });
}

}  // namespace

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with(kEmptyZipSignature);
}

ZipArchive::ZipArchive(std::string_view bytes) : stream_{bytes}, zip_(nullptr, unzClose) {
    if (bytes.starts_with(kEmptyZipSignature)) return;
    zip_.reset(openStream(stream_));
    readDirectory();
    sortAndTellApart(entries_);
}

void ZipArchive::readDirectory() {
    unz_global_info64 whole{};
    if (!zip_ || unzGetGlobalInfo64(zip_.get(), &whole) != UNZ_OK) refuseDirectory();
    std::uint64_t entriesLeft = kMaxZipEntries;
    spend(entriesLeft, whole.number_entry, kMaxZipEntries, "entries");

    std::uint64_t directoryLeft = kMaxZipDirectoryBytes;
    std::uint64_t inflatedLeft = kMaxInflatedBytes;
    std::uint64_t packedLeft = stream_.bytes.size();
    std::string buffer(std::size_t{1} << 16U, '\0');  // A name's length has 16 bits.
    for (std::uint64_t index = 0; index < whole.number_entry; ++index) {
        unz_file_info64 info{};
        unz64_file_pos place{};
        if ((index == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip_.get()) != UNZ_OK ||
            unzGetCurrentFileInfo64(zip_.get(), &info, buffer.data(), buffer.size(), nullptr, 0, nullptr, 0) !=
                UNZ_OK ||
            unzGetFilePos64(zip_.get(), &place) != UNZ_OK) {
            refuseDirectory();
        }
        spend(directoryLeft, info.size_filename + info.size_file_extra + info.size_file_comment, kMaxZipDirectoryBytes,
              "bytes of names and notes");
        spend(inflatedLeft, info.uncompressed_size, kMaxInflatedBytes, "bytes once inflated");
        if (info.compressed_size > packedLeft)
            throw InputError("the zip archive is damaged: its files overlap, or reach past its end");
        packedLeft -= info.compressed_size;

        // The end of a long name says what kind of file it is.
        std::string name = buffer.substr(0, info.size_filename);
        name.erase(0, name.size() - std::min(name.size(), kMaxNameBytes));
        std::ranges::replace(name, '\\', '/');
        constexpr std::size_t kGrowth = kUnknownCharacter.size();
        name = cleanText(name, kGrowth * kMaxNameBytes);
        if (name.empty() || name.ends_with('/')) continue;
        entries_.push_back(
            {std::move(name), info.uncompressed_size, place.num_of_file, place.pos_in_zip_directory, obstacleIn(info)});
    }
}

std::string ZipArchive::read(const Entry& entry, std::size_t most) {
    const auto refuse = [&](std::string_view why) {
        throw InputError(fmt::format("{} in the zip archive {}", inQuotes(entry.name), why));
    };
    if (!entry.obstacle.empty()) refuse(entry.obstacle);
    unz64_file_pos place{};
    place.pos_in_zip_directory = entry.placeInDirectory;
    place.num_of_file = entry.index;
    if (unzGoToFilePos64(zip_.get(), &place) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK)
        refuse("is damaged: its header is missing or wrong");

    std::string bytes(std::min<std::uint64_t>(entry.size, most), '\0');
    const int count = unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
    const bool checksumHolds = unzCloseCurrentFile(zip_.get()) == UNZ_OK;
    if (count != static_cast<int>(bytes.size())) refuse("is damaged or cut short");
    if (!checksumHolds) refuse("is damaged: its checksum is wrong");
    return bytes;
}

}  // namespace chromalife::formats
