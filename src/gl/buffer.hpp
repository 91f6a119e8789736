#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/pending.hpp"
#include "gl/fence.hpp"
#include "gl/handle.hpp"

namespace chromalife::gl {

/// A shader storage buffer, or one that pixels are read into.
class Buffer {
public:
    /// Drivers place a buffer by its use. Atomics belong in Shaders, since Download lies in the CPU's memory.
    enum class Use : GLenum { Upload = GL_DYNAMIC_DRAW, Shaders = GL_DYNAMIC_COPY, Download = GL_STREAM_READ };

    /// The content is undefined unless `initial` is given.
    Buffer(Use use, std::size_t bytes, const void* initial = nullptr) : use_(use) { replace(bytes, initial); }

    GLuint id() const { return handle_.id(); }

    /// Gives it new storage, so that work in flight keeps the old content and nothing waits.
    void replace(std::size_t bytes, const void* content) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id());
        glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(bytes), content, static_cast<GLenum>(use_));
    }
    template <typename Item>
    void update(std::size_t firstItem, std::span<const Item> items) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, id());
        glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(firstItem * sizeof(Item)),
                        static_cast<GLsizeiptr>(items.size_bytes()), items.data());
    }

    void bind(int index) const { glBindBufferBase(GL_SHADER_STORAGE_BUFFER, static_cast<GLuint>(index), id()); }

private:
    BufferHandle handle_;
    Use use_;
};

/// The first `count` items of a Download buffer, once the commands given so far have filled it.
template <typename Item>
Pending<std::vector<Item>> download(Buffer buffer, std::size_t count) {
    const Fence filled;
    glFlush();  // Or the GPU might not start on it until it is wanted.
    return {[filled](double seconds) { return filled.reached(seconds); },
            [source = std::make_shared<Buffer>(std::move(buffer)), count] {
                std::vector<Item> items(count);
                glBindBuffer(GL_COPY_WRITE_BUFFER, source->id());
                glGetBufferSubData(GL_COPY_WRITE_BUFFER, 0, static_cast<GLsizeiptr>(count * sizeof(Item)),
                                   items.data());
                return items;
            }};
}

/// The same for a buffer that shaders have written, and may go on writing.
template <typename Item>
Pending<std::vector<Item>> downloadCopy(const Buffer& source, std::size_t count) {
    Buffer copy(Buffer::Use::Download, count * sizeof(Item));
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glBindBuffer(GL_COPY_READ_BUFFER, source.id());
    glBindBuffer(GL_COPY_WRITE_BUFFER, copy.id());
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(count * sizeof(Item)));
    return download<Item>(std::move(copy), count);
}

}  // namespace chromalife::gl
