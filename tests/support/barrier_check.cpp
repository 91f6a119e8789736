#include "support/barrier_check.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

#include "support/gl_hooks.hpp"
#include "support/program_resources.hpp"

namespace chromalife::testing {
namespace {

/// A whole texture, or the bytes of a buffer from `begin` to before `end`.
struct Region {
    GLenum kind;  ///< GL_TEXTURE or GL_BUFFER.
    GLuint id;
    std::int64_t begin = 0;
    std::int64_t end = std::numeric_limits<std::int64_t>::max();

    bool inObjectOf(const Region& other) const { return kind == other.kind && id == other.id; }
    bool overlaps(const Region& other) const { return inObjectOf(other) && begin < other.end && other.begin < end; }
    bool covers(const Region& other) const { return inObjectOf(other) && begin <= other.begin && other.end <= end; }
};

GLuint stateOf(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return static_cast<GLuint>(value);
}

GLint64 stateOf(GLenum name, GLuint index) {
    GLint64 value = 0;
    glGetInteger64i_v(name, index, &value);
    return value;
}

/// A size of 0 stands for all the rest, as it does in GL's answers.
Region bytesOf(GLint64 buffer, std::int64_t offset, std::int64_t size) {
    Region region{GL_BUFFER, static_cast<GLuint>(buffer), offset};
    if (size > 0) region.end = offset + size;
    return region;
}

Region boundBuffer(GLenum target, std::int64_t offset = 0, std::int64_t size = 0) {
    // The two targets for copying, and that of buffer textures, are their own queries.
    GLenum binding = target;
    switch (target) {
        case GL_ARRAY_BUFFER: binding = GL_ARRAY_BUFFER_BINDING; break;
        case GL_DISPATCH_INDIRECT_BUFFER: binding = GL_DISPATCH_INDIRECT_BUFFER_BINDING; break;
        case GL_DRAW_INDIRECT_BUFFER: binding = GL_DRAW_INDIRECT_BUFFER_BINDING; break;
        case GL_ELEMENT_ARRAY_BUFFER: binding = GL_ELEMENT_ARRAY_BUFFER_BINDING; break;
        case GL_PIXEL_PACK_BUFFER: binding = GL_PIXEL_PACK_BUFFER_BINDING; break;
        case GL_PIXEL_UNPACK_BUFFER: binding = GL_PIXEL_UNPACK_BUFFER_BINDING; break;
        case GL_SHADER_STORAGE_BUFFER: binding = GL_SHADER_STORAGE_BUFFER_BINDING; break;
        case GL_UNIFORM_BUFFER: binding = GL_UNIFORM_BUFFER_BINDING; break;
        default: break;
    }
    return bytesOf(stateOf(binding), offset, size);
}

Region boundTexture(GLenum target) {
    GLenum binding = GL_TEXTURE_BINDING_2D_ARRAY;
    if (target == GL_TEXTURE_2D) binding = GL_TEXTURE_BINDING_2D;
    if (target == GL_TEXTURE_3D) binding = GL_TEXTURE_BINDING_3D;
    return {GL_TEXTURE, stateOf(binding)};
}

/// Where a texture's texels are kept: for a buffer texture, in its buffer.
Region storeOf(GLuint texture, GLenum binding) {
    if (binding != GL_TEXTURE_BINDING_BUFFER || texture == 0) return {GL_TEXTURE, texture};
    const GLuint kept = stateOf(binding);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    const auto parameter = [](GLenum name) {
        GLint value = 0;
        glGetTexLevelParameteriv(GL_TEXTURE_BUFFER, 0, name, &value);
        return value;
    };
    const Region store = bytesOf(parameter(GL_TEXTURE_BUFFER_DATA_STORE_BINDING), parameter(GL_TEXTURE_BUFFER_OFFSET),
                                 parameter(GL_TEXTURE_BUFFER_SIZE));
    glBindTexture(GL_TEXTURE_BUFFER, kept);
    return store;
}

GLuint unitOf(GLuint program, const ProgramResources::TextureUniform& uniform) {
    GLint unit = 0;
    glGetUniformiv(program, uniform.location, &unit);
    return static_cast<GLuint>(unit);
}

Region sampledBy(GLuint program, const ProgramResources::TextureUniform& sampler) {
    const GLenum kept = stateOf(GL_ACTIVE_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + unitOf(program, sampler));
    const GLuint texture = stateOf(sampler.binding);
    glActiveTexture(kept);
    return storeOf(texture, sampler.binding);
}

/// `target` is GL_DRAW_FRAMEBUFFER or GL_READ_FRAMEBUFFER.
std::vector<Region> attachmentsOf(GLenum target) {
    if (stateOf(target == GL_READ_FRAMEBUFFER ? GL_READ_FRAMEBUFFER_BINDING : GL_DRAW_FRAMEBUFFER_BINDING) == 0)
        return {};
    std::vector<Region> textures;
    for (GLuint i = 0; i < stateOf(GL_MAX_COLOR_ATTACHMENTS); ++i) {
        const auto parameter = [&](GLenum name) {
            GLint value = 0;
            glGetFramebufferAttachmentParameteriv(target, GL_COLOR_ATTACHMENT0 + i, name, &value);
            return static_cast<GLuint>(value);
        };
        if (parameter(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_TEXTURE) continue;
        textures.push_back({GL_TEXTURE, parameter(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME)});
    }
    return textures;
}

}  // namespace

class BarrierCheck::Watcher {
public:
    explicit Watcher(GLbitfield masked) {
        hooks_.before<glMemoryBarrier>([this, masked](GLbitfield bits) {
            for (Write& write : writes_) write.owed &= ~(bits & ~masked);
            ++pass_;
        });
        watchLifetimes();
        watchPrograms();
        watchFramebuffers();
        watchTextureTransfers();
        watchBufferTransfers();
    }

