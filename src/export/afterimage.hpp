#pragma once

#include <cstdint>
#include <vector>

#include "formats/images/image.hpp"

namespace chromalife::exporting {

/// The renderer eases births and deaths, but trails, age and a survivor's colour change at once. In a slow clip that
/// is a pulse at each generation. This holds the leap, so that it can be spread over the generation.
class Afterimage {
public:
    /// A picture of one generation at its end, and then the same view of the next at its start, as RGBA bytes.
    void leapFrom(const std::vector<std::uint8_t>& before);
    void leapTo(const std::vector<std::uint8_t>& after);
    /// Takes back so much of the last leap, if there was one.
    void addTo(formats::Image& image, double share) const;

private:
    std::vector<std::int16_t> difference_;
};

}  // namespace chromalife::exporting
