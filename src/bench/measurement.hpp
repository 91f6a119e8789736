#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/scene.hpp"
#include "engines/engine_factory.hpp"
#include "render/picture.hpp"

namespace chromalife::bench {

inline constexpr std::uint64_t kGenerations = 1024;
inline constexpr double kSoupDensity = 0.5;

/// One line of the table.
struct Measurement {
    std::string name;
    Size size;
    Edges edges = Edges::Wrap;
    std::uint64_t generations = 0;
    double seconds = 0;  ///< For all those generations, by the wall clock, up to a fence.
    std::string kernel;
    /// What counts: cell updates, generations that were each drawn at `size` pixels, or the time for a whole command on
    /// a pattern that started at that size.
    enum class Unit { Updates, Frames, Command };
    Unit unit = Unit::Updates;
    /// Whether a second way of stepping gave the same checksums. Unset where none was asked.
    std::optional<bool> confirmed;

    /// How many times as fast as another measurement of the same run this is.
    struct Comparison {
        std::string baseline;
        double ratio;
    };
    std::optional<Comparison> comparison;

    double generationsPerSecond() const { return static_cast<double>(generations) / seconds; }
    double cellUpdatesPerSecond() const { return generationsPerSecond() * static_cast<double>(size.area()); }
    Measurement& against(const Measurement& baseline) {
        comparison =
            Comparison{baseline.name, unit == Unit::Command ? baseline.seconds / seconds
                                                            : cellUpdatesPerSecond() / baseline.cellUpdatesPerSecond()};
        return *this;
    }
};

/// Is given each measurement as it is made.
using Report = std::function<void(const Measurement&)>;

/// What measuring needs. `device` is null without OpenGL.
struct Rig {
    gl::Device* device;
    const EngineFactory& engines;
    std::string programPath;
    bool everyEngine = false;  ///< None was named, so those that a long run may move to are timed too.
};

/// A 50% soup under B3/S23.
Scene soupScene(Size size, Edges edges, const ColourSettings& colour = {});

double secondsFor(const std::function<void()>& work);

/// Times the first generations of a soup with the fastest kernel, and confirms the result with another.
Measurement measureSoup(const EngineFactory& engines, std::string name, const Scene& scene, std::uint64_t generations);

/// The same work, a thread a cell, for about half a second. The scene is a torus that fits a texture.
Measurement measureBaseline(const Rig& rig, std::string name, const Scene& scene);

/// A soup on the plane at a late generation, when most of it sleeps, against its own first generations.
Measurement measureSettled(const Rig& rig, const Measurement& atStart, std::uint64_t generation);

/// One generation and one picture, over and over, of a soup that would fill a flat one. Any depth is full from the
/// start.
Measurement measureFrames(const Rig& rig, std::string name, const render::Picture& picture);

}  // namespace chromalife::bench
