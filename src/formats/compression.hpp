#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace chromalife::formats {

enum class Framing { Gzip, Bare };

bool isGzip(std::string_view bytes);

std::string deflated(std::string_view bytes, Framing framing);

/// Throws InputError if the data is damaged, cut short, or inflates to more than kMaxInflatedBytes.
std::string inflated(std::string_view bytes, Framing framing);

/// The CRC-32 of zlib, as eight lower-case hex digits.
std::string checksumOf(std::string_view bytes);

}  // namespace chromalife::formats
