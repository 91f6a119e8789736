#include "ui/panels/name_row.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

struct Nameable {
    const char* noun;
    std::string (*present)(const Host& host);
    bool (*isSaved)(const Host& host, std::string_view name);
};

std::string presetOn(const Host& host) {
    const app::PresetControl& presets = host.session().presets();
    const Preset* preset = presets.on() ? presets.library().find(*presets.on()) : nullptr;
    return preset != nullptr ? preset->title : "";
}

bool isOwnPreset(const Host& host, std::string_view name) {
    const Preset* preset = host.session().presets().library().find(name);
    return preset != nullptr && !preset->file.empty();
}

/// In the order of CatalogueRequest::Kind.
constexpr auto kNameables = std::to_array<Nameable>(
    {{"look", [](const Host& host) { return host.session().picture().look.name; },
      [](const Host& host, std::string_view name) { return host.collection().looks.findSaved(name) != nullptr; }},
     {"palette", [](const Host& host) { return host.session().picture().palette.name; },
      [](const Host& host, std::string_view name) { return host.collection().palettes.findSaved(name) != nullptr; }},
     {"preset", presetOn, isOwnPreset}});

}  // namespace

void NameRow::draw(Host& host) {
    const auto& [noun, present, isSaved] = kNameables[static_cast<std::size_t>(kind_)];
    const std::string chosen = present(host);
    const bool own = isSaved(host, chosen);
    if (std::exchange(chosen_, chosen) != chosen) typed_ = own ? chosen : "";

    ImGui::PushID(fmt::format("{} name", noun).c_str());
    const float saveWidth = px(68);
    ImGui::SetNextItemWidth(shareOfLine(1) - saveWidth - px(kRowHeight + 2 * kGap));
    bool saves = ImGui::InputTextWithHint("##name", fmt::format("Name this {}", noun).c_str(), &typed_,
                                          ImGuiInputTextFlags_EnterReturnsTrue);
    ringIfActive();
    tooltip({fmt::format("Also its name after --{}", noun)});
    ImGui::SameLine();
    {
        const Enabled enabled(!trimmed(typed_).empty());
        saves |= isSaved(host, typed_) ? button("Replace", {"Save over the one of this name"}, saveWidth)
                                       : button("Save", {"Keep it as it is now, under this name"}, saveWidth);
    }
    if (saves && !trimmed(typed_).empty()) host.send(CatalogueRequest{kind_, typed_});
    ImGui::SameLine();
    if (const Enabled enabled(own);
        iconButton(Icon::Bin, {own ? "Delete the chosen one" : "Only your own can be deleted"}, Emphasis::Plain)) {
        host.send(CatalogueRequest{kind_, chosen, true});
    }
    ImGui::PopID();
}

}  // namespace chromalife::ui
