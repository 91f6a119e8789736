// Every shader that the fragment engine and the renderer ask for must be GLSL ES 3.00 too. They are put through their
// paces on a driver that only notes the shaders, and Khronos's reference compiler judges those.
#include <set>

#include "engines/specimens.hpp"
#include "gl/webgl_shader.hpp"
#include "render/drawing.hpp"
#include "render/screen.hpp"
#include "support/gl_hooks.hpp"
#include "support/process.hpp"

namespace chromalife::testing {
namespace {

/// While it lives, the device is an OpenGL 3.3 that compiles and draws nothing, and whose results are all zero.
class ShaderNotes {
public:
    explicit ShaderNotes(gl::Device& device) : device_(device), programs_(std::exchange(device.programs(), {})) {
        gl::Capabilities older = device.capabilities();
        older.compute = false;
        device.limitTo(older);

        hooks_.replace<glShaderSource>([this, query = glGetShaderiv](GLuint shader, GLsizei, auto texts, auto) {
            GLint stage = 0;
            query(shader, GL_SHADER_TYPE, &stage);
            shaders.emplace(stage == GL_VERTEX_SHADER ? ".vert" : ".frag", texts[0]);
        });
        const auto succeed = [](GLuint, GLenum, GLint* status) { *status = GL_TRUE; };
        hooks_.replace<glGetShaderiv>(succeed);
        hooks_.replace<glGetProgramiv>(succeed);
        hooks_.replace<glGetUniformLocation>([](auto...) { return -1; });
        hooks_.replace<glGetBufferSubData>([](GLenum, GLintptr, GLsizeiptr bytes, void* data) {
            std::fill_n(static_cast<std::byte*>(data), bytes, std::byte{});
        });
        ignore<glCompileShader, glLinkProgram, glUseProgram, glUniform4uiv, glDrawArrays, glDrawArraysInstanced>();
    }
    ShaderNotes(const ShaderNotes&) = delete;
    ShaderNotes& operator=(const ShaderNotes&) = delete;
    ~ShaderNotes() { device_.programs() = std::move(programs_); }

    /// The ending of a file's name for its stage, and its text.
    std::set<std::pair<std::string, std::string>> shaders;

private:
    template <auto&... Functions>
    void ignore() {
        (hooks_.replace<Functions>([](auto...) {}), ...);
    }

    gl::Device& device_;
    gl::ProgramCache programs_;
    GlHooks hooks_;
};

/// Those of the compute engine, and of users' own colour modes.
bool onlyForTheDesktop(std::string_view file) {
    const std::set<std::string_view> others{"colour/kernel.glsl", "storage/awake_slots.glsl", "storage/cell_image.glsl",
                                            "storage/colour_image.glsl"};
    return file.ends_with(".comp") || (file.starts_with("life/") && !file.starts_with("life/extent")) ||
           file.starts_with("colour/custom") || file.starts_with("examples/") || others.contains(file);
}

/// A file is known by its lines, which are copied as they are but for the directives.
bool isPartOf(std::string_view file, std::string_view shader) {
    while (!file.empty()) {
        const std::string_view line = file.substr(0, file.find('\n'));
        file.remove_prefix(std::min(line.size() + 1, file.size()));
        if (!line.starts_with('#') && shader.find(line) == std::string_view::npos) return false;
    }
    return true;
}

class WebGl : public DrawingTest {
protected:
    static constexpr Size kPixels{48, 32};

    static World sown(std::string_view rule, std::string_view suffix, const ColourSettings& colour = {},
                      SoupShape shape = SoupShape::Uniform) {
        const Grid grid = suffix.empty() ? Grid{} : parseGridSuffix(suffix);
        return worldOf(
            {.grid = grid, .laws = {parseRule(rule), colour}, .soup = Soup{.size = soupSizeOn(grid), .shape = shape}},
            "fragment");
    }

    static void useInEveryWay(World world) {
        world.engine().step(30);  // Far enough for the plane to be surveyed.
        world.engine().census();
        world.engine().checksums();
        world.engine().read(kWholePlane, Detail::CellsAndColours);
        for (const double cellSize : {4.0, 0.25, 0.001}) draw(world, pictureOf(kPixels, cellSize, "plain"));
    }

