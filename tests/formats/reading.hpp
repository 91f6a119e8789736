#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "core/error.hpp"
#include "formats/read.hpp"
#include "support/cells.hpp"

namespace chromalife::formats {

inline Pattern patternIn(std::string_view bytes, const ImageOptions& options = {}) {
    return std::get<Pattern>(readDocument(bytes, options).content);
}

inline Scene sceneIn(std::string_view bytes) {
    return std::get<Scene>(readDocument(bytes).content);
}

/// In reading order.
inline std::vector<int> statesOf(const CellMap& cells) {
    std::vector<int> states;
    cells.forEachState([&](Point /*position*/, Cell cell) { states.push_back(cell.state); });
    return states;
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

/// Whether `action` throws a Failure whose message has `cause` in it.
template <typename Failure = InputError, typename Action>
::testing::AssertionResult fails(Action action, std::string_view cause) {
    try {
        action();
    } catch (const Failure& error) {
        if (std::string_view(error.what()).find(cause) != std::string_view::npos) return ::testing::AssertionSuccess();
        return ::testing::AssertionFailure() << "wanted \"" << cause << "\" in: " << error.what();
    }
    return ::testing::AssertionFailure() << "accepted, but wanted \"" << cause << '"';
}

inline ::testing::AssertionResult refused(std::string_view bytes, std::string_view cause) {
    return fails([&] { readDocument(bytes); }, cause);
}

}  // namespace chromalife::formats
