#pragma once

#include "ui/panels/rule_picker.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The rule: typed, picked from those with names, or edited count by count.
class RulePanel {
public:
    void draw(Host& host);

private:
    void drawStates(Host& host, Rule rule);

    RulePicker picker_;
    Field rule_;
    Field states_;
};

}  // namespace chromalife::ui
