#pragma once

#include "ui/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

/// The rule: typed, picked from those with names, or edited count by count.
class RulePanel {
public:
    void draw(Host& host);

private:
    void drawStates(Host& host, Rule rule);

    Field rule_;
    Field states_;
};

}  // namespace chromalife::ui
