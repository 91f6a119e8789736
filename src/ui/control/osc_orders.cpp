#include "ui/control/osc_orders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chromalife::ui {
namespace {

constexpr std::string_view kOscPrefix = "/chromalife/";
constexpr std::size_t kLongestOscSummary = 80;

Value valueSent(const remote::OscArgument& argument) {
    if (const auto* single = std::get_if<float>(&argument)) return asDecimal(*single);
    return std::visit([](const auto& held) { return Value(held); }, argument);
}

/// Many senders have only floats, and some buttons only true and false.
Value fittedTo(Domain::Kind kind, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    const auto* flag = std::get_if<bool>(&value);
    if (kind == Domain::Kind::Flag && number != nullptr && std::isfinite(*number)) return *number >= 0.5;
    if (kind == Domain::Kind::Whole && number != nullptr) return std::round(*number) + 0.0;  // Never -0.
    if ((kind == Domain::Kind::Whole || kind == Domain::Kind::Real) && flag != nullptr) return *flag ? 1.0 : 0.0;
    return value;
}

std::optional<RemoteOrder> pressOf(const RemoteTarget& target, std::span<const remote::OscArgument> arguments) {
    if (arguments.empty()) return orderToPress(target);
    const Value value = valueSent(arguments.front());
    if (arguments.size() > 1 || std::holds_alternative<std::string>(value))
        throw InputError(fmt::format("{} is an action, and takes at most a button's 1 or 0", target.name));
    const bool down = std::holds_alternative<bool>(value) ? get<bool>(value) : get<double>(value) > 0;
    return down ? std::optional(orderToPress(target)) : std::nullopt;
}

}  // namespace

std::optional<RemoteOrder> orderOf(const remote::OscMessage& message, const std::vector<RemoteTarget>& targets) {
    const auto& [address, arguments] = message;
    if (!address.starts_with(kOscPrefix))
        throw InputError(fmt::format("{} does not start with {}", inQuotes(address), kOscPrefix));
    const RemoteTarget& target = requireTarget(targets, std::string_view(address).substr(kOscPrefix.size()));
    if (target.action != nullptr) return pressOf(target, arguments);

    const Domain::Kind kind = target.domain.kind;
    if (arguments.size() == 1) return orderToSet(target, fittedTo(kind, valueSent(arguments.front())));
    if (arguments.empty() || (kind != Domain::Kind::Place && kind != Domain::Kind::Colours))
        throw InputError(fmt::format("{} takes one value: {}", target.name, target.domain.describe()));
    std::string list;
    for (const remote::OscArgument& argument : arguments) list += ',' + toText(valueSent(argument));
    return orderToSet(target, list.substr(1));
}

std::string summaryOf(const remote::OscMessage& message) {
    std::string line = message.address;
    for (const remote::OscArgument& argument : message.arguments) {
        if (line.size() <= kLongestOscSummary) line += ' ' + toText(valueSent(argument));
    }
    if (line.size() > kLongestOscSummary) line = line.substr(0, kLongestOscSummary) + "...";
    std::ranges::replace_if(
        line, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return line;
}

}  // namespace chromalife::ui
