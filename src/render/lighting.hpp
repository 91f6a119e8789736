#pragma once

#include "render/coverage.hpp"
#include "render/exposure.hpp"
#include "render/haze.hpp"
#include "render/look.hpp"
#include "render/sample_texture.hpp"

namespace chromalife::render {

/// The samples of the present generation, and how they follow on from those before.
struct Sighting {
    const gl::Texture& samples;
    SampleGrid grid;
    const gl::Texture* earlierSamples;  ///< Null for a world that has no past.
    SampleGrid earlierGrid;
    Reprojection toEarlier;
    std::uint64_t generationsSince;
};

/// Remembers each sample's trail and age, and works out the light of the cells and of the haze between them.
///
///   samples -> remember.glsl, with light.glsl -> Haze
class Lighting {
public:
    struct Settings {
        Look look;
        float phase;
        bool hexagonal;
        int hazeSide;
        Size period;  ///< Of the Coverage.

        friend bool operator==(const Settings&, const Settings&) = default;
    };

    /// Only carries the memory on. Remembering the same samples again changes nothing.
    void remember(Passes& passes, const Sighting& sighting, const LoadedPalette& palette, const Look& look);
    void rememberAndLight(Passes& passes, const Sighting& sighting, const LoadedPalette& palette,
                          const Settings& wanted);
    /// Of the memory alone.
    Lighting copy(Passes& passes) const;

    /// These need an earlier rememberAndLight(). See shaders/draw/light.glsl.
    const gl::Texture& cells() const { return *cells_; }
    const Haze& haze() const { return haze_; }

private:
    gl::Program& begin(Passes& passes, const Sighting& sighting, const LoadedPalette& palette, const Look& look,
                       const gl::Variant& variant);

    std::optional<gl::Texture> memory_;  ///< See shaders/draw/memory.glsl.
    std::optional<gl::Texture> nextMemory_;
    std::optional<gl::Texture> cells_;
    std::optional<gl::Texture> sharpHaze_;
    Exposure exposure_;
    Haze haze_;
};

}  // namespace chromalife::render
