// From the command line to a session: the window's, or the one in which `render` plays a show.
#pragma once

#include "app/launch.hpp"
#include "cli/arguments.hpp"

namespace chromalife::cli {

/// By its name or its file. Throws InputError.
app::ShowFile requireShow(const std::string& nameOrPath);

/// Reads any pattern and any show. Throws InputError.
app::Launch launchFor(const Arguments& arguments);

}  // namespace chromalife::cli
