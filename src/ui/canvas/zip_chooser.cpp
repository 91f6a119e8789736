#include "ui/canvas/zip_chooser.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "platform/file_io.hpp"
#include "ui/widgets/dropdown.hpp"

namespace chromalife::ui {
namespace {

/// Without the folders that they all lie in, which would push the names out of sight.
std::vector<std::string> shortEntryNames(std::vector<std::string> names) {
    std::string_view shared = names.front();
    for (const std::string& name : names)
        shared = shared.substr(0, std::ranges::mismatch(shared, name).in1 - shared.begin());
    const std::size_t folders = shared.rfind('/') + 1;
    for (std::string& name : names) name.erase(0, folders);
    return names;
}

}  // namespace

std::string titleOf(const app::ZipOffer& offer) {
    const auto* path = std::get_if<std::filesystem::path>(&offer.request.from);
    return fmt::format("{} patterns in {}", withCommas(offer.choice.names.size()),
                       path != nullptr ? platform::utf8(path->filename()) : "the zip");
}

void drawZipChooser(Host& host, const app::ZipOffer& offer) {
    const std::vector<std::string>& names = offer.choice.names;
    const std::vector<std::string> labels = shortEntryNames(names);
    const std::size_t count = names.size();
    // It is `count` if the command line chose a file that is not among them, such as a picture.
    const auto chosen = static_cast<std::size_t>(std::ranges::find(names, offer.choice.chosen) - names.begin());

    std::optional<std::size_t> picked =
        dropdown("Pattern in the zip", chosen < count ? labels[chosen] : offer.choice.chosen, labels,
                 {"Open another of them"}, shareOfLine(1) - 2 * px(kRowHeight + kGap));
    ImGui::SameLine();
    if (iconButton(Icon::Previous, {"The previous pattern"}, Emphasis::Plain)) picked = (chosen + count - 1) % count;
    ImGui::SameLine();
    if (iconButton(Icon::Next, {"The next pattern"}, Emphasis::Plain)) picked = chosen + 1 < count ? chosen + 1 : 0;
    if (!picked) return;
    app::command::Open request = offer.request;
    request.entry = names[*picked];
    host.send(std::move(request));
}

}  // namespace chromalife::ui
