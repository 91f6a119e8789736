#pragma once

#include <string>

namespace chromalife::formats {

/// A desktop may pass a file as a file: URL. Returns its path, and any other argument as it is. Throws InputError.
std::string withoutFileUrl(const std::string& argument);

}  // namespace chromalife::formats
