#pragma once

#include "gpu/storage/world_textures.hpp"

namespace chromalife::gpu {

/// What the laws ask of the place where a world lies.
struct StorageNeeds {
    int cellPlanes = 1;
    int colourPlanes = 0;
    int radius = 1;                       ///< Cells that life may travel in a generation.
    LiveStates live = LiveStates::First;  ///< Those that plane 0 holds.
};

StorageNeeds storageNeedsOf(const Laws& laws, Stage stage);

/// Where the cells of a world lie in textures, and how shaders find them. It knows nothing of how they are stepped.
class Storage {
public:
    virtual ~Storage() = default;

    JobRunner& jobs() const { return *jobs_; }
    const gl::Capabilities& capabilities() const { return jobs_->device().capabilities(); }
    WorldTextures& textures() { return textures_; }
    const WorldTextures& textures() const { return textures_; }
    const StorageNeeds& needs() const { return needs_; }
    /// Differs after an edit, and after the cells have moved to other textures.
    std::uint64_t revision() const { return revision_; }
    /// Dead or alive.
    virtual std::uint64_t cellsHeld() const = 0;

    enum class Order { Any, Reading };
    /// The blocks that touch `area`.
    virtual Selection select(const Rect& area, Order order) const = 0;

    /// Takes on other needs, if that can be done in place. If not, it returns false and changes nothing.
    virtual bool adapt(const StorageNeeds& needs);
    /// Gives an empty storage a place for `area`, where a soup is about to be sown.
    virtual void makeRoomForSoup(const Rect& area) = 0;
    /// Fills an empty storage.
    virtual void load(const CellMap& cells) = 0;
    /// Lays cells over the world. They have colours if it has. If this throws, nothing has changed.
    void put(const CellMap& cells);
    void erase(const CellMap& cells);
    /// The cells, with their colours if any are stored.
    CellMap readStored(const Rect& area) const;

protected:
    Storage(std::shared_ptr<JobRunner> jobs, const StorageNeeds& needs, const TextureLayout& layout);
    Storage(Storage&&) = default;
    Storage& operator=(Storage&&) = default;

    /// The part of Selection::variant, and of Selection::bind, that all storages share.
    gl::Variant textureVariant(bool alwaysPaged) const;
    void bindTextures(gl::Program& program) const;
    void revise();

    /// Makes sure that the cells have a place. If it throws, nothing has changed.
    virtual void makeRoom(const CellMap& cells) = 0;
    /// The blocks that store() must be given to change those of the cells that have a place, in reading order.
    virtual std::vector<Rect> blocksHolding(const CellMap& cells) const = 0;
    /// Gives those blocks these cells and no others.
    virtual void store(const std::vector<Rect>& blocks, const CellMap& cells) = 0;

    std::shared_ptr<JobRunner> jobs_;
    StorageNeeds needs_;
    WorldTextures textures_;

private:
    /// Replaces the blocks that hold `cells` with what `change` makes of their content.
    void edit(const CellMap& cells, const std::function<void(CellMap&)>& change);

    std::uint64_t revision_ = 0;
};

/// Throws MachineError, saying that a world needs so much room in `layout`, and then `advice`. If it would fit without
/// its colours, that is said too, and the error is a NoRoomForColour.
[[noreturn]] void refuseWorld(std::string_view world, const TextureLayout& layout, int colourPlanes,
                              const gl::Capabilities& device, std::string_view advice);

}  // namespace chromalife::gpu
