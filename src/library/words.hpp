#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace chromalife::library {

/// The runs of `text` between blanks.
inline std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(" \t\r\n"), text.size());
        if (length > 0) words.push_back(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return words;
}

}  // namespace chromalife::library
