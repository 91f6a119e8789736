// Where a path starts. MinGW's std::filesystem takes \\server\share for a folder of the current drive; these do not.
#pragma once

#include <filesystem>
#include <vector>

namespace chromalife::platform {

bool isWholePath(const std::filesystem::path& path);
/// From the root, and with no "." or "..". A path that is not whole counts from `folder`, or from the current one.
std::filesystem::path wholePath(const std::filesystem::path& path, const std::filesystem::path& folder = {});

/// The roots of Windows's drives. Other systems have none.
std::vector<std::filesystem::path> drives();

}  // namespace chromalife::platform
