#pragma once

#include "core/rules/named_rules.hpp"
#include "ui/host.hpp"

namespace chromalife::ui {

/// A button that names the present rule, and opens a list of the named ones that can be searched.
class RulePicker {
public:
    /// Takes the rest of the line.
    void draw(Host& host);

private:
    /// Returns the rule that was picked, if any.
    const NamedRule* drawList(const NamedRule* present);

    std::string query_;
    std::vector<const NamedRule*> matches_;
};

}  // namespace chromalife::ui
