#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sandtable {

/// The content of a file, such as a picture. Copies share it.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::string content) : content_(std::make_shared<const std::string>(std::move(content))) {}

    std::string_view view() const { return content_ ? *content_ : std::string_view(); }
    bool operator==(const Bytes& other) const { return content_ == other.content_ || view() == other.view(); }

private:
    std::shared_ptr<const std::string> content_;
};

/// A JSON-shaped tree. It stands in for the JSON library's type, whose header costs seconds a file.
class Value {
public:
    struct Member;
    using List = std::vector<Value>;
    /// Keeps its members in the order written.
    using Object = std::vector<Member>;

    Value();
    Value(bool flag);
    Value(int number);
    Value(double number);
    Value(const char* text);
    Value(std::string_view text);
    Value(std::string text);
    Value(Bytes bytes);
    Value(List list);
    Value(Object object);
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    bool is_null() const;
    /// Each of these is null when the value is of another type.
    const bool* flag() const;
    const double* number() const;
    const std::string* text() const;
    const Bytes* bytes() const;
    const List* list() const;
    const Object* object() const;
    List* list();
    Object* object();

    /// The member of that name; a null value if there is none.
    const Value& operator[](std::string_view key) const;
    /// The same, to be changed; null if there is none.
    Value* find(std::string_view key);
    /// Adds or replaces a member, making this an object first if it is not one.
    Value& set(std::string_view key, Value value);
    /// Sets every member that `other` has.
    Value& merge(const Value& other);
    /// Removes a member and returns it; a null value if there is none.
    Value take(std::string_view key);

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, Bytes, List, Object> content_;
};

struct Value::Member {
    std::string key;
    Value value;

    bool operator==(const Member&) const = default;
};

} // namespace sandtable
