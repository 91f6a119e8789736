#include "gl/program_cache.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace chromalife::gl {
namespace {

/// Every rule and colour mode has programs of its own, and llvmpipe takes megabytes for each. A world and its picture
/// need about 20, and a trial of its kernels up to as many again.
constexpr std::size_t kMostPrograms = 64;

template <typename Future>
bool endsWithin(const Future& future, double seconds) {
    constexpr double kLongestWait = 3600;  // Infinity overflows a duration.
    return future.wait_for(std::chrono::duration<double>(std::min(seconds, kLongestWait))) == std::future_status::ready;
}

/// Holds the second context for as long as it lives.
class BorrowedContext {
public:
    explicit BorrowedContext(const ProgramCache::ContextSwitch& context) : context_(context) { context_(true); }
    BorrowedContext(const BorrowedContext&) = delete;
    BorrowedContext& operator=(const BorrowedContext&) = delete;
    ~BorrowedContext() { context_(false); }

private:
    const ProgramCache::ContextSwitch& context_;
};

}  // namespace

PendingProgram ProgramCache::request(std::string_view file, const Variant& variant, WarmUp warmUp) {
    auto entry = programs_.find(file);
    if (entry == programs_.end()) entry = programs_.try_emplace(std::string(file)).first;
    auto& variants = entry->second;
    if (const auto known = variants.find(variant); known != variants.end()) {
        known->second.lastRequest = ++requests_;
        return known->second.program;
    }
    if (count_ == kMostPrograms) dropLeastRecent();

    const auto order = std::make_shared<Order>(Order{std::string(file), variant, std::move(warmUp)});
    PendingProgram program([this, order](double seconds) { return compiled(*order, seconds); },
                           [order] { return collect(*order); });
    variants.emplace(variant, Entry{program, ++requests_});
    ++count_;
    return program;
}

void ProgramCache::dropLeastRecent() {
    std::uint64_t oldest = requests_;
    for (const auto& [file, variants] : programs_) {
        for (const auto& [variant, entry] : variants) oldest = std::min(oldest, entry.lastRequest);
    }
    for (auto& [file, variants] : programs_) {
        count_ -= std::erase_if(variants, [&](const auto& known) { return known.second.lastRequest == oldest; });
    }
}

std::shared_ptr<Program> ProgramCache::collect(const Order& order) {
    try {
        if (order.compilation.valid()) return order.compilation.get();
    } catch (const MachineError&) {
        // The fault may be the second context's. If it is the shader's, it comes again.
    }
    return std::make_shared<Program>(order.file, order.variant);
}

bool ProgramCache::compiled(Order& order, double seconds) {
    if (!secondContext_) return true;
    if (!order.compilation.valid()) {
        if (latest_.valid() && !endsWithin(latest_, seconds)) return false;
        latest_ = order.compilation = std::async(std::launch::async, [order, context = secondContext_] {
            const BorrowedContext borrowed(context);
            auto program = std::make_shared<Program>(order.file, order.variant);
            if (order.warmUp) order.warmUp(program->use());
            glUseProgram(0);
            glFinish();  // Only then may another context rely on the program.
            return program;
        });
    }
    return endsWithin(order.compilation, seconds);
}

}  // namespace chromalife::gl
