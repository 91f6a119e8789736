// Controls that go by the tables of parameters and actions, so that a panel need only say which goes where.
#pragma once

#include "ui/actions/actions.hpp"
#include "ui/host.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

Tip parameterTip(std::string_view name);
Tip actionTip(std::string_view name);

/// A toggle, a slider or a colour well, as suits the parameter. `tip` stands in for its own.
void parameterControl(Host& host, std::string_view name, float width = 0, std::optional<Tip> tip = std::nullopt);
/// `choices` are in the order of the parameter's own.
void parameterChoice(Host& host, std::string_view name, std::span<const Choice> choices);

/// The width that a pin leaves of the line.
float besidePin();
/// At the right end of the present line. `pin` names the parameter, and `what` is how its tooltip speaks of that.
void drawPin(Host& host, const char* pin, std::string_view what);
/// A section's heading with a pin.
void pinnedSection(Host& host, std::string_view title, const char* pin, std::string_view what);

void actionButton(Host& host, std::string_view name, const char* label, float width = 0);
void actionButton(Host& host, std::string_view name, Icon icon, Emphasis emphasis = Emphasis::Quiet, float side = 0);

}  // namespace chromalife::ui
