#include "ui/window/window.hpp"

#include <fmt/core.h>

#include <utility>

#include "formats/encoding.hpp"
#include "formats/limits.hpp"
#include "platform/file_io.hpp"

namespace chromalife::ui {

void Window::nameFile(const std::filesystem::path& file) {
    if (std::exchange(namedFile_, file) == file) return;
    // A file's name need not be UTF-8, but a title must.
    const std::string name = formats::cleanText(platform::utf8(file.filename()), formats::kMaxNameBytes);
    setTitle(name.empty() ? title_ : fmt::format("{} - {}", name, title_));
}

}  // namespace chromalife::ui
