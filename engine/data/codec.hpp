#pragma once

#include "engine/data/fields.hpp"
#include "engine/data/result.hpp"
#include "engine/data/shared.hpp"
#include "engine/data/shared_list.hpp"
#include "engine/data/value.hpp"

#include <cstdint>
#include <exception>
#include <optional>
#include <span>

namespace sandtable {

/// Thrown while reading a value, gathering its place on the way out. `guarded` turns it into a refusal.
class BadData : public std::exception {
public:
    explicit BadData(std::string problem) : problem_(std::move(problem)) {}
    BadData(std::string_view expected, const Value& found);

    void inside(std::string_view key);
    void inside(std::size_t index);
    std::string message() const;
    const char* what() const noexcept override { return problem_.c_str(); }

private:
    std::string problem_;
    std::string place_;
};

/// Runs `read`, naming `place` (a key or an index) in anything that it throws.
template <class Place, class Read>
void reading(Place place, Read read) {
    try {
        read();
    } catch (BadData& error) {
        error.inside(place);
        throw;
    }
}

template <class Read>
Result<> guarded(Read read) {
    try {
        read();
        return {};
    } catch (const BadData& error) {
        return refuse("{}", error.message());
    }
}

double read_number(const Value& value, const About& about);
std::int64_t read_whole(const Value& value, const About& about);
bool read_flag(const Value& value);
const std::string& read_text(const Value& value, const About& about);
std::size_t read_choice(const Value& value, std::span<const std::string_view> choices);
void check_length(std::size_t items, const About& about);
const Value::List& read_list(const Value& value, const About& about);
const Value::Object& read_object(const Value& value);
/// Null, false, or an empty text or list.
bool is_blank(const Value& value);
/// Throws unless the value is an object whose every member is one of `keys`, once.
void expect_only(const Value& value, std::span<const std::string_view> keys);

/// How a type is written and read: `Value write(const T&)` and `T read(const Value&, const About&)`.
/// A type that a form can show also names its `input`.
template <class T>
struct Codec;

template <class T>
Value encode(const T& value) {
    return Codec<T>::write(value);
}

template <class T>
void read_into(T& target, const Value& value, const About& about = {}) {
    target = Codec<T>::read(value, about);
}

template <class T>
Result<T> decode(const Value& value, const About& about = {}) {
    T target{};
    return guarded([&] { read_into(target, value, about); }).map([&] { return std::move(target); });
}

template <HasFields T>
std::span<const std::string_view> keys_of() {
    static const auto keys = [] {
        std::vector<std::string_view> found;
        for_each_field<T>([&](std::string_view key, auto, const About&) { found.push_back(key); });
        return found;
    }();
    return keys;
}

template <>
struct Codec<Value> {
    static Value write(const Value& value) { return value; }
    static Value read(const Value& value, const About& /*about*/) { return value; }
};

template <>
struct Codec<bool> {
    static constexpr Input input = Input::flag;
    static Value write(bool flag) { return flag; }
    static bool read(const Value& value, const About& /*about*/) { return read_flag(value); }
};

template <std::signed_integral Whole>
struct Codec<Whole> {
    static constexpr Input input = Input::whole;
    static Value write(Whole number) { return static_cast<double>(number); }
    static Whole read(const Value& value, const About& about) {
        return static_cast<Whole>(read_whole(value, about));
    }
};

template <>
struct Codec<double> {
    static constexpr Input input = Input::number;
    static Value write(double number) { return number; }
    static double read(const Value& value, const About& about) { return read_number(value, about); }
};

template <>
struct Codec<std::string> {
    static constexpr Input input = Input::text;
    static Value write(const std::string& text) { return text; }
    static std::string read(const Value& value, const About& about) { return read_text(value, about); }
};

template <NamedEnum Enum>
struct Codec<Enum> {
    static constexpr Input input = Input::choice;
    static Value write(Enum value) { return name_of(value); }
    static Enum read(const Value& value, const About& about) {
        return static_cast<Enum>(read_choice(value, choices_for<Enum>(about)));
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static Value write(const std::optional<T>& value) { return value ? encode(*value) : Value(); }
    static std::optional<T> read(const Value& value, const About& about) {
        return value.is_null() ? std::optional<T>() : Codec<T>::read(value, about);
    }
};

template <class T, class Index>
struct Codec<Shared<T, Index>> {
    static Value write(const Shared<T, Index>& value) { return encode(*value); }
    static Shared<T, Index> read(const Value& value, const About& about) {
        return Codec<T>::read(value, about);
    }
};

template <class T>
struct Codec<std::vector<T>> {
    static Value write(const std::vector<T>& items) {
        Value::List list;
        list.reserve(items.size());
        for (const T& item : items) {
            list.push_back(encode(item));
        }
        return list;
    }

    static std::vector<T> read(const Value& value, const About& about) {
        std::vector<T> items;
        for (const Value& item : read_list(value, about)) {
            reading(items.size(), [&] { items.push_back(Codec<T>::read(item, about.of_items())); });
        }
        return items;
    }
};

template <class T>
struct Codec<SharedList<T>> {
    static Value write(const SharedList<T>& list) {
        Value::List items;
        std::ranges::transform(list, std::back_inserter(items), encode<T>);
        return items;
    }

    static SharedList<T> read(const Value& value, const About& about) {
        return Codec<std::vector<T>>::read(value, about);
    }
};

template <HasFields T>
struct Codec<T> {
    static Value write(const T& source) {
        Value::Object members;
        for_each_field<T>([&](std::string_view key, auto member, const About&) {
            if (Value value = encode(source.*member); IsTerse<T> ? !is_blank(value) : !value.is_null()) {
                members.push_back({std::string(key), std::move(value)});
            }
        });
        return members;
    }

    static T read(const Value& value, const About& /*about*/) {
        expect_only(value, keys_of<T>());
        T target{};
        for_each_field<T>([&](std::string_view key, auto member, const About& about) {
            reading(key, [&] {
                if (const Value& given = value[key]; !given.is_null()) {
                    read_into(target.*member, given, about);
                } else if (about.required) {
                    throw BadData("is missing");
                }
            });
        });
        return target;
    }
};

} // namespace sandtable
