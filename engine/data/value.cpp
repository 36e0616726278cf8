#include "engine/data/value.hpp"

#include <algorithm>
#include <map>

namespace sandtable {

Value::Value() = default;
Value::Value(bool flag) : content_(flag) {}
Value::Value(int number) : content_(static_cast<double>(number)) {}
Value::Value(double number) : content_(number) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(std::string_view text) : content_(std::string(text)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(Bytes bytes) : content_(std::move(bytes)) {}
Value::Value(List list) : content_(std::move(list)) {}
Value::Value(Object object) : content_(std::move(object)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool Value::is_null() const {
    return std::holds_alternative<std::monostate>(content_);
}

const bool* Value::flag() const {
    return std::get_if<bool>(&content_);
}

const double* Value::number() const {
    return std::get_if<double>(&content_);
}

const std::string* Value::text() const {
    return std::get_if<std::string>(&content_);
}

const Bytes* Value::bytes() const {
    return std::get_if<Bytes>(&content_);
}

const Value::List* Value::list() const {
    return std::get_if<List>(&content_);
}

const Value::Object* Value::object() const {
    return std::get_if<Object>(&content_);
}

Value::List* Value::list() {
    return std::get_if<List>(&content_);
}

Value::Object* Value::object() {
    return std::get_if<Object>(&content_);
}

Value* Value::find(std::string_view key) {
    Object* members = object();
    if (!members) {
        return nullptr;
    }
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found == members->end() ? nullptr : &found->value;
}

const Value& Value::operator[](std::string_view key) const {
    static const Value absent;
    const Object* members = object();
    if (!members) {
        return absent;
    }
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found == members->end() ? absent : found->value;
}

Value& Value::set(std::string_view key, Value value) {
    if (!object()) {
        content_ = Object{};
    }
    auto& members = std::get<Object>(content_);
    const auto found = std::ranges::find(members, key, &Member::key);
    if (found == members.end()) {
        members.push_back({std::string(key), std::move(value)});
    } else {
        found->value = std::move(value);
    }
    return *this;
}

Value& Value::merge(const Value& other) {
    if (!other.object() || other.object()->empty()) {
        return *this;
    }
    if (!object()) {
        content_ = Object{};
    }
    // Searching the members for each key would take hours over a command with a million.
    auto& members = std::get<Object>(content_);
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < members.size(); ++place) {
        places.emplace(members[place].key, place);
    }
    for (const Member& member : *other.object()) {
        if (const auto [found, is_new] = places.emplace(member.key, members.size()); is_new) {
            members.push_back(member);
        } else {
            members[found->second].value = member.value;
        }
    }
    return *this;
}

Value Value::take(std::string_view key) {
    auto* members = std::get_if<Object>(&content_);
    if (!members) {
        return {};
    }
    const auto found = std::ranges::find(*members, key, &Member::key);
    if (found == members->end()) {
        return {};
    }
    Value taken = std::move(found->value);
    members->erase(found);
    return taken;
}

bool Value::operator==(const Value& other) const {
    return content_ == other.content_;
}

} // namespace sandtable
