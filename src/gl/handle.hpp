#pragma once

#include <glad/gl.h>

#include <utility>

namespace chromalife::gl {

/// Owns one GL object. `Kind` says how to make and delete it. The context must outlive every handle.
template <typename Kind>
class Handle {
public:
    Handle() : id_(Kind::create()) {}
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Handle() {
        if (id_ != 0) Kind::destroy(id_);
    }

    GLuint id() const { return id_; }

private:
    GLuint id_;
};

/// The kinds that have glGen* and glDelete* functions. These are pointers that glad fills in at run time.
template <auto& Generate, auto& Delete>
struct GeneratedKind {
    static GLuint create() {
        GLuint id = 0;
        Generate(1, &id);
        return id;
    }
    static void destroy(GLuint id) { Delete(1, &id); }
};

struct ProgramKind {
    static GLuint create() { return glCreateProgram(); }
    static void destroy(GLuint id) { glDeleteProgram(id); }
};

using TextureHandle = Handle<GeneratedKind<glGenTextures, glDeleteTextures>>;
using BufferHandle = Handle<GeneratedKind<glGenBuffers, glDeleteBuffers>>;
using FramebufferHandle = Handle<GeneratedKind<glGenFramebuffers, glDeleteFramebuffers>>;
using VertexArrayHandle = Handle<GeneratedKind<glGenVertexArrays, glDeleteVertexArrays>>;
using QueryHandle = Handle<GeneratedKind<glGenQueries, glDeleteQueries>>;
using ProgramHandle = Handle<ProgramKind>;

}  // namespace chromalife::gl