    const BarrierReport& report() const { return report_; }

private:
    struct Write {
        Region region;
        std::string writer;
        int pass;
        GLbitfield owed = GL_ALL_BARRIER_BITS;  ///< The bits that no barrier has had since.
    };
    static constexpr int kNoPass = -1;

    /// What `pass` itself has written is exempt.
    void use(const Region& region, GLbitfield bit, const std::string& user, int pass = kNoPass) {
        for (const Write& write : writes_) {
            if (!write.region.overlaps(region) || write.pass == pass) continue;
            ++report_.usesChecked;
            report_.bitsNeeded |= bit;
            if ((write.owed & bit) == 0) continue;
            report_.findings.insert(nameOfBarrierBit(bit) + ": written by " + write.writer + ", used by " + user);
        }
    }

    void forget(const Region& region) {
        std::erase_if(writes_, [&](const Write& write) { return region.covers(write.region); });
    }

    const ProgramResources& cachedResourcesOf(GLuint program) {
        const auto known = programs_.find(program);
        return known != programs_.end() ? known->second : programs_[program] = resourcesOf(program);
    }

    void runProgram() {
        const GLuint program = stateOf(GL_CURRENT_PROGRAM);
        if (program != std::exchange(lastProgram_, program)) ++pass_;
        const ProgramResources& resources = cachedResourcesOf(program);
        std::vector<Region> written;
        const auto reach = [&](const Region& region, GLbitfield bit, bool writes) {
            use(region, bit, resources.label, pass_);
            if (writes && region.id != 0) written.push_back(region);
        };
        for (const auto& sampler : resources.samplers) {
            reach(sampledBy(program, sampler), GL_TEXTURE_FETCH_BARRIER_BIT, false);
        }
        for (const auto& image : resources.images) {
            const GLuint unit = unitOf(program, image);
            reach(storeOf(static_cast<GLuint>(stateOf(GL_IMAGE_BINDING_NAME, unit)), image.binding),
                  GL_SHADER_IMAGE_ACCESS_BARRIER_BIT, stateOf(GL_IMAGE_BINDING_ACCESS, unit) != GL_READ_ONLY);
        }
        for (const auto& [index, writes] : resources.storageBlocks) {
            reach(
                bytesOf(stateOf(GL_SHADER_STORAGE_BUFFER_BINDING, index),
                        stateOf(GL_SHADER_STORAGE_BUFFER_START, index), stateOf(GL_SHADER_STORAGE_BUFFER_SIZE, index)),
                GL_SHADER_STORAGE_BARRIER_BIT, writes);
        }
        for (const GLuint index : resources.uniformBlocks) {
            reach(bytesOf(stateOf(GL_UNIFORM_BUFFER_BINDING, index), stateOf(GL_UNIFORM_BUFFER_START, index),
                          stateOf(GL_UNIFORM_BUFFER_SIZE, index)),
                  GL_UNIFORM_BARRIER_BIT, false);
        }
        for (const Region& region : written) {
            forget(region);
            writes_.push_back({region, resources.label, pass_});
        }
    }

