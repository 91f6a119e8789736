// One function, and one file, for each command. They throw InputError and MachineError, which main() reports.
#pragma once

#include "cli/arguments.hpp"

namespace chromalife::cli {

enum class Exit { Done = 0, Difference = 1, BadInput = 2, MachineCannot = 3, Interrupted = 130 };

Exit run(const Arguments& arguments);
Exit verify(const Arguments& arguments);
Exit render(const Arguments& arguments);
Exit bench(const Arguments& arguments);
Exit list(const Arguments& arguments);
std::vector<std::string> listTopics();
Exit info(const Arguments& arguments);

}  // namespace chromalife::cli
