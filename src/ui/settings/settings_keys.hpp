// The settings as the keys of their file, apart from any TOML.
#pragma once

#include <functional>

#include "ui/settings/settings.hpp"

namespace chromalife::ui {

/// The tables that a key is in, and then its name.
using KeyPath = std::vector<std::string>;

struct KeyValue {
    Value value;
    Domain::Kind kind;

    friend bool operator==(const KeyValue&, const KeyValue&) = default;
};

/// Without a value, the key or table is to be removed.
struct KeyChange {
    KeyPath path;
    std::optional<KeyValue> to;
};

/// What to do to a file, in order, for it to follow the change and keep all else that it may hold by now. What is at
/// its default has no key, so that a user who never changed it gets a later release's better one.
std::vector<KeyChange> changesBetween(const Settings& before, const Settings& after);

/// Where settingsFrom() gets the keys.
class KeySource {
public:
    virtual ~KeySource() = default;

    /// Those of the tables within a table.
    virtual std::vector<std::string> namesIn(const std::string& table) = 0;
    /// All the keys of a table.
    virtual std::vector<std::string> keysIn(const std::string& table) = 0;
    /// Calls `take` if the key is there, with a value of the domain. `take` may refuse it by throwing InputError.
    virtual void read(const KeyPath& path, const Domain& domain, const std::function<void(const Value&)>& take) = 0;
};

Settings settingsFrom(KeySource& source);

}  // namespace chromalife::ui