    void useFramebuffer(GLenum target, const std::string& user) {
        for (const Region& texture : attachmentsOf(target)) use(texture, GL_FRAMEBUFFER_BARRIER_BIT, user);
    }

    /// GL gives the name of a deleted object to a new one.
    void watchLifetimes() {
        const auto forgetEach = [this](GLenum kind) {
            return [this, kind](GLsizei count, const GLuint* ids) {
                std::for_each(ids, ids + count, [&](GLuint id) { forget({kind, id}); });
            };
        };
        hooks_.before<glDeleteTextures>(forgetEach(GL_TEXTURE));
        hooks_.before<glDeleteBuffers>(forgetEach(GL_BUFFER));
        hooks_.before<glBufferData>([this](GLenum target, auto...) { forget(boundBuffer(target)); });
        const auto forgetProgram = [this](GLuint program) {
            programs_.erase(program);
            ++pass_;
        };
        hooks_.before<glLinkProgram>(forgetProgram);
        hooks_.before<glDeleteProgram>(forgetProgram);
    }

    void watchPrograms() {
        hooks_.before<glBindImageTexture>([this](auto...) { ++pass_; });
        const auto bindIndexed = [this](GLenum target, auto...) {
            pass_ += target == GL_SHADER_STORAGE_BUFFER ? 1 : 0;
        };
        hooks_.before<glBindBufferBase>(bindIndexed);
        hooks_.before<glBindBufferRange>(bindIndexed);

        hooks_.before<glDispatchCompute>([this](auto...) { runProgram(); });
        hooks_.before<glDispatchComputeIndirect>([this](GLintptr offset) {
            use(boundBuffer(GL_DISPATCH_INDIRECT_BUFFER, offset, 3 * sizeof(GLuint)), GL_COMMAND_BARRIER_BIT,
                "glDispatchComputeIndirect");
            runProgram();
        });
        const auto draw = [this](auto...) {
            useFramebuffer(GL_DRAW_FRAMEBUFFER, "a draw");
            runProgram();
        };
        hooks_.before<glDrawArrays>(draw);
        hooks_.before<glDrawArraysInstanced>(draw);
        hooks_.before<glDrawArraysIndirect>([this, draw](auto...) {
            use(boundBuffer(GL_DRAW_INDIRECT_BUFFER), GL_COMMAND_BARRIER_BIT, "glDrawArraysIndirect");
            draw();
        });
    }

    void watchFramebuffers() {
        const auto clear = [this](auto...) { useFramebuffer(GL_DRAW_FRAMEBUFFER, "a clear"); };
        hooks_.before<glClear>(clear);
        hooks_.before<glClearBufferfv>(clear);
        hooks_.before<glClearBufferiv>(clear);
        hooks_.before<glClearBufferuiv>(clear);
        hooks_.before<glBlitFramebuffer>([this](auto...) {
            useFramebuffer(GL_READ_FRAMEBUFFER, "glBlitFramebuffer");
            useFramebuffer(GL_DRAW_FRAMEBUFFER, "glBlitFramebuffer");
        });
        hooks_.before<glReadPixels>([this](auto...) {
            useFramebuffer(GL_READ_FRAMEBUFFER, "glReadPixels");
            use(boundBuffer(GL_PIXEL_PACK_BUFFER), GL_PIXEL_BUFFER_BARRIER_BIT, "glReadPixels");
        });
        const auto copy = [this](GLenum target, auto...) {
            useFramebuffer(GL_READ_FRAMEBUFFER, "glCopyTexSubImage");
            use(boundTexture(target), GL_TEXTURE_UPDATE_BARRIER_BIT, "glCopyTexSubImage");
        };
        hooks_.before<glCopyTexSubImage2D>(copy);
        hooks_.before<glCopyTexSubImage3D>(copy);
    }

