#include "engine/data/json.hpp"

#include "engine/data/memory.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace sandtable {
namespace {

using Json = nlohmann::json;

/// No field of any file takes a longer list.
constexpr std::size_t most_json_items = 1'000'000;

/// Builds a Value straight from the parser's events, so that what is too deep or too long is refused
/// before it is stored.
class Builder : public nlohmann::json_sax<Json> {
public:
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

    std::vector<Container> open_;
};

std::string place_of(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const auto line_start = before.rfind('\n');
    if (line_start == std::string_view::npos) {
        return fmt::format("column {}", offset);
    }
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, offset - line_start - 1);
}

void write(std::string& out, const Value& value);

void write_text(std::string& out, const std::string& text) {
    // A picture is megabytes of base64, which needs no escaping.
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        out.reserve(out.size() + text.size() + 64);
        out.append(1, '"').append(text).append(1, '"');
        return;
    }
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

void write_object(std::string& out, const Value::Object& members) {
    out += '{';
    for (const auto& member : members) {
        out += &member == members.data() ? "" : ",";
        write_text(out, member.key);
        out += ':';
        write(out, member.value);
    }
    out += '}';
}

void write(std::string& out, const Value& value) {
    if (const auto* members = value.object()) {
        write_object(out, *members);
    } else if (const auto* items = value.list()) {
        out += '[';
        for (const Value& item : *items) {
            out += &item == items->data() ? "" : ",";
            write(out, item);
        }
        out += ']';
    } else if (const auto* text = value.text()) {
        write_text(out, *text);
    } else if (const auto* number = value.number(); number && std::isfinite(*number)) {
        out += fmt::format("{}", *number + 0.0); // adding zero turns -0 into 0
    } else if (const auto* flag = value.flag()) {
        out += *flag ? "true" : "false";
    } else {
        out += "null";
    }
}

Result<Value> built_from(std::string_view text) {
    Builder builder;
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
    return within_memory("to read it", [&] { return built_from(text); });
}

std::string to_json(const Value& value) {
    std::string out;
    write(out, value);
    return out;
}

} // namespace sandtable
