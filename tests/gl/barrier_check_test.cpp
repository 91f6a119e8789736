// The barrier check itself, against the cases of OpenGL 4.3, section 7.12.2.
#include "support/barrier_check.hpp"

#include <functional>

#include "gl/buffer.hpp"
#include "gl/texture.hpp"
#include "support/gl_test.hpp"

namespace chromalife::testing {
namespace {

using Findings = std::set<std::string>;

/// A multiple of any driver's alignment for ranges.
constexpr GLsizeiptr kSlot = 256;

gl::ProgramHandle compiled(const std::string& label, const std::string& body) {
    const std::string source = "#version 430\nlayout(local_size_x = 1) in;\n" + body;
    const char* text = source.c_str();
    gl::ProgramHandle program;
    const GLuint shader = glCreateShader(GL_COMPUTE_SHADER);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program.id(), shader);
    glDeleteShader(shader);
    glLinkProgram(program.id());
    glObjectLabel(GL_PROGRAM, program.id(), -1, label.c_str());
    return program;
}

void dispatch(const gl::ProgramHandle& program) {
    glUseProgram(program.id());
    glDispatchCompute(1, 1, 1);
}

/// Made after the context, and gone before the test ends.
struct Bench {
    Bench() {
        for (const gl::BufferHandle* each : {&spare, &buffer}) {
            glBindBuffer(GL_COPY_READ_BUFFER, each->id());
            glBufferData(GL_COPY_READ_BUFFER, 2 * kSlot, bytes.data(), GL_DYNAMIC_COPY);
        }
        glBindBuffer(GL_COPY_WRITE_BUFFER, spare.id());
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, buffer.id());
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, spare.id());
        image.bindImage(0, GL_WRITE_ONLY);
    }

    /// Copies a word of `buffer`, as `declaration` and `word` reach it, to `spare`.
    static gl::ProgramHandle reader(const std::string& declaration, const std::string& word) {
        return compiled("reader", declaration + "\nlayout(std430, binding = 1) buffer Out { uint copy; };\n" +
                                      "void main() { copy = uint(" + word + "); }");
    }

    /// The use needs this bit after the writer, and no other.
    void expectNeed(GLbitfield bit, const std::string& finding, const std::function<void()>& use) const {
        const auto findingsAfter = [&](GLbitfield barrier) {
            const BarrierCheck check;
            dispatch(writer);
            glMemoryBarrier(barrier);
            use();
            return check.report().findings;
        };
        // The bits that OpenGL 4.3 defines.
        constexpr GLbitfield kEveryBit = 0x3fef;
        EXPECT_EQ(findingsAfter(bit), Findings{});
        EXPECT_EQ(findingsAfter(kEveryBit & ~bit), Findings{finding});
    }

    std::array<char, 2 * kSlot> bytes{};
    gl::BufferHandle buffer;  ///< Bound for reading copies, and as storage block 0.
    gl::BufferHandle spare;   ///< Bound for writing copies, and as storage block 1.
    gl::Texture image = gl::Texture::flat(gl::kR32ui, {1, 1});
    gl::ProgramHandle writer = compiled("writer", R"(
        layout(std430, binding = 0) buffer Words { uvec3 words; };
        layout(r32ui, binding = 0) writeonly uniform uimage2D image;
        void main() { words = uvec3(1); imageStore(image, ivec2(0), uvec4(1)); })");
};

using BarrierRules = ComputeTest;

TEST_F(BarrierRules, ATransferOfABufferNeedsBufferUpdate) {
    Bench bench;
    const auto expect = [&](const std::string& user, const std::function<void()>& use) {
        bench.expectNeed(GL_BUFFER_UPDATE_BARRIER_BIT, "BUFFER_UPDATE: written by writer, used by " + user, use);
    };
    expect("glGetBufferSubData", [&] { glGetBufferSubData(GL_COPY_READ_BUFFER, 0, 4, bench.bytes.data()); });
    expect("glBufferSubData", [&] { glBufferSubData(GL_COPY_READ_BUFFER, 0, 4, bench.bytes.data()); });
    expect("glCopyBufferSubData", [] { glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, 4); });
    expect("glCopyBufferSubData", [] { glCopyBufferSubData(GL_COPY_WRITE_BUFFER, GL_COPY_READ_BUFFER, 0, 0, 4); });
    expect("glMapBufferRange", [] {
        glMapBufferRange(GL_COPY_READ_BUFFER, 0, 4, GL_MAP_READ_BIT);
        glUnmapBuffer(GL_COPY_READ_BUFFER);
    });
    expect("a clear",
           [] { glClearBufferSubData(GL_COPY_READ_BUFFER, GL_R32UI, 0, 4, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr); });
}

