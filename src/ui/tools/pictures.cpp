#include "ui/tools/pictures.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formats/file_url.hpp"
#include "formats/images/fill.hpp"
#include "formats/images/image_cells.hpp"
#include "platform/file_io.hpp"
#include "platform/paths.hpp"

namespace chromalife::ui {

std::optional<std::filesystem::path> fileNamedIn(std::string_view text) {
    constexpr std::size_t kLongestName = 4096;
    text = trimmed(text);
    const std::string line(text.substr(0, text.find_first_of("\r\n")));
    if (line.size() > kLongestName) return std::nullopt;
    const std::string name = formats::withoutFileUrl(line);
    const bool isUrl = name != line;
    if (!isUrl && line != text) return std::nullopt;
    // Reading a pipe or a device might never end.
    std::error_code ignored;
    std::filesystem::path path = platform::pathFromUtf8(name);
    if (platform::isWholePath(path) && std::filesystem::is_regular_file(path, ignored)) return path;
    if (isUrl) throw InputError(inQuotes(name) + " is not a file");
    return std::nullopt;
}

Size roomInView(const render::Camera& camera, const Grid& grid) {
    const auto side = [&](int pixels, int cells) {
        return static_cast<int>(std::clamp<double>(pixels / camera.cellSize, 1, cells));
    };
    return {side(camera.viewport.width, grid.rect().width), side(camera.viewport.height, grid.rect().height)};
}

Pickup pictureToHold(std::string_view bytes, std::string title, Size room) {
    constexpr double kShareOfRoom = 0.55;
    /// The ground of a dark screenshot is seldom quite black.
    constexpr double kThresholdOnDark = 0.75;
    const auto picture =
        std::make_shared<const formats::Image>(formats::shrunkTo(formats::decodeCleanly(bytes), Pickup::kLongestSide));
    const auto [width, height] = picture->size;
    const double fitting = std::min({kShareOfRoom * room.width / width, kShareOfRoom * room.height / height,
                                     1.0 * Pickup::kLongestSide / std::max(width, height)});
    // Whole multiples keep the pixels of a small picture even.
    formats::ImageOptions options{.invert = formats::hasDarkBorder(*picture),
                                  .scale = fitting > 1 ? std::floor(fitting) : fitting,
                                  .fill = formats::kUsualFill};
    if (options.invert) options.threshold = kThresholdOnDark;
    return {.title = std::move(title), .picture = picture, .image = options};
}

}  // namespace chromalife::ui
