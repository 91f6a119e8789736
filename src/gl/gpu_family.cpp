#include "gl/gpu_family.hpp"

#include <array>
#include <string>

#include "core/text.hpp"

namespace chromalife::gl {
namespace {

/// Spilling costs a CPU little, so there the budget only bounds the time to compile.
constexpr GpuFamily kSoftware{.software = true, .mostRegisters = 320, .usualRegisters = 320};
constexpr GpuFamily kNvidia{.mostRegisters = 220, .usualRegisters = 180, .wholeWarps = true};
constexpr GpuFamily kAmd{.mostRegisters = 220, .usualRegisters = 140};
/// Intel's and Apple's have 128, of which the driver keeps some.
constexpr GpuFamily kOthers{.mostRegisters = 112, .usualRegisters = 112};

struct Clue {
    std::string_view word;
    GpuFamily family;
};

/// The first that matches counts: a software renderer may be named beside its maker.
constexpr auto kClues = std::to_array<Clue>({
    {"llvmpipe", kSoftware},
    {"softpipe", kSoftware},
    {"swiftshader", kSoftware},
    {"software", kSoftware},
    {"basic render", kSoftware},
    {"nvidia", kNvidia},
    {"nvk", kNvidia},
    {"radeon", kAmd},
    {"amd", kAmd},
    {"ati technologies", kAmd},
});

}  // namespace

GpuFamily familyOf(std::string_view vendor, std::string_view renderer) {
    const std::string names = lowerCase(vendor) + " " + lowerCase(renderer);
    for (const Clue& clue : kClues) {
        if (names.find(clue.word) != std::string::npos) return clue.family;
    }
    return kOthers;
}

}  // namespace chromalife::gl
