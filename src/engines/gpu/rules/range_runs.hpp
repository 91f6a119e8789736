// Cuts a wide neighbourhood into the runs that shaders/rules/range_step.glsl counts.
//
// Along a row, each rise in weight is paired with the nearest fall, as brackets are, and the cells between the two are
// a run. So a solid row is one run, and a row that rises and falls evenly is runs within runs. A checkerboard is solid
// too, if a run takes every second cell.
//
// Software GL stops a thread's loops after 65,535 turns, and a run takes eight, or up to 24 if it is long. The
// limits on the radius in core/rules/range_shapes.cpp keep a whole neighbourhood within that.
#pragma once

#include <vector>

#include "core/rules/range_rule.hpp"

namespace chromalife::gpu {

struct RangeRuns {
    struct Run {
        int row;
        int first;
        int length;  ///< A multiple of the stride.
        int weight;
    };

    int stride = 1;
    /// The weight that the runs give to the cell itself. Its state is known, so they are free to give it any.
    int middle = 0;
    std::vector<Run> whole;
    /// What turns the neighbourhood of the cell above into this cell's. None if counting afresh is as quick.
    std::vector<Run> changes;
};

RangeRuns runsOf(const RangeRule& rule);

}  // namespace chromalife::gpu
