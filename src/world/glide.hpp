#pragma once

#include "world/parameters/parameters.hpp"

namespace chromalife {

/// Takes numbers from the values that they have to others, with a soft start and a soft end. A size or an interval
/// changes by equal factors, and the centre keeps step with a zoom, so that what is aimed at stays in view.
class Glide {
public:
    /// Whether a parameter has values between any two of its own, and shows them in a world that is under way.
    static bool suits(const Parameter& row);

    /// For a world that is seen through `start`. It turns the shorter way round.
    static Glide between(const render::Camera& start, const render::Camera& end);

    /// Throws InputError for a parameter that cannot glide, or a value that is not in its domain.
    void add(std::string_view name, const Value& goal);
    const Values& goals() const { return goals_; }
    bool empty() const { return goals_.empty(); }
    bool movesCamera() const;

    /// `share` is how much of the time has gone by, from 0 to 1.
    Setup at(const Setup& start, double share) const;

    friend bool operator==(const Glide&, const Glide&) = default;

private:
    Values goals_;
};

}  // namespace chromalife
