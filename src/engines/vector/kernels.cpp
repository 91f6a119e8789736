// Highway includes this file in itself once for each instruction set, with another HWY_NAMESPACE each time. That is
// why the -inl headers have no guards.
#include "vector/kernels.hpp"

#include <array>
#include <bit>
#include <utility>

#include "core/colour.hpp"

// The other targets would add nothing, or have vectors of no fixed size, which cannot be members of a struct.
#define HWY_DISABLED_TARGETS (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_WASM | HWY_EMU128 | HWY_SCALAR))
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "vector/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
// clang-format off
#include "vector/lanes-inl.hpp"
#include "vector/life-inl.hpp"
#include "vector/modes-inl.hpp"
#include "vector/colour-inl.hpp"
// clang-format on

namespace chromalife::simd::HWY_NAMESPACE {
constexpr Kernels kKernels{HWY_TARGET, live, colour, sow};
}
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::simd {

static_assert(std::endian::native == std::endian::little, "the kernels read words of cells at any byte");

std::string_view Kernels::name() const {
    return hwy::TargetName(target);
}

std::span<const Kernels* const> supportedKernels() {
    // Highway's own dispatch has one choice for the whole process, and each engine needs its own.
    static const std::vector<const Kernels*> supported = [] {
        std::vector<const Kernels*> all{HWY_CHOOSE_TARGET_LIST(kKernels), HWY_CHOOSE_FALLBACK(kKernels)};
        const std::int64_t targets = hwy::SupportedTargets() | HWY_STATIC_TARGET;
        std::erase_if(all,
                      [&](const Kernels* kernels) { return kernels == nullptr || (kernels->target & targets) == 0; });
        return all;
    }();
    return supported;
}

}  // namespace chromalife::simd
#endif
