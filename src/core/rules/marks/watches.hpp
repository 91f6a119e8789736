// The kinds of marks as tables, a row for each state, in the form that foldTree needs.
#pragma once

#include "core/rules/marks/fold.hpp"

namespace chromalife::marks {

/// It serves History too, since Super's first seven states lead to no others.
Watch watchInSuper(int state);
Watch watchInInvestigator(int state);

}  // namespace chromalife::marks
