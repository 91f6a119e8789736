#pragma once

#include <string>
#include <vector>

namespace chromalife::platform {

/// "NAME=value" sets a variable of this process, and "NAME" unsets it. No other thread may be running.
void changeEnvironment(const std::vector<std::string>& changes);

}  // namespace chromalife::platform
