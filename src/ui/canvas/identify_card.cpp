#include "ui/canvas/identify_card.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "ui/widgets/figures.hpp"
#include "ui/widgets/progress.hpp"
#include "ui/widgets/widgets.hpp"

namespace chromalife::ui {
namespace {

constexpr double kSearchSeconds = 0.008;

std::string detailOf(const Identity& identity, std::uint64_t generation) {
    std::string detail = fmt::format("From generation {}.", withCommas(generation));
    if (identity.kind != Identity::Kind::Spaceship) return detail;
    return fmt::format("{} In each period it moves by {}, {}.", detail, identity.travel.x, identity.travel.y);
}

}  // namespace

void IdentifyCard::start(const World& world, const std::optional<Rect>& selection) {
    if ((search_ || answer_) && selection == selection_) {
        close();
        return;
    }
    close();
    const Engine& engine = world.engine();
    search_.emplace(selection ? *partOnItsOwn(engine, *selection) : engine);
    selection_ = selection;
    asked_ = world.stamp();
}

bool IdentifyCard::close() {
    const bool showing = search_ || answer_;
    search_.reset();
    answer_.reset();
    return showing;
}

void IdentifyCard::work(Host& host) {
    const WorldStamp now = host.session().world().stamp();
    if (now.id != asked_.id || now.revision != asked_.revision) close();
    if (!search_) return;
    try {
        answer_ = search_->advance(kSearchSeconds);
        if (answer_) search_.reset();
    } catch (const Error& error) {
        close();
        host.tell(app::Notice::Kind::Error, fmt::format("cannot identify this world: {}", error.what()));
    }
}

void IdentifyCard::draw(const ImRect& area) {
    if (!search_ && !answer_) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(kPadding, 12));
    beginCard("identify", area.Min, {std::min(px(360), area.GetWidth()), 0});
    ImGui::PopStyleVar();
    ImGui::Dummy({shareOfLine(1) - px(22 + kGap), px(22)});
    drawText(lastItem(), selection_ ? "The selection, on its own" : "The whole world", colours::kMuted);
    ImGui::SameLine();
    const bool closes = iconButton(Icon::Close, {"Close", "I"}, Emphasis::Quiet, px(22));
    if (search_) {
        progressBar(static_cast<double>(search_->searched()) / static_cast<double>(search_->limit()));
        note(fmt::format("Identifying: {} generations searched", withCommas(search_->searched())));
    } else if (answer_) {
        paragraph(capitalised(describe(*answer_)), colours::kText, Font::Heading);
        note(detailOf(*answer_, asked_.generation));
    }
    ImGui::End();
    if (closes) close();
}

}  // namespace chromalife::ui
