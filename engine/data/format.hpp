#pragma once

#include "engine/data/codec.hpp"

namespace sandtable {

/// Every file that we write starts by saying what it is: `{"sandtable": "map", "version": 1, …}`.
struct Format {
    std::string_view name;
    int version = 1;
};

/// The content as one line of JSON, under its format's name and version.
std::string stamped(const Value& content, Format format);

/// Parses the text and takes the stamp off. Another kind of file, or a newer version, is refused.
Result<Value> unstamped(std::string_view text, Format format);

template <class T>
Result<T> parse_document(std::string_view text, Format format) {
    return unstamped(text, format).and_then([](const Value& content) { return decode<T>(content); });
}

} // namespace sandtable
