#pragma once

#include <filesystem>
#include <functional>

#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The name of a file as it is typed, with what stands in the way of using it.
struct FileNameField {
    std::string text;
    std::string problem;
    std::optional<std::filesystem::path> replacing;  ///< A file that exists, while the user is being asked.
    bool takesFocus = true;                          ///< In the next pass.

    /// Drops the problem and the question, and takes the focus.
    void set(std::string name);
    void setEnding(std::string_view ending);
    /// The question about replacing, or else the problem.
    std::string remark() const;
    /// Given -1 for the Up key or 1 for Down, it returns the name to take the place of the text, if there is one.
    using Stepper = std::function<std::optional<std::string>(int step)>;
    /// Returns whether Enter was pressed.
    bool draw(const char* hint, const Tip& tip, Stepper stepper = {});
};

}  // namespace chromalife::ui
