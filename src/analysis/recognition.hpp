#pragma once

#include <optional>

#include "analysis/naming.hpp"

namespace chromalife {

struct Recognised {
    Identity identity;
    /// Of what it becomes, if that repeats. Of anything else only the library may know, and by its present cells.
    Names names;
};

/// All that Identify does: an Identification, and then a Naming.
class Recognition {
public:
    explicit Recognition(const Engine& engine, std::uint64_t limit = kDefaultIdentifyLimit)
        : search_(engine, limit), firstTitle_(titleInLibrary(search_.furthest())) {}

    /// Works for about this long. Returns the answer once there is one.
    std::optional<Recognised> advance(double seconds);
    const Identification& search() const { return search_; }

private:
    Identification search_;
    std::string firstTitle_;
    std::optional<Naming> naming_;
};

}  // namespace chromalife
