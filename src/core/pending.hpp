#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

namespace chromalife {

/// An answer that may still be on its way, as a rule from the GPU. Copies share it. It belongs to one thread.
template <typename Value>
class Pending {
public:
    /// Whether the answer is there, after waiting for it for at most so many seconds.
    using Arrives = std::function<bool(double seconds)>;

    /// One that is there already.
    Pending(Value value) : state_(std::make_shared<State>(State{std::move(value)})) {}
    /// `fetch` is called at most once, and waits if it must.
    Pending(Arrives arrives, std::function<Value()> fetch)
        : state_(std::make_shared<State>(State{std::nullopt, std::move(arrives), std::move(fetch)})) {}

    /// Whether get() would not wait. It waits for at most `seconds` for that to become so.
    bool ready(double seconds = 0) const { return state_->value || state_->arrives(seconds); }

    const Value& get() const {
        // Letting go of the functions frees what they hold, such as a buffer.
        if (!state_->value) *state_ = {state_->fetch()};
        return *state_->value;
    }
    /// As get(), without a copy, for the only holder.
    Value take() && {
        get();
        return std::move(*state_->value);
    }

    /// What `convert` makes of the answer.
    template <typename Convert>
    Pending<std::invoke_result_t<Convert, const Value&>> then(Convert convert) const {
        return {[source = *this](double seconds) { return source.ready(seconds); },
                [source = *this, convert = std::move(convert)] { return convert(source.get()); }};
    }

private:
    struct State {
        std::optional<Value> value;
        Arrives arrives;
        std::function<Value()> fetch;
    };
    std::shared_ptr<State> state_;
};

}  // namespace chromalife
