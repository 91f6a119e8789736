#pragma once

#include <functional>
#include <vector>

namespace chromalife::app {

/// Lets a part announce what has happened without knowing who cares. Listeners are called in the order in which they
/// connected, and must live for as long as it may be emitted.
template <typename... Arguments>
class Signal {
public:
    void connect(std::function<void(Arguments...)> listener) { listeners_.push_back(std::move(listener)); }
    void emit(Arguments... arguments) const {
        for (const auto& listener : listeners_) listener(arguments...);
    }

private:
    std::vector<std::function<void(Arguments...)>> listeners_;
};

}  // namespace chromalife::app
