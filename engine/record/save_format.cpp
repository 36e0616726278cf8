#include "engine/record/save_format.hpp"

#include "engine/data/format.hpp"
#include "engine/data/json.hpp"
#include "engine/data/text.hpp"

namespace sandtable {
namespace {

constexpr Format save_format{"save", 1};

struct Header {
    std::string game;
    std::int64_t seed = 0;
    Value start;

    static void fields(auto field) {
        field("game", &Header::game, {.required = true});
        field("seed", &Header::seed, {.required = true, .min = 0, .max = static_cast<double>(Seed::largest)});
        field("start", &Header::start, {.required = true});
    }
};

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

Result<Record> read_header(std::string_view line, const PositionReader& read_position) {
    return parse_document<Header>(line, save_format).and_then([&](const Header& header) {
        return read_position(header.game, header.start).map([&](std::unique_ptr<Position> start) {
            return Record(std::move(start), Seed(header.seed));
        });
    });
}

Result<> read_entry(Record& record, Value entry) {
    if (!entry["cursor"].is_null()) {
        return decode<int>(entry["cursor"], {.min = 0}).and_then([&](int cursor) {
            return record.restore_cursor(cursor);
        });
    }
    // The number shows up a line that has been lost or doubled.
    if (const auto next = static_cast<int>(record.cursor() + 1); entry.take("step") != Value(next)) {
        return refuse("step {} was expected", next);
    }
    return decode<Step>(entry).and_then([&](Step step) { return record.restore_step(std::move(step)); });
}

} // namespace

Result<ParsedSave> parse_save(std::string_view text, const PositionReader& read_position) {
    if (trimmed(text).empty()) {
        return refuse("the file is empty");
    }
    const bool ends_cleanly = text.ends_with('\n');
    std::string_view header;
    int line_number = 0;
    for (; trimmed(header).empty(); ++line_number) {
        header = take_line(text);
    }
    auto record = read_header(header, read_position);
    if (!record) {
        return refused(record);
    }
    bool cut_short = false;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        ++line_number;
        if (trimmed(line).empty()) {
            continue;
        }
        auto entry = parse_json(line);
        cut_short = !entry && text.empty() && !ends_cleanly;
        const auto read =
            std::move(entry).and_then([&](Value value) { return read_entry(*record, std::move(value)); });
        if (!read && !cut_short) {
            return refuse("line {} is damaged: {}", line_number, read.error().reason);
        }
    }
    if (const auto whole = record->now().check_whole(); !whole) {
        return refuse("the game in it is damaged: {}", whole.error().reason);
    }
    return ParsedSave{std::move(*record), cut_short};
}

std::string save_text(const Record& record) {
    const Header header{std::string(record.start().name()), static_cast<std::int64_t>(record.seed().bits()),
                        record.start().snapshot()};
    std::string text = stamped(encode(header), save_format);
    for (std::size_t index = 0; index < record.steps().size(); ++index) {
        text += step_line(record.steps()[index], index + 1);
    }
    return record.cursor() == record.steps().size() ? text : text + cursor_line(record.cursor());
}

std::string step_line(const Step& step, std::size_t number) {
    return to_json(Value().set("step", static_cast<int>(number)).merge(encode(step))) + '\n';
}

std::string cursor_line(std::size_t cursor) {
    return to_json(Value().set("cursor", static_cast<int>(cursor))) + '\n';
}

} // namespace sandtable
