#include "gl/program_cache.hpp"

#include "core/error.hpp"

namespace chromalife::gl {
namespace {

/// Every rule has programs of its own, and a night of random ones would keep them all.
constexpr std::size_t kMostVariants = 256;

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
    if (const auto known = variants.find(variant); known != variants.end()) return known->second;
    if (variants.size() >= kMostVariants) variants.clear();

    const auto order = std::make_shared<Order>(Order{std::string(file), variant, std::move(warmUp)});
    const PendingProgram program([this, order](double seconds) { return compiled(*order, seconds); },
                                 [order] { return collect(*order); });
    return variants.emplace(variant, program).first->second;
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
