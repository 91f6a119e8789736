#pragma once

#include "ui/panels/rule_picker.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The rule: typed, picked from those with names, or edited count by count.
class RulePanel {
public:
    void draw(Host& host);

private:
    struct Explanation {
        /// The text, whether it is being typed, and the world's rule and grid.
        using Subject = std::tuple<std::string, bool, Rule, Grid>;

        Subject subject;
        std::string meaning;
        std::optional<std::string> fault;
    };

    /// What the text means, or what is wrong with it. It takes three lines at least, so that little jumps meanwhile.
    void explain(const World& world);
    void drawStates(Host& host, Rule rule);

    RulePicker picker_;
    Field rule_;
    Field states_;
    std::string file_;  ///< What was entered last, if that was a .rule file.
    std::optional<Explanation> explanation_;
};

}  // namespace chromalife::ui
