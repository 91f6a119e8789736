#include "render/passes.hpp"

#include "render/palette.hpp"

namespace chromalife::render {
namespace {

constexpr Size kGroup{16, 8};  // As in shaders/draw/pass.comp.

}  // namespace

Passes::Passes(gl::Device& device)
    : device_(&device), computes_(device.capabilities().compute && !device.capabilities().software) {}

gl::Program& Passes::begin(std::string file, gl::Variant variant) {
    variant.files["PASS"] = std::move(file);
    program_ = &device_->use(computes_ ? "draw/pass.comp" : "draw/pass.frag", variant);
    return *program_;
}

void Passes::fill(std::initializer_list<const gl::Texture*> targets) {
    if (!computes_) {
        framebuffer_.drawTo(targets);
        device_->drawCover();
        return;
    }
    int unit = 0;
    for (const gl::Texture* target : targets) target->bindImage(unit++, GL_WRITE_ONLY);
    const Size size = (*targets.begin())->size();
    program_->set("uTargetSize", size);
    glDispatchCompute(static_cast<GLuint>(ceilDiv(size.width, kGroup.width)),
                      static_cast<GLuint>(ceilDiv(size.height, kGroup.height)), 1);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

void Passes::beforeCopying() const {
    if (computes_) glMemoryBarrier(GL_FRAMEBUFFER_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT);
}

gl::Texture Passes::copyOf(const gl::Texture& source) {
    const gl::KeptFramebuffers kept;
    beforeCopying();
    framebuffer_.drawTo({&source});
    gl::Texture copy = gl::Texture::flat(source.format(), source.size());  // Making it leaves it bound.
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, source.size().width, source.size().height);
    framebuffer_.release();
    return copy;
}

glm::vec3 uniformOf(std::uint32_t rgb) {
    const LinearRgb linear = linearFromHex(rgb);
    return {linear.red, linear.green, linear.blue};
}

gl::Texture& ensure(std::optional<gl::Texture>& texture, gl::TexelFormat format, Size size) {
    if (!texture || texture->size() != size || texture->format().internal != format.internal) {
        texture = gl::Texture::flat(format, size);
    }
    return *texture;
}

}  // namespace chromalife::render
