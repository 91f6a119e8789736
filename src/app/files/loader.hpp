#pragma once

#include "app/document/colour_control.hpp"
#include "app/files/zip_offer.hpp"
#include "app/view/script_control.hpp"

namespace chromalife::app {

/// The last Open, if there is another way to do it.
struct Retry {
    enum class Offer {
        ImageOptions,  ///< It read an image.
        AnotherRule,   ///< Its rule was refused.
        Monochrome,    ///< There was no room for its colours.
    };
    command::Open request;
    Offer offer;
    std::string reason;  ///< For Monochrome: the text of the error.
};

/// Reads patterns, scenes and images in the background, and makes them the present world.
class Loader {
public:
    Loader(Document& document, Viewport& viewport, Autosave& autosave, const ColourControl& colours,
           platform::Background& background, NoticeQueue& notices, std::optional<Retry> retry,
           std::optional<ZipOffer> zip);

    Signal<const std::filesystem::path&> opened;  ///< The present world has just come from this file of the user's.

    /// Set while a pattern is being opened: the share done, or 0 while that is unknown.
    std::optional<double> progress() const;
    const std::optional<Retry>& retry() const { return retry_; }
    const std::optional<ZipOffer>& zip() const { return zip_; }
    const ScriptControl& script() const { return script_; }
    /// Shows a scene whose world has just become the present one.
    void present(const Composition& composition);

    void apply(const command::Open& command);
    void apply(command::CancelOpening);
    void apply(command::RestoreDrawing);

private:
    struct Reading;
    static Reading read(const command::Open& request, WorldDefaults defaults, const ColourChoices& pins,
                        const Rule& running);
    void adopt(const command::Open& request, const Reading& reading);

    Document& document_;
    Viewport& viewport_;
    Autosave& autosave_;
    const ColourControl& colours_;
    platform::Background& background_;
    NoticeQueue& notices_;
    std::uint64_t serial_ = 0;  ///< Of the latest Open; the results of earlier ones are dropped.
    bool reading_ = false;
    std::optional<Retry> retry_;
    std::optional<ZipOffer> zip_;
    ScriptControl script_;
};

}  // namespace chromalife::app
