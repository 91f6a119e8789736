#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace chromalife::formats {

bool isZip(std::string_view bytes);

/// The files of a zip that lies in memory. Reading each of them once costs no more than the limits allow, whatever its
/// headers claim: none is inflated past its stated size, and the stated sizes are checked first.
class ZipArchive {
public:
    struct Entry {
        /// Clean text with '/' between folders, which no other entry has. It is a label, and never used as a path.
        std::string name;
        std::uint64_t size = 0;  ///< Once inflated.
        std::uint64_t index = 0;
        std::uint64_t placeInDirectory = 0;
        std::string_view obstacle;  ///< Why it cannot be read, to follow its name; empty if nothing is known.
    };

    /// `bytes` must outlive it. Throws InputError if the zip is damaged or past the limits.
    explicit ZipArchive(std::string_view bytes);
    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;

    /// By name, whatever the case. Folders are left out.
    const std::vector<Entry>& entries() const { return entries_; }
    /// The file, or its first `most` bytes, which have no checksum. Throws InputError, which names it.
    std::string read(const Entry& entry, std::size_t most = std::string::npos);

    /// What minizip reads in place of a file.
    struct Stream {
        std::string_view bytes;
        std::uint64_t position = 0;
    };

private:
    void readDirectory();

    Stream stream_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    std::vector<Entry> entries_;
};

}  // namespace chromalife::formats
