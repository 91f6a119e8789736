#include "ui/panels/name_row.hpp"

#include "core/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {

bool NameRow::isSaved(const Host& host, std::string_view name) const {
    return kind_ == CatalogueRequest::Kind::Look ? host.collection().looks.findSaved(name) != nullptr
                                                 : host.collection().palettes.findSaved(name) != nullptr;
}

void NameRow::draw(Host& host) {
    const bool looks = kind_ == CatalogueRequest::Kind::Look;
    const render::Picture& picture = host.session().picture();
    const std::string& chosen = looks ? picture.look.name : picture.palette.name;
    const bool own = isSaved(host, chosen);
    if (std::exchange(chosen_, chosen) != chosen) typed_ = own ? chosen : "";

    ImGui::PushID(looks ? "look name" : "palette name");
    const float saveWidth = px(68);
    ImGui::SetNextItemWidth(shareOfLine(1) - saveWidth - px(kRowHeight + 2 * kGap));
    bool saves = ImGui::InputTextWithHint("##name", looks ? "Name this look" : "Name this palette", &typed_,
                                          ImGuiInputTextFlags_EnterReturnsTrue);
    ringIfActive();
    tooltip({looks ? "Also its name after --look" : "Also its name after --palette"});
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
