#include "engine/data/json.hpp"

#include "engine/data/base64.hpp"
#include "engine/data/memory.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace sandtable {
namespace {

using Json = nlohmann::json;

/// No field of any file takes a longer list.
constexpr std::size_t most_json_items = 1'000'000;
constexpr std::string_view attachment_key = "#";

/// Builds a Value straight from the parser's events, so that what is too deep or too long is refused
/// before it is stored.
class Builder : public nlohmann::json_sax<Json> {
public:
    explicit Builder(std::span<const Bytes> attachments) : attachments_(attachments) {}

    Value result;
    std::string problem;
    std::size_t problem_offset = 0;

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add(static_cast<double>(number)); }
    bool number_unsigned(number_unsigned_t number) override { return add(static_cast<double>(number)); }
    bool number_float(number_float_t number, const string_t& /*spelling*/) override { return add(number); }
    bool string(string_t& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        open_.back().members.push_back({std::move(name), {}});
        return true;
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's message starts with its own code and position, and may quote a whole token.
        std::string_view message = error.what();
        const auto dash = message.find(" - ");
        message.remove_prefix(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
        problem = message.substr(0, std::min<std::size_t>(message.find("; last read"), 120));
        problem_offset = offset;
        return false;
    }

private:
    struct Container {
        bool is_object = false;
        Value::Object members;
        Value::List items;
    };

    bool open(bool is_object) {
        if (open_.size() == max_json_depth) {
            problem = fmt::format("nested more than {} deep", max_json_depth);
            return false;
        }
        open_.push_back({.is_object = is_object});
        return true;
    }

    bool close() {
        Container done = std::move(open_.back());
        open_.pop_back();
        if (done.members.size() == 1 && done.members.front().key == attachment_key) {
            if (const double* number = done.members.front().value.number();
                number && *number >= 1 && *number <= static_cast<double>(attachments_.size())) {
                return add(attachments_[static_cast<std::size_t>(*number) - 1]);
            }
        }
        return add(done.is_object ? Value(std::move(done.members)) : Value(std::move(done.items)));
    }

    bool add(Value value) {
        if (open_.empty()) {
            result = std::move(value);
        } else if (open_.back().is_object) {
            open_.back().members.back().value = std::move(value);
        } else {
            open_.back().items.push_back(std::move(value));
        }
        if (!open_.empty() && open_.back().items.size() + open_.back().members.size() > most_json_items) {
            problem = fmt::format("a list or object has more than {} items", most_json_items);
            return false;
        }
        return true;
    }

    std::span<const Bytes> attachments_;
    std::vector<Container> open_;
};

/// Stops the parser at one member of the outermost object.
class Peeker : public nlohmann::json_sax<Json> {
public:
    explicit Peeker(std::string_view wanted) : wanted_(wanted) {}

    std::optional<std::string> found;

    bool null() override { return true; }
    bool boolean(bool /*flag*/) override { return true; }
    bool number_integer(number_integer_t /*number*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*number*/) override { return true; }
    bool number_float(number_float_t /*number*/, const string_t& /*spelling*/) override { return true; }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return ++depth_ <= max_json_depth; }
    bool start_array(std::size_t /*size*/) override { return depth_ > 0 && ++depth_ <= max_json_depth; }
    bool end_object() override { return --depth_ > 0; }
    bool end_array() override { return --depth_ > 0; }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const Json::exception& /*error*/) override {
        return false;
    }

    bool key(string_t& name) override {
        is_at_it_ = depth_ == 1 && name == wanted_;
        return true;
    }

    bool string(string_t& text) override {
        if (is_at_it_ && depth_ == 1) {
            found = std::move(text);
        }
        return !found;
    }

private:
    std::string_view wanted_;
    std::size_t depth_ = 0;
    bool is_at_it_ = false;
};

std::string place_of(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const auto line_start = before.rfind('\n');
    if (line_start == std::string_view::npos) {
        return fmt::format("column {}", offset);
    }
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, offset - line_start - 1);
}

class Writer {
public:
    explicit Writer(std::vector<Bytes>* attachments) : attachments_(attachments) {}

    std::string json_of(const Value& value) && {
        write(value);
        return std::move(out_);
    }

private:
    void write(const Value& value) {
        if (const auto* members = value.object()) {
            write_object(*members);
        } else if (const auto* items = value.list()) {
            out_ += '[';
            for (const Value& item : *items) {
                out_ += &item == items->data() ? "" : ",";
                write(item);
            }
            out_ += ']';
        } else if (const auto* text = value.text()) {
            write_text(*text);
        } else if (const auto* number = value.number(); number && std::isfinite(*number)) {
            out_ += fmt::format("{}", *number + 0.0); // adding zero turns -0 into 0
        } else if (const auto* flag = value.flag()) {
            out_ += *flag ? "true" : "false";
        } else if (const auto* bytes = value.bytes()) {
            write_bytes(*bytes);
        } else {
            out_ += "null";
        }
    }

    void write_object(const Value::Object& members) {
        out_ += '{';
        for (const auto& member : members) {
            out_ += &member == members.data() ? "" : ",";
            write_text(member.key);
            out_ += ':';
            write(member.value);
        }
        out_ += '}';
    }

    void write_text(const std::string& text) {
        // A picture is megabytes of base64, which needs no escaping.
        if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
            out_.append(1, '"').append(text).append(1, '"');
        } else {
            out_ += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
        }
    }

    void write_bytes(const Bytes& bytes) {
        if (!attachments_) {
            write_text(base64_of(bytes.view()));
            return;
        }
        const auto place = std::ranges::find(*attachments_, bytes) - attachments_->begin();
        if (place == std::ssize(*attachments_)) {
            attachments_->push_back(bytes);
        }
        out_ += fmt::format(R"({{"{}":{}}})", attachment_key, place + 1);
    }

    std::vector<Bytes>* attachments_;
    std::string out_;
};

Result<Value> built_from(std::string_view text, std::span<const Bytes> attachments) {
    Builder builder(attachments);
    if (Json::sax_parse(text, &builder)) {
        return std::move(builder.result);
    }
    if (builder.problem_offset == 0) {
        return refuse("not valid JSON: {}", builder.problem);
    }
    return refuse("not valid JSON at {}: {}", place_of(text, builder.problem_offset), builder.problem);
}

} // namespace

Result<Value> parse_json(std::string_view text) {
    return parse_json_with(text, {});
}

Result<Value> parse_json_with(std::string_view text, std::span<const Bytes> attachments) {
    return within_memory("to read it", [&] { return built_from(text, attachments); });
}

std::string to_json(const Value& value) {
    return Writer(nullptr).json_of(value);
}

std::string to_json(const Value& value, std::vector<Bytes>& attachments) {
    return Writer(&attachments).json_of(value);
}

std::optional<std::string> peek_at_member(std::string_view json, std::string_view key) {
    Peeker peeker(key);
    Json::sax_parse(json, &peeker);
    return peeker.found;
}

bool is_deeper_than(std::size_t levels, const Value& value) {
    const auto is_too_deep = [&](const Value& inner) { return is_deeper_than(levels - 1, inner); };
    if (const Value::List* items = value.list()) {
        return levels == 0 || std::ranges::any_of(*items, is_too_deep);
    }
    const Value::Object* members = value.object();
    return members && (levels == 0 || std::ranges::any_of(*members, is_too_deep, &Value::Member::value));
}

} // namespace sandtable
