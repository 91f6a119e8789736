#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace chromalife::platform {

using Words = std::vector<std::string>;

/// Runs `work` in a silent copy of this process, so that nothing it loads, changes or breaks reaches this one. Returns
/// nothing if it throws, exits, crashes or takes longer than `seconds`, or on another system than Linux.
/// No other thread may be running, and no word may hold a null character.
std::optional<Words> runForked(const std::function<Words()>& work, unsigned seconds);

}  // namespace chromalife::platform
