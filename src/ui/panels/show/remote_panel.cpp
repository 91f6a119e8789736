#include "ui/panels/show/remote_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "ui/control/midi_orders.hpp"
#include "ui/control/remote_control.hpp"
#include "ui/widgets/dropdown.hpp"

namespace chromalife::ui {
namespace {

void askRemote(Host& host, RemoteRequest::Kind kind, std::string text = {}) {
    host.send(RemoteRequest{kind, std::move(text)});
}

/// One line that changes with each message, and so must not move what is below it.
void drawHeard(std::string_view text, ImU32 colour) {
    const WithFont font(Font::Small);
    ImGui::Dummy({shareOfLine(1), ImGui::GetFontSize()});
    drawText(lastItem(), text, colour);
}

void drawMidiPortMenu(Host& host) {
    const RemoteControl::Status& status = host.remote().status();
    if (dropdownButton("controller", status.midiPort.value_or("No controller"), {"The MIDI port to listen to"}))
        askRemote(host, RemoteRequest::Kind::FindMidiPorts);
    if (!beginDropdown("controller")) return;
    int index = 0;
    bool picked = dropdownRow(index, "No controller", "", !status.midiPort);
    if (picked) askRemote(host, RemoteRequest::Kind::CloseMidi);
    for (const std::string& port : status.midiPorts) {
        if (!dropdownRow(++index, port, "", port == status.midiPort)) continue;
        askRemote(host, RemoteRequest::Kind::OpenMidi, port);
        picked = true;
    }
    if (status.midiPorts.empty()) dropdownNote("None was found. Plug one in, and open this list again.");
    endDropdown(picked);
}

void drawMidiState(const RemoteControl::Status& status) {
    if (!status.midiPort) {
        note("Choose a controller to bind its knobs and pads.");
    } else if (!status.midiPlugged) {
        drawHeard("Unplugged. It will work again when it is back.", colours::kWarning);
    } else if (const auto& heard = status.midiHeard) {
        drawHeard(fmt::format("{} at {:.0f}%", labelOf(heard->control), 100 * heard->position), colours::kAccent);
    } else {
        drawHeard("Nothing heard yet.", colours::kMuted);
    }
}

/// Those with the text in their names come before those that have it only in their help.
std::vector<const RemoteTarget*> bindableMatching(const std::vector<RemoteTarget>& targets, std::string_view query) {
    const std::string key = nameKey(query);
    const auto rank = [&](const RemoteTarget* target) {
        const std::string name = nameKey(target->name);
        return name == key ? 0 : name.find(key) != std::string::npos ? 1 : 2;
    };
    std::vector<const RemoteTarget*> matches;
    for (const RemoteTarget& target : targets) {
        if (suitsKnob(target) && (rank(&target) < 2 || nameKey(target.help).find(key) != std::string::npos))
            matches.push_back(&target);
    }
    std::ranges::stable_sort(matches, {}, rank);
    return matches;
}

void drawBinding(Host& host, const remote::MidiControl& control, const std::string& target) {
    const std::optional<remote::MidiEvent>& heard = host.remote().status().midiHeard;
    const bool latest = heard && heard->control == control;
    ImGui::Dummy({shareOfLine(1) - px(kRowHeight + kGap), px(kRowHeight)});
    ImGui::GetWindowDrawList()->AddRectFilled(lastItem().Min, lastItem().Max, themed(colours::kWell),
                                              px(kControlRounding));
    drawLabelled({lastItem().Min + px(9, 0), lastItem().Max - px(9, 0)}, target, colours::kText, labelOf(control),
                 latest ? colours::kAccent : colours::kMuted);
    ImGui::SameLine();
    ImGui::PushID(keyOf(control).c_str());
    if (iconButton(Icon::Bin, {"Forget this binding"})) askRemote(host, RemoteRequest::Kind::Unbind, keyOf(control));
    ImGui::PopID();
}

}  // namespace

void RemotePanel::drawOsc(Host& host) {
    const RemoteControl::Status& status = host.remote().status();
    if (status.oscEndpoint) endpoint_ = *status.oscEndpoint;
    bool on = status.oscEndpoint.has_value();
    const bool switched = toggle("Listen", on, {"Take /chromalife/NAME value and /chromalife/ACTION"}, px(112));
    ImGui::SameLine();
    const std::optional<std::string> typed = endpointField_.draw(
        "port", endpoint_, {"A UDP port, for this machine alone. Write 0.0.0.0:9000 to let other machines in"});
    if (endpoint_.find(':') == std::string::npos && !endpointField_.editing()) drawUnit("port");
    if (typed) endpoint_ = *typed;
    if (switched || (typed && on))
        askRemote(host, on ? RemoteRequest::Kind::OpenOsc : RemoteRequest::Kind::CloseOsc, endpoint_);

    if (!status.oscEndpoint) return note("Lets another program set any parameter, as with /chromalife/glow 0.8.");
    if (status.oscHeard.empty()) {
        drawHeard("Nothing heard yet. Try /chromalife/glow 0.8", colours::kMuted);
    } else {
        drawHeard(status.oscHeard, colours::kAccent);
    }
    if (status.oscIsPublic) note("Anybody on the network can reach this port.", colours::kWarning);
}

void RemotePanel::drawTargetPicker(Host& host) {
    if (dropdownButton("target", "From a list", {"Search the parameters and actions for one to bind"})) query_.clear();
    if (!beginDropdown("target", px(380, 380))) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const SearchEvents search = searchField("Parameter or action", query_, 0);
    const std::vector<const RemoteTarget*> matches = bindableMatching(host.remote().targets(), query_);
    const RemoteTarget* picked = search.entered && !query_.empty() && !matches.empty() ? matches.front() : nullptr;

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    compat::beginRegion("list", {0, 0});
    if (search.changed) ImGui::SetScrollY(0);
    int index = 0;
    for (const RemoteTarget* target : matches) {
        if (dropdownRow(index++, target->name, target->help, false)) picked = target;
    }
    if (matches.empty()) dropdownNote("Nothing that a knob can work matches that.");
    ImGui::PopStyleVar();
    ImGui::EndChild();

    if (picked != nullptr) askRemote(host, RemoteRequest::Kind::Learn, picked->name);
    endDropdown(picked != nullptr);
}

void RemotePanel::drawLearning(Host& host) {
    const RemoteControl::Status& status = host.remote().status();
    const Enabled enabled(status.midiPort.has_value());
    if (!status.learning) {
        if (button("Learn", {"Then touch any control or key, and move the knob that is to work it"}, px(112),
                   Emphasis::Primary))
            askRemote(host, RemoteRequest::Kind::Learn);
    } else if (button("Cancel", {"Bind nothing", "Esc"}, px(112), Emphasis::Chosen)) {
        askRemote(host, RemoteRequest::Kind::StopLearning);
    }
    ImGui::SameLine();
    drawTargetPicker(host);
    if (!status.learning) return;
    paragraph(status.learning->empty() ? "Touch a control on any tab, or press its key."
                                       : fmt::format("Now move a knob or press a pad, for {}.", *status.learning),
              colours::kAccentBright);
}

void RemotePanel::draw(Host& host) {
    const RemoteControl& control = host.remote();
    section("OSC");
    drawOsc(host);
    section("MIDI");
    drawMidiPortMenu(host);
    drawMidiState(control.status());
    section("Bindings");
    drawLearning(host);
    for (const auto& [bound, target] : control.bindings()) drawBinding(host, bound, target);
    if (control.status().complaint.empty()) return;
    section("Last refused");
    note(control.status().complaint, colours::kWarning);
}

}  // namespace chromalife::ui
