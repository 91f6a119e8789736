#include "gpu/baseline.hpp"

#include "gpu/colour_shaders.hpp"

namespace chromalife::gpu {
namespace {

gl::Texture cellTexture(Size size, const Laws& laws) {
    return gl::Texture::flat(laws.colour.storesColour() ? gl::kR32ui : gl::kR8ui, size);
}

template <typename Texel>
void upload(gl::Texture& texture, const CellMap& cells) {
    const Rect area = Rect::centred(texture.size());
    std::vector<Texel> texels(static_cast<std::size_t>(area.size().area()));
    cells.forEachCell([&](Point cell, Colour colour) {
        const Point at = cell - area.corner();
        texels[static_cast<std::size_t>(at.y) * area.width + at.x] = sizeof(Texel) == 1 ? 1 : colour.packed();
    });
    texture.upload({0, 0, area.width, area.height}, 0, texels.data());
}

std::optional<Counts> countsOf(const Rule& rule) {
    const auto* block = std::get_if<BlockRule>(&rule.family);
    const bool plain =
        block != nullptr && block->neighbourhood == Neighbourhood::Moore && !block->table[0] && rule.states == 2;
    return plain ? block->counts() : std::nullopt;
}

}  // namespace

bool Baseline::runs(const Rule& rule) {
    return countsOf(rule).has_value();
}

Baseline::Baseline(gl::Device& device, Size size, const Laws& laws, const CellMap& start)
    : device_(device), laws_(laws), cells_{cellTexture(size, laws), cellTexture(size, laws)} {
    if (laws.colour.storesColour()) {
        upload<std::uint32_t>(cells_[0], start);
    } else {
        upload<std::uint8_t>(cells_[0], start);
    }
}

void Baseline::step(std::uint64_t generations) {
    const bool coloured = laws_.colour.storesColour();
    const Counts counts = countsOf(laws_.rule).value();
    const gl::Variant rule{.numbers = {{"BIRTH", counts.birth}, {"SURVIVAL", counts.survival}, {"COLOURED", coloured}}};
    gl::Program& program = device_.use("life/baseline.comp",
                                       coloured ? rule.with(inheritanceVariant(laws_, *shadersFor(laws_.rule))) : rule);
    const Size size = cells_[0].size();
    program.set("uGridCorner", Rect::centred(size).corner());
    for (std::uint64_t done = 0; done < generations; ++done) {
        setInheritanceUniforms(program, laws_, ++generation_);
        program.set("uCells", cells_[0]);
        cells_[1].bindImage(0, GL_WRITE_ONLY);
        glDispatchCompute(static_cast<GLuint>(ceilDiv(size.width, 32)), static_cast<GLuint>(ceilDiv(size.height, 8)),
                          1);
        glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
        std::swap(cells_[0], cells_[1]);
    }
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

CellMap Baseline::read() const {
    const Rect area = Rect::centred(cells_[0].size());
    std::vector<std::uint32_t> texels(static_cast<std::size_t>(area.size().area()));
    glBindTexture(GL_TEXTURE_2D, cells_[0].id());
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RED_INTEGER, GL_UNSIGNED_INT, texels.data());

    CellMap cells;
    auto texel = texels.begin();
    for (int y = area.top; y < area.bottom(); ++y) {
        for (int x = area.left; x < area.right(); ++x, ++texel) {
            if (*texel != 0) cells.add({x, y}, Colour::unpack(*texel));
        }
    }
    if (!laws_.colour.storesColour()) cells.dropColours();
    return cells;
}

}  // namespace chromalife::gpu
