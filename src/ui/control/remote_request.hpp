#pragma once

#include <optional>
#include <string>

namespace chromalife::ui {

struct RemoteOptions {
    std::optional<std::string> osc;
    std::optional<std::string> midi;
};

struct RemoteRequest {};

}  // namespace chromalife::ui