    static void runWorlds() {
        for (const Specimen& specimen : kSpecimens)
            sown(specimen.rule, specimen.grids[1], {Mode::Random}).engine().step(2);
        // Tables as logic and as a tree; a range beyond a tile, and one with too many runs for uniforms.
        for (const char* rule : {"LifeHistory", "LifeSuper", "R99,S2,B3,N#", "R99,S2,B3,NC"}) {
            for (const char* grid : {"", "T256,256"}) sown(rule, grid, {Mode::Majority}).engine().step(1);
        }
        for (const std::string_view grid : kGrids) sown("B3/S23", grid).engine().step(1);
        for (const char* grid : {"", "T128,384", "T120,64", "P131,67", "S64"})
            useInEveryWay(sown("345/2/4", grid, {Mode::BlendWheel}));
        for (const ModeInfo& info : modes()) useInEveryWay(sown("B3/S23", "T150,70", {info.mode}));
        for (const SoupShapeInfo& info : kSoupShapes) sown("B3/S23", "T64,64", {Mode::BlendWheel}, info.shape);
        sown("WireWorld", "K40,33*").engine().step(1);
    }

    static void drawPictures() {
        World world = sown("B3/S23", "T64,64");
        const gl::Texture target = gl::Texture::flat(gl::kRgba8, kPixels);
        gl::Framebuffer framebuffer;
        framebuffer.drawTo({&target});
        render::Screen screen(device());
        for (const render::Look& look : render::builtInLooks()) {
            for (const double cellSize : {8.0, 2.5, 1.0, 0.01}) {
                for (int view = 0; view < 8; ++view) {
                    render::Picture picture = pictureOf(kPixels, cellSize, look.name);
                    picture.camera.hexagonal = view % 2 == 1;
                    picture.camera.turn = view >= 2 ? 10 : 0;
                    picture.camera.tilt = view >= 4 ? 40 : 0;
                    picture.camera.depth = view >= 6 ? 4 : 0;
                    screen.draw(world.subject(), picture, framebuffer.id(), {});
                }
            }
        }
        const render::Picture picture = pictureOf(kPixels, 4, "luminous");
        for (const bool calm : {false, true}) {
            world = sown("B3/S23", "T64,64");
            screen.renderer().observe(world.subject(), picture);
            screen.draw(world.subject(), picture, framebuffer.id(), {.fadesIn = true, .calm = calm});
        }
    }
};

TEST_F(WebGl, TakesEveryShaderOfTheFragmentEngineAndTheRenderer) {
    REQUIRE_OR_SKIP(isInstalled("glslangValidator"), "glslangValidator is not installed");
    const ShaderNotes notes(device());
    poseAsSoftware(false);
    runWorlds();
    drawPictures();
    poseAsSoftware(true);
    useInEveryWay(sown("B3/S23", ""));

    for (const EmbeddedFile& file : shaderFiles()) {
        const auto holdsIt = [&](const auto& shader) { return isPartOf(file.bytes, shader.second); };
        EXPECT_NE(std::ranges::any_of(notes.shaders, holdsIt), onlyForTheDesktop(file.name)) << file.name;
    }

    const ScratchFolder folder;
    std::vector<std::string> command{"glslangValidator"};
    command.reserve(notes.shaders.size() + 1);
    for (const auto& [ending, text] : notes.shaders)
        command.push_back(folder.write(std::to_string(command.size()) + ending, gl::forWebGl(text)));
    const Outcome outcome = runToEnd({command});
    EXPECT_EQ(outcome.exitCode, 0) << outcome.output << outcome.errors;
}

TEST(WebGlShader, ChangesOnlyTheVersionLine) {
    const std::string shader = gl::forWebGl("#version 330\n#line 2 0\nvoid main() {}\n");
    EXPECT_TRUE(shader.starts_with("#version 300 es\nprecision highp float;\nprecision highp int;\n")) << shader;
    EXPECT_TRUE(shader.ends_with(";\n#line 2 0\nvoid main() {}\n")) << shader;
}

}  // namespace
}  // namespace chromalife::testing
