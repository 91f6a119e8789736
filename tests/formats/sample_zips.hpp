// Zips laid out byte by byte after PKWARE's APPNOTE, so that they owe nothing to the library that reads them, and can
// lie.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/compression.hpp"

namespace chromalife::formats {

struct ZippedFile {
    static constexpr unsigned kStored = 0;
    static constexpr unsigned kDeflated = 8;

    std::string name;
    std::string bytes;
    unsigned method = kDeflated;  ///< Any other is stored.
    unsigned flags = 0;
    std::optional<std::uint32_t> claimedSize;
    int listings = 1;  ///< How often the directory lists it.
};

inline std::string zipOf(const std::vector<ZippedFile>& files) {
    const auto number = [](std::uint64_t value, int bytes) {
        std::string text;
        for (int index = 0; index < bytes; ++index) text += static_cast<char>(value >> (8 * index));
        return text;
    };
    std::string body;
    std::string directory;
    int count = 0;
    for (const ZippedFile& file : files) {
        const std::string data =
            file.method == ZippedFile::kDeflated ? deflated(file.bytes, Framing::Bare) : file.bytes;
        // From the version needed to the length of the extra field, both headers are the same.
        const std::string shared = number(20, 2) + number(file.flags, 2) + number(file.method, 2) + number(0, 4) +
                                   number(std::stoul(checksumOf(file.bytes), nullptr, 16), 4) + number(data.size(), 4) +
                                   number(file.claimedSize.value_or(file.bytes.size()), 4) +
                                   number(file.name.size(), 2) + number(0, 2);
        const std::string listing =
            "PK\1\2" + number(20, 2) + shared + std::string(10, '\0') + number(body.size(), 4) + file.name;
        for (int done = 0; done < file.listings; ++done, ++count) directory += listing;
        body.append("PK\3\4").append(shared).append(file.name).append(data);
    }
    return body + directory + "PK\5\6" + number(0, 4) + number(count, 2) + number(count, 2) +
           number(directory.size(), 4) + number(body.size(), 4) + number(0, 2);
}

}  // namespace chromalife::formats
