#include "hashlife/cell_list.hpp"

#include <span>

#include "core/hash.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "hashlife/cell_list.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chromalife::hashlife::HWY_NAMESPACE {

/// Plain loops, which the compiler vectorises for each instruction set.
void addTerms(std::span<const std::uint32_t> cells, const std::uint32_t* colours, Point corner, Sums& sums) {
    for (std::size_t half = 0; half < 2; ++half) {
        const HashKey key = kChecksumKeys[half];
        std::uint32_t ofCells = 0;
        std::uint32_t ofColours = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::uint32_t cell = cells[index];
            const Point offset{static_cast<int>(cell & 0xffU), static_cast<int>(cell >> 8U & 0xffU)};
            const std::uint32_t term = checksumTerm(key, corner + offset, cell >> 16U);
            ofCells += term;
            ofColours += mixBits(term ^ colours[index]);
        }
        sums[half] += ofCells;
        sums[2 + half] += ofColours;
    }
}

}  // namespace chromalife::hashlife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chromalife::hashlife {

HWY_EXPORT(addTerms);

void CellList::addTo(Sums& sums, Point corner) const {
    HWY_DYNAMIC_DISPATCH(addTerms)(cells_, colours_.data(), corner, sums);
}

}  // namespace chromalife::hashlife
#endif
