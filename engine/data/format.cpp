#include "engine/data/format.hpp"

#include "engine/data/json.hpp"
#include "engine/data/text.hpp"

namespace sandtable {

Value with_stamp(const Value& content, Format format) {
    return Value().set("sandtable", format.name).set("version", format.version).merge(content);
}

std::string stamped(const Value& content, Format format) {
    return to_json(with_stamp(content, format)) + '\n';
}

Result<Unstamped> unstamped(std::string_view text, Format format) {
    auto content = parse_json(text);
    if (!content) {
        return refuse("not a Sandtable {}, or a damaged one: {}", format.name, content.error().reason);
    }
    const Value name = content->take("sandtable");
    if (!name.text()) {
        return refuse("not a Sandtable {}", format.name);
    }
    if (!same_name(*name.text(), format.name)) {
        return refuse("a Sandtable {} file, where a {} was expected", in_quotes(*name.text()), format.name);
    }
    const auto version = decode<int>(content->take("version"), {.min = 1});
    if (!version) {
        return refuse("this {} has no valid 'version'", format.name);
    }
    if (*version > format.version) {
        return refuse("this {} is from a newer Sandtable (format version {}; this one reads up to {})",
                      format.name, *version, format.version);
    }
    return Unstamped{std::move(*content), *version};
}

std::optional<std::string> format_name_in(std::string_view text) {
    return peek_at_member(text, "sandtable");
}

} // namespace sandtable
