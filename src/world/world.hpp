#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/scene.hpp"
#include "engines/engine_factory.hpp"
#include "render/renderer.hpp"

namespace chromalife {

/// Another grid for a world's cells, and the rule that they are to live under there.
struct Regridding {
    Grid grid;
    Rule rule;
    Point shift;
};

/// So many generations take any engine that steps them one by one a good many seconds, however small the world.
inline constexpr std::uint64_t kSurelyLongRun = 1U << 20U;

/// An engine, with what is known about how its cells came to be.
class World {
public:
    /// A scene that holds a soup starts at generation 0; the caller steps it on by generationsToReplay().
    /// `generationsAhead`, where the caller knows it, may spare a long run its start on the wrong engine.
    World(const EngineFactory& engines, const Scene& scene, std::uint64_t generationsAhead = 0);

    World clone() const;
    /// As Engine::withoutMarks(). It is what commands report of a world with marks.
    World withoutMarks() const;
    /// An empty world at generation 0, with this one's grid and laws.
    World cleared(const EngineFactory& engines) const;
    /// This world's cells on another grid. `dropped` is set to the number that did not fit.
    World regridded(const EngineFactory& engines, const Regridding& to, Population& dropped) const;

    /// To an engine that runs it. Nothing else changes, and if this throws, nothing at all.
    void moveTo(const EngineType& type);
    /// Whether its engine is ours to choose, so that a long run may move it.
    bool automatic() const { return automatic_; }
    void setAutomatic(bool automatic) { automatic_ = automatic; }
    const EngineType& usualEngineType() const { return chromalife::usualEngineType(device_); }

    const Engine& engine() const { return *engine_; }
    Engine& engine() { return *engine_; }
    const EngineType& engineType() const { return *engineType_; }
    const Grid& grid() const { return engine_->grid(); }
    const Laws& laws() const { return engine_->laws(); }
    std::uint64_t generation() const { return engine_->generation(); }
    /// Empty for a soup.
    const std::string& name() const { return name_; }
    const Notes& notes() const { return notes_; }
    /// The same for a clone, and different for any other world.
    std::uint64_t id() const { return id_; }
    /// Differs after any change but a step.
    std::uint64_t revision() const { return revision_; }
    WorldStamp stamp() const { return {id_, generation(), revision_}; }
    /// Whether the user imported it or drew in it, so that it must not be thrown away.
    bool usersOwn() const { return usersOwn_; }
    bool startedAsSoup() const { return origin_.has_value(); }
    /// The soup that it started as, whatever has happened since. On a finite grid it has the grid's present size.
    std::optional<Soup> origin() const;
    /// Uniform for a world that did not start as a soup, too.
    SoupShape shape() const { return origin_ ? origin_->shape : SoupShape::Uniform; }
    /// How far a soup from a scene still is from the scene's generation.
    std::uint64_t generationsToReplay() const { return replayTo_ - std::min(replayTo_, generation()); }
    /// Set for as long as this soup, the laws and the generation say all that there is to say.
    const std::optional<Soup>& recipe() const { return recipe_; }

    /// Null unless the mode is one of the user's own.
    const CustomMode* customMode() const { return laws().colour.mode.custom(); }
    /// As typed after --mode.
    std::string_view modeName() const { return infoOf(laws().colour.mode).name; }

    void abandonReplay() { replayTo_ = 0; }
    /// Marks a soup that came from a link as the user's own.
    void claim() { usersOwn_ = true; }
    /// Marks cells that the program laid out as not the user's own.
    void disown() { usersOwn_ = false; }
    /// This and setColour() move it to the usual engine if its own cannot follow.
    void setRule(Rule rule);
    /// Repaints if the change of mode calls for it. Throws InputError for a shader that does not compile.
    void setColour(ColourSettings settings);
    /// Gives the live cells new colours, as a first generation gets them.
    void repaint();
    /// The cells lie within the grid.
    void put(const CellMap& cells);
    void erase(const CellMap& cells);

    /// With the cells, and their colours if `detail` asks for them. Throws InputError if there are too many.
    Scene scene(Detail detail) const;
    /// With all that it takes to go on as this world does, and with a tree in place of the cells if it has a large one.
    Scene storedScene() const;
    /// The shortest scene that goes on exactly as this world does: its recipe, if it has one that can be replayed.
    Scene briefScene() const;

    render::Subject subject() const;

private:
    World(const World& original, const EngineType& type, std::unique_ptr<Engine> engine);

    /// All but the cells.
    Scene outline() const;
    /// Gives a new engine of that type this world's cells, and returns how many did not fit its grid.
    Population copyCellsTo(Engine& target, const EngineType& type, Point shift) const;
    void moveTo(const EngineType& type, const Laws& laws);
    void noteEdit();
    void paintAfresh();
    void changeLaws(const Laws& laws, bool repaints);

    gl::Device* device_;
    bool automatic_;
    const EngineType* engineType_;
    std::unique_ptr<Engine> engine_;
    std::string name_;
    Notes notes_;
    std::optional<Soup> recipe_;
    std::uint64_t replayTo_;
    std::optional<Soup> origin_;
    bool usersOwn_;
    std::uint64_t id_;
    std::uint64_t revision_;
};

}  // namespace chromalife
