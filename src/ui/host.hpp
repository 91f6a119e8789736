#pragma once

#include <variant>

#include "app/session.hpp"
#include "ui/control/listener.hpp"
#include "ui/control/remote_request.hpp"
#include "ui/shell/output_state.hpp"
#include "ui/tools/tools.hpp"

namespace chromalife::ui {

struct Action;
class RemoteControl;
struct ShaderExample;

/// Asks to save the present look, palette or preset under a name, or to delete the one of that name.
struct CatalogueRequest {
    enum class Kind { Look, Palette, Preset };
    Kind kind;
    std::string name;
    bool deletes = false;
};

/// A Brush asks to switch to it, and a ShaderExample to make a copy for the user and switch to that.
using Request = std::variant<app::Command, const Action*, Brush, Pickup, CatalogueRequest, const ShaderExample*,
                             ListenRequest, RemoteRequest, MonitorRequest>;

struct FrameStats {
    double fps = 0;
    double stepSeconds = 0;
    double drawSeconds = 0;
    bool simplified = false;  ///< A cheaper copy of the look is being drawn.
};

/// All that a panel may know of the program, and all that it may ask of it.
class Host {
public:
    virtual ~Host() = default;

    virtual const app::Session& session() const = 0;
    virtual const Collection& collection() const = 0;
    virtual const Tools& tools() const = 0;
    virtual const Listener& listener() const = 0;
    virtual const RemoteControl& remote() const = 0;
    virtual OutputState output() const = 0;
    virtual bool canFillScreen() const { return true; }
    virtual FrameStats frameStats() const = 0;

    /// Carried out at once or, in a pass, after it, so that nothing changes under a panel while it is being laid out.
    /// A failure becomes a notice.
    virtual void send(Request request) = 0;
    /// The same for a controller. What it does is no preference, and does not interrupt a show.
    virtual void sendRemotely(Request request) = 0;
    virtual void tell(app::Notice::Kind kind, std::string text) = 0;
    /// As Session::exportText().
    virtual std::optional<std::string> exportText(formats::Format format) = 0;
    /// `what` names it in the notice.
    virtual void copyToClipboard(const std::string& text, std::string_view what) = 0;
};

}  // namespace chromalife::ui
