#pragma once

namespace chromalife {

/// The largest number from 1 to `most` that passes, or 0. All below one that passes must pass too.
template <typename Test>
int largestPassing(int most, Test passes) {
    int least = 0;
    while (least < most) {
        const int middle = most - (most - least) / 2;
        if (passes(middle)) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return least;
}

}  // namespace chromalife
