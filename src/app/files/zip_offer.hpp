#pragma once

#include "app/commands.hpp"

namespace chromalife::app {

/// The last zip that was opened, if it has several patterns.
struct ZipOffer {
    command::Open request;  ///< With another entry, it opens that one.
    formats::ZipChoice choice;

    /// Nothing if there is no choice to make. What `request` overrode was for its own pattern, and is dropped.
    static std::optional<ZipOffer> of(const command::Open& request, formats::ZipChoice choice) {
        if (choice.names.size() < 2) return std::nullopt;
        return ZipOffer{{.from = request.from, .title = request.title}, std::move(choice)};
    }
};

}  // namespace chromalife::app
