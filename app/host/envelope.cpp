#include "app/host/envelope.hpp"

#include "engine/data/json.hpp"

namespace sandtable {
namespace {

/// A save wraps a command in a few more levels, and must still be shallow enough to read back.
constexpr std::size_t deepest_command = max_json_depth - 8;

} // namespace

Result<Envelope> take_envelope(Value& command) {
    if (!command.object()) {
        return refuse(R"(a command must be an object, such as {{"do": "show"}})");
    }
    if (is_deeper_than(deepest_command, command)) {
        return refuse("the command is nested more than {} deep", deepest_command);
    }
    Value taken;
    for (const std::string_view key : keys_of<Envelope>()) {
        taken.set(key, command.take(key));
        if (!command[key].is_null()) {
            return refuse("'{}' is given twice", key);
        }
    }
    const Value::Object& members = *command.object();
    for (const auto& member : std::span(members).first(std::min<std::size_t>(members.size(), 100))) {
        if (&command[member.key] != &member.value) {
            return refuse("{} is given twice", in_quotes(member.key));
        }
    }
    auto envelope = decode<Envelope>(taken);
    if (envelope && envelope->odds && envelope->dice) {
        return refuse("give 'dice' or 'odds', not both");
    }
    return envelope;
}

} // namespace sandtable
