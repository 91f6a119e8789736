#pragma once

#include <cstdint>
#include <future>
#include <map>
#include <memory>
#include <string>

#include "core/pending.hpp"
#include "gl/program.hpp"

namespace chromalife::gl {

using PendingProgram = Pending<std::shared_ptr<Program>>;

/// Compiles a variant of a shader when it is first used or, given a second context, on another thread, and keeps the
/// ones that were asked for last. Whoever holds a PendingProgram keeps its program in any case.
class ProgramCache {
public:
    /// Makes a context that shares this one's objects current on the calling thread, or lets go of it.
    using ContextSwitch = std::function<void(bool current)>;
    /// Runs a program on textures of its own, for a driver that generates code only then.
    using WarmUp = std::function<void(Program&)>;

    void compileOn(ContextSwitch secondContext) { secondContext_ = std::move(secondContext); }

    /// get() throws as Program's constructor does. With a second context, asking whether the program is ready has it
    /// compiled there as soon as that is free; so what nobody asks about any more is never started. Without one it
    /// counts as ready, and get() compiles it.
    PendingProgram request(std::string_view file, const Variant& variant, WarmUp warmUp = {});

private:
    using Compilation = std::shared_future<std::shared_ptr<Program>>;
    struct Order {
        std::string file;
        Variant variant;
        WarmUp warmUp;
        Compilation compilation;  ///< Valid once the other thread has taken it on.
    };

    struct Entry {
        PendingProgram program;
        std::uint64_t lastRequest;
    };

    void dropLeastRecent();
    bool compiled(Order& order, double seconds);
    static std::shared_ptr<Program> collect(const Order& order);

    ContextSwitch secondContext_;
    std::map<std::string, std::map<Variant, Entry>, std::less<>> programs_;
    std::size_t count_ = 0;  ///< Of the entries for all files.
    std::uint64_t requests_ = 0;
    Compilation latest_;
};

}  // namespace chromalife::gl
