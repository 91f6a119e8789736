#include "gpu/stepping/pass.hpp"

#include "gl/buffer.hpp"
#include "gl/texel_list.hpp"
#include "gpu/colour_shaders.hpp"
#include "gpu/jobs/fragment_jobs.hpp"

namespace chromalife::gpu {
namespace {

/// llvmpipe generates other code for a side that is a power of two.
gl::Texture standInFor(gl::TexelFormat format, const PageLayout& layout) {
    const auto side = [](int length) { return std::has_single_bit(static_cast<unsigned>(length)) ? 4 : 3; };
    return gl::Texture::array(format, {side(layout.page.width), side(layout.page.height)}, side(layout.layers()));
}

}  // namespace

std::shared_ptr<const gl::Texture> treeTextureOf(const RuleShaders& rule) {
    if (!rule.tree) return nullptr;
    constexpr int kBranchesAcross = 2048;
    std::vector<RuleTree::Branch> branches = rule.tree->branches;
    branches.resize(std::bit_ceil(std::max<std::size_t>(branches.size(), kBranchesAcross)));
    const Size size{kBranchesAcross, static_cast<int>(branches.size() / kBranchesAcross)};
    auto texture = std::make_shared<gl::Texture>(gl::Texture::flat(gl::kR32ui, size));
    texture->upload({0, 0, size.width, size.height}, 0, branches.data());
    return texture;
}

gl::ProgramCache::WarmUp warmUpFor(const Storage& storage) {
    return [layout = storage.textures().layout()](gl::Program& program) {
        const gl::Texture cells = standInFor(layout.cellFormat, layout.cells);
        const gl::Texture colours = standInFor(gl::kR32ui, layout.colours);
        const std::array<GLuint, 3> zeros{};
        const gl::Buffer nothing(gl::Buffer::Use::Upload, sizeof zeros, zeros.data());
        program.set("uCells", cells).set("uNextCells", cells).set("uColours", colours);
        const gl::Texture list = gl::Texture::flat(gl::kRgba32ui, {4, 4});
        const gl::Texture tree = gl::Texture::flat(gl::kR32ui, {4, 4});
        program.set("uDirectory", list).set("uSelected", list).set("uRangeTable", list).set("uTree", tree);
        cells.bindImage(kCellImageUnit, GL_READ_WRITE);
        colours.bindImage(kColourImageUnit, GL_READ_WRITE);
        // Of no work groups, which the driver finds out only after it has made all ready.
        glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, nothing.id());
        glDispatchComputeIndirect(0);
    };
}

Coverage coverageOf(Selection selection, const gl::Capabilities& device) {
    return {std::move(selection.variant), [bind = std::move(selection.bind), blocks = selection.blocks, &device](
                                              gl::Program& program, const Launch& launch) {
                bind(program);
                dispatchBlocks(device, program, 0, blocks, launch);
            }};
}

struct Pass::RangeTable {
    explicit RangeTable(std::span<const glm::ivec4> entries) : list(entries) {
        for (const glm::ivec4 entry : entries.first(std::min(entries.size(), kMostUniforms))) start.emplace_back(entry);
    }

    /// As in shaders/rules/range_step.glsl.
    static constexpr std::size_t kMostUniforms = 192;

    std::vector<glm::uvec4> start;
    gl::TexelList list;
};

void Pass::add(std::string_view file, gl::Variant variant, Role role, std::function<void(gl::Program&)> run) {
    if (const auto& range = setup_->rule->range; range && !rangeTable_) {
        rangeTable_ = std::make_shared<RangeTable>(range->table);
    }
    variant = variant.with(writingVariant(storage_->textures().cells()));
    if (role.colours) variant = variant.with(inheritanceVariant(setup_->laws, *setup_->rule));
    const bool computes = storage_->jobs().stage() == Stage::Compute;
    const auto programFor = [&](int parity) {
        const gl::Variant whole = role.decides ? setup_->rule->stepping[parity].with(variant) : variant;
        return storage_->jobs().device().programs().request(file, whole, computes ? warmUpFor(*storage_) : nullptr);
    };
    shaders_.push_back({{programFor(0), programFor(1)}, role, std::move(run)});
}

double Pass::lifeWeight(double cost, double blockCells) const {
    return blockCells / (128 * kBlockRows) * (generations_ * cost + 4) / 200;
}

Pass& Pass::addLife(std::string_view file, const gl::Variant& variant, Coverage coverage, Launch launch,
                    double blockCells) {
    launch.weight = lifeWeight(setup_->rule->cost, blockCells);
    add(file, coverage.variant.with(variant).with({.numbers = {{"GENERATIONS", generations_}}}), {true, false},
        [&textures = storage_->textures(), run = std::move(coverage.run), launch](gl::Program& program) {
            textures.nextCells().texture().bindImage(kCellImageUnit, GL_READ_WRITE);
            run(program, launch);
        });
    return *this;
}

Pass& Pass::addColour(Coverage coverage) {
    const bool fused = shaders_.empty();
    const bool queued = setup_->kernel.kind == Kernel::Kind::ColourQueued;
    const int threads = queued ? storage_->textures().layout().cellsPerTexel() / 32 * kBlockRows : kBlockRows;
    const Launch launch{threads, threads, static_cast<double>(setup_->laws.rule.radius())};
    add(queued ? "colour/queued.comp" : "colour/direct.comp",
        coverage.variant.with({.numbers = {{"FUSED", fused}, {"THREADS", threads}}}), {fused, true},
        [&textures = storage_->textures(), run = std::move(coverage.run), launch, fused](gl::Program& program) {
            if (fused) textures.nextCells().texture().bindImage(kCellImageUnit, GL_WRITE_ONLY);
            textures.nextColours().texture().bindImage(kColourImageUnit, GL_WRITE_ONLY);
            run(program, launch);
        });
    return *this;
}

Pass& Pass::addDrawn(const gl::Variant& variant, const std::function<void(gl::Program&)>& bind) {
    gl::Device& device = storage_->jobs().device();
    WorldTextures& textures = storage_->textures();
    add("jobs/rows.frag", variant, {true, false},
        [&device, &textures, bind, weight = lifeWeight(setup_->rule->jobCost, 128 * kBlockRows)](gl::Program& program) {
            bind(program);
            drawPages(device, program, textures.nextCells(), textures.layout().cellsPerTexel(), weight);
        });
    if (textures.colourPlanes() == 0) return *this;
    add("jobs/colours.frag", variant.with({.files = {{"JOB", "colour/inherit.glsl"}}}), {false, true},
        [&device, &textures, bind, weight = setup_->laws.rule.radius()](gl::Program& program) {
            bind(program);
            drawPages(device, program, textures.nextColours(), 1, weight);
        });
    return *this;
}

bool Pass::ready() const {
    return std::ranges::all_of(
        shaders_, [](const Shader& shader) { return shader.byParity[0].ready() && shader.byParity[1].ready(); });
}

void Pass::run(std::uint64_t generation) const {
    for (const Shader& shader : shaders_) {
        gl::Program& program = shader.byParity[generation % 2].get()->use();
        if (rangeTable_) program.set("uRangeTable", rangeTable_->list.texture()).set("uRuns", rangeTable_->start);
        if (shader.role.decides && setup_->tree) program.set("uTree", *setup_->tree);
        if (shader.role.colours) setInheritanceUniforms(program, setup_->laws, generation + 1);
        shader.run(program);
    }
    storage_->textures().swapColours();
    storage_->textures().swapCells();
}

}  // namespace chromalife::gpu
