#pragma once

#include "engine/data/codec.hpp"

namespace sandtable {

/// Every file that we write starts by saying what it is: `{"sandtable": "map", "version": 1, …}`.
struct Format {
    std::string_view name;
    int version = 1;
};

Value with_stamp(const Value& content, Format format);
/// The content as one line of JSON, under its format's name and version.
std::string stamped(const Value& content, Format format);

struct Unstamped {
    Value content;
    int version = 1;
};

/// Parses the text and takes the stamp off. Another kind of file, or a newer version, is refused.
Result<Unstamped> unstamped(std::string_view text, Format format);

/// The name of the format that a file says it has, however its keys are ordered; none if it is not ours.
std::optional<std::string> format_name_in(std::string_view text);

template <class T>
Result<T> parse_document(std::string_view text, Format format) {
    return unstamped(text, format).and_then([](const Unstamped& file) { return decode<T>(file.content); });
}

} // namespace sandtable