TEST_F(BarrierRules, AnIndirectDispatchNeedsCommand) {
    const Bench bench;
    const gl::ProgramHandle idle = compiled("idle", "void main() {}");
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, bench.buffer.id());
    bench.expectNeed(GL_COMMAND_BARRIER_BIT, "COMMAND: written by writer, used by glDispatchComputeIndirect", [&] {
        glUseProgram(idle.id());
        glDispatchComputeIndirect(0);
    });
}

TEST_F(BarrierRules, ReadingPixelsNeedsABitForEachEnd) {
    const Bench bench;
    const gl::KeptFramebuffers kept;
    gl::Framebuffer framebuffer;
    const auto readInto = [](const gl::BufferHandle& buffer) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer.id());
        glReadPixels(0, 0, 1, 1, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
    };
    framebuffer.drawTo({&bench.image});
    bench.expectNeed(GL_FRAMEBUFFER_BARRIER_BIT, "FRAMEBUFFER: written by writer, used by glReadPixels",
                     [&] { readInto(bench.spare); });
    const gl::Texture unwritten = gl::Texture::flat(gl::kR32ui, {1, 1});
    framebuffer.drawTo({&unwritten});
    bench.expectNeed(GL_PIXEL_BUFFER_BARRIER_BIT, "PIXEL_BUFFER: written by writer, used by glReadPixels",
                     [&] { readInto(bench.buffer); });
}

TEST_F(BarrierRules, AShaderNeedsTheBitForItsWayOfReadingABuffer) {
    const Bench bench;
    const auto expect = [&](GLbitfield bit, const std::string& name, const gl::ProgramHandle& reader) {
        bench.expectNeed(bit, name + ": written by writer, used by reader", [&] { dispatch(reader); });
    };
    expect(GL_SHADER_STORAGE_BARRIER_BIT, "SHADER_STORAGE",
           Bench::reader("layout(std430, binding = 0) readonly buffer In { uint word; };", "word"));

    glBindBufferBase(GL_UNIFORM_BUFFER, 2, bench.buffer.id());
    expect(GL_UNIFORM_BARRIER_BIT, "UNIFORM",
           Bench::reader("layout(std140, binding = 2) uniform In { uint word; };", "word"));

    const gl::TextureHandle view;
    glBindTexture(GL_TEXTURE_BUFFER, view.id());
    glTexBuffer(GL_TEXTURE_BUFFER, GL_R32UI, bench.buffer.id());
    expect(GL_TEXTURE_FETCH_BARRIER_BIT, "TEXTURE_FETCH",
           Bench::reader("layout(binding = 0) uniform usamplerBuffer words;", "texelFetch(words, 0).x"));
}

TEST_F(BarrierRules, OnlyAReadOnlyBlockIsNotWritten) {
    Bench bench;
    for (const std::string qualifier : {"readonly", ""}) {
        const BarrierCheck check;
        dispatch(Bench::reader("layout(std430, binding = 0) " + qualifier + " buffer In { uint word; };", "word"));
        glBufferSubData(GL_COPY_READ_BUFFER, 0, 4, bench.bytes.data());
        EXPECT_EQ(check.report().findings.size(), qualifier.empty() ? 1U : 0U);
    }
}

TEST_F(BarrierRules, OnlyTheBoundRangeIsWritten) {
    Bench bench;
    const BarrierCheck check;
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, bench.buffer.id(), kSlot, kSlot);
    dispatch(bench.writer);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, kSlot, bench.bytes.data());
    EXPECT_EQ(check.report().findings.size(), 0U);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 1, kSlot, bench.bytes.data());
    EXPECT_EQ(check.report().findings.size(), 1U);
}

TEST_F(BarrierRules, APassEndsWhenSomethingIsBound) {
    const Bench bench;
    const BarrierCheck check;
    dispatch(bench.writer);
    dispatch(bench.writer);
    EXPECT_EQ(check.report().findings, Findings{});
    bench.image.bindImage(0, GL_WRITE_ONLY);
    dispatch(bench.writer);
    EXPECT_EQ(check.report().findings, (Findings{"SHADER_IMAGE_ACCESS: written by writer, used by writer",
                                                 "SHADER_STORAGE: written by writer, used by writer"}));
}

}  // namespace
}  // namespace chromalife::testing
