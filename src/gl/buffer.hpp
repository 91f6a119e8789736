#pragma once

#include <memory>
#include <span>
#include <type_traits>

#include "gl/handle.hpp"

namespace chromalife::gl {

/// A shader storage buffer, or the store of a buffer texture.
class Buffer {
public:
    GLuint id() const { return handle_.id(); }

    /// Replaces the storage, so that work in flight keeps the old content and nothing waits.
    template <typename Item>
    void write(std::span<const Item> items) {
        store(items.size_bytes(), items.data(), GL_STREAM_DRAW);
    }
    /// Makes room for results; their content is undefined unless `initial` is given.
    void expect(std::size_t bytes, const void* initial = nullptr) { store(bytes, initial, GL_STREAM_READ); }
    /// Waits for the shaders that write it.
    template <typename Item>
    void read(std::span<Item> items) const {
        glBindBuffer(GL_COPY_WRITE_BUFFER, handle_.id());
        glGetBufferSubData(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(items.size_bytes()), items.data());
    }

    void bind(int index) const { glBindBufferBase(GL_SHADER_STORAGE_BUFFER, static_cast<GLuint>(index), handle_.id()); }

private:
    void store(std::size_t bytes, const void* data, GLenum usage) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, handle_.id());
        glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), data, usage);
    }

    BufferHandle handle_;
};

/// Marks the point that the commands given so far have to reach.
class Fence {
public:
    Fence() : sync_(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)) {}

    bool reached() const { return glClientWaitSync(sync_.get(), GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL_TIMEOUT_EXPIRED; }

private:
    struct Deleter {
        void operator()(GLsync sync) const { glDeleteSync(sync); }
    };
    std::unique_ptr<std::remove_pointer_t<GLsync>, Deleter> sync_;
};

}  // namespace chromalife::gl