    void watchTextureTransfers() {
        const auto transfer = [this](GLenum pixelBuffer, const char* user) {
            return [this, pixelBuffer, user](GLenum target, auto...) {
                use(boundTexture(target), GL_TEXTURE_UPDATE_BARRIER_BIT, user);
                use(boundBuffer(pixelBuffer), GL_PIXEL_BUFFER_BARRIER_BIT, user);
            };
        };
        hooks_.before<glGetTexImage>(transfer(GL_PIXEL_PACK_BUFFER, "glGetTexImage"));
        hooks_.before<glTexSubImage2D>(transfer(GL_PIXEL_UNPACK_BUFFER, "glTexSubImage2D"));
        hooks_.before<glTexSubImage3D>(transfer(GL_PIXEL_UNPACK_BUFFER, "glTexSubImage3D"));
        hooks_.before<glCopyImageSubData>(
            [this](GLuint source, GLenum, GLint, GLint, GLint, GLint, GLuint destination, auto...) {
                use({GL_TEXTURE, source}, GL_TEXTURE_UPDATE_BARRIER_BIT, "glCopyImageSubData");
                use({GL_TEXTURE, destination}, GL_TEXTURE_UPDATE_BARRIER_BIT, "glCopyImageSubData");
            });
    }

    void watchBufferTransfers() {
        const auto transfer = [this](const char* user) {
            return [this, user](GLenum target, GLintptr offset, GLsizeiptr size, auto...) {
                use(boundBuffer(target, offset, size), GL_BUFFER_UPDATE_BARRIER_BIT, user);
            };
        };
        hooks_.before<glBufferSubData>(transfer("glBufferSubData"));
        hooks_.before<glGetBufferSubData>(transfer("glGetBufferSubData"));
        hooks_.before<glMapBufferRange>(transfer("glMapBufferRange"));
        hooks_.before<glMapBuffer>([map = transfer("glMapBuffer")](GLenum target, GLenum) { map(target, 0, 0); });
        const auto clear = transfer("a clear");
        hooks_.before<glClearBufferData>([clear](GLenum target, auto...) { clear(target, 0, 0); });
        hooks_.before<glClearBufferSubData>(
            [clear](GLenum target, GLenum, GLintptr offset, GLsizeiptr size, auto...) { clear(target, offset, size); });
        hooks_.before<glCopyBufferSubData>([copy = transfer("glCopyBufferSubData")](GLenum source, GLenum destination,
                                                                                    GLintptr from, GLintptr to,
                                                                                    GLsizeiptr size) {
            copy(source, from, size);
            copy(destination, to, size);
        });
    }

    BarrierReport report_;
    std::vector<Write> writes_;  ///< None that a later one covers.
    std::map<GLuint, ProgramResources> programs_;
    GLuint lastProgram_ = 0;
    int pass_ = 0;
    GlHooks hooks_;
};

std::string nameOfBarrierBit(GLbitfield bit) {
    switch (bit) {
        case GL_BUFFER_UPDATE_BARRIER_BIT: return "BUFFER_UPDATE";
        case GL_COMMAND_BARRIER_BIT: return "COMMAND";
        case GL_FRAMEBUFFER_BARRIER_BIT: return "FRAMEBUFFER";
        case GL_PIXEL_BUFFER_BARRIER_BIT: return "PIXEL_BUFFER";
        case GL_SHADER_IMAGE_ACCESS_BARRIER_BIT: return "SHADER_IMAGE_ACCESS";
        case GL_SHADER_STORAGE_BARRIER_BIT: return "SHADER_STORAGE";
        case GL_TEXTURE_FETCH_BARRIER_BIT: return "TEXTURE_FETCH";
        case GL_TEXTURE_UPDATE_BARRIER_BIT: return "TEXTURE_UPDATE";
        case GL_UNIFORM_BARRIER_BIT: return "UNIFORM";
        default: return std::to_string(bit);
    }
}

BarrierCheck::BarrierCheck(GLbitfield masked) : watcher_(std::make_unique<Watcher>(masked)) {}

BarrierCheck::~BarrierCheck() = default;

const BarrierReport& BarrierCheck::report() const {
    return watcher_->report();
}

}  // namespace chromalife::testing
