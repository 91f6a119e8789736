// A link may stand after the '#' of the address at which the web page is hosted. It is read the same way there.
#pragma once

#include <string>
#include <string_view>

namespace chromalife::formats {

/// What the user gave as that address, without any '#'. Throws InputError unless it is one.
std::string pageAddress(std::string_view typed);
/// The link as it is, if `page` is empty.
std::string linkOnPage(std::string_view link, std::string_view page);

}  // namespace chromalife::formats
