#pragma once

#include "app/session.hpp"
#include "export/film.hpp"
#include "sound/track.hpp"

namespace chromalife::exporting {

struct ShowPlan {
    app::Launch launch;  ///< It has a show, with cues.
    app::Preferences preferences;
    Collection collection;
    std::shared_ptr<const sound::Track> track;  ///< Null for silence.
    double zoom = 1;                            ///< The frames have so many pixels, each way, to one of the show's.
};

/// A show, as a session with no window plays it. By itself it is one round long. In a loop, its end dissolves into its
/// first frame.
class ShowFilm final : public Film {
public:
    static FilmFactory factory(ShowPlan plan, const EngineFactory& engines);
    /// `engines` has a device. Throws InputError for a mistake in the show.
    ShowFilm(const Take& take, ShowPlan plan, const EngineFactory& engines);

    std::optional<Frame> next(double seconds) override;
    int frames() const override { return frames_; }
    std::vector<std::string> warnings() const override { return warnings_; }

private:
    void takeNotices();

    Collection collection_;
    std::shared_ptr<const sound::Track> track_;
    int frames_;
    app::Session session_;
    render::Screen screen_;
    gl::Texture target_;
    gl::Framebuffer framebuffer_;
    int drawn_ = 0;
    std::vector<std::string> warnings_;
};

}  // namespace chromalife::exporting
