#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace chromalife::ui {

/// The few keys that a first start points out. Each goes once it has been used, and the rest after a while. It reads no
/// clock: it is told the time, in seconds.
class KeyHints {
public:
    static constexpr double kStaySeconds = 20;
    static constexpr double kFadeSeconds = 0.7;

    struct Hint {
        std::string_view keys;
        std::string_view words;
        std::string_view works;  ///< The name of the action or the parameter.
    };

    /// With `wanted` false there are none.
    explicit KeyHints(bool wanted);

    /// The while begins with the first call, since a slow machine may take long to show its first frame.
    void update(double now);
    void noteUse(std::string_view actionOrParameter);

    std::span<const Hint> left() const { return left_; }
    float opacity() const { return opacity_; }
    /// When they next need drawing; infinite once all have gone.
    double nextChange() const;

private:
    std::vector<Hint> left_;
    std::optional<double> fadesAt_;
    float opacity_ = 1;
};

}  // namespace chromalife::ui
