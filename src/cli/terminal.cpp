#include "cli/terminal.hpp"

#include <fmt/core.h>

#include "platform/streams.hpp"
#include "platform/system.hpp"
#include "world/time/pace.hpp"
#include "world/time/time_left.hpp"

namespace chromalife::cli {
namespace {

/// Past the console, which would spell out the carriage returns. Only our own words come this way.
void writeAside(const std::string& text) {
    platform::writeStandardError(text);
}

}  // namespace

void printLine(std::string_view text) {
    print(fmt::format("{}\n", text));
}

void printColumns(const std::vector<std::vector<std::string>>& rows, std::size_t firstNumeric) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string padding(widths[i] - row[i].size(), ' ');
            text += (i >= firstNumeric && i + 1 < widths.size() ? padding + row[i] : row[i] + padding) + "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    print(text);
}

void warnAll(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) report("warning", warning);
}

ProgressBar::ProgressBar(std::string label) : label_(std::move(label)), start_(secondsNow()) {}

ProgressBar::~ProgressBar() {
    if (width_ > 0) writeAside('\r' + std::string(width_, ' ') + '\r');
}

Progress ProgressBar::callback() {
    return [this, forecast = RunForecast()](std::uint64_t done, std::uint64_t total) mutable {
        forecast.note(done, secondsNow() - start_);
        const std::optional<double> left = forecast.secondsLeft(total);
        update(done, total, left ? timeLeftInWords(*left) : "");
    };
}

void ProgressBar::update(std::uint64_t done, std::uint64_t total, std::string_view remark) {
    const double now = secondsNow();
    if (now - start_ < 1 || now - lastDrawn_ < 0.1 || !platform::errorsGoToTerminal()) return;
    lastDrawn_ = now;
    constexpr int kLength = 30;
    const double share = static_cast<double>(done) / static_cast<double>(std::max<std::uint64_t>(total, 1));
    const std::string filled(static_cast<std::size_t>(share * kLength), '#');
    const std::string line = fmt::format("{} [{:<{}}] {:3.0f}%  {}", label_, filled, kLength, 100 * share, remark);
    width_ = std::max(width_, line.size());
    writeAside(fmt::format("\r{:<{}}", line, width_));
}

}  // namespace chromalife::cli
