// Results go to standard output; all else goes to standard error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "platform/console.hpp"
#include "world/making/opening.hpp"

namespace chromalife::cli {

using platform::print;
using platform::report;

void printLine(std::string_view text);
/// Pads each column but the last to its widest cell. Columns from `firstNumeric` on are aligned to the right.
void printColumns(const std::vector<std::vector<std::string>>& rows, std::size_t firstNumeric = SIZE_MAX);

void warnAll(const std::vector<std::string>& warnings);

/// Appears on a terminal once the work has taken a second, and is wiped at the end.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void relabel(std::string_view label) { label_ = label; }
    void update(std::uint64_t done, std::uint64_t total, std::string_view remark = {});
    /// For a run of generations. It adds an estimate of the time.
    Progress callback();

private:
    std::string label_;
    double start_;
    double lastDrawn_ = 0;
    std::size_t width_ = 0;  ///< Of what is on the line.
};

}  // namespace chromalife::cli
