#include "rules/table/marks.hpp"

namespace sandtable {

Value Codec<End>::write(const End& end) {
    return std::visit([](const auto& either) { return encode(either); }, end);
}

End Codec<End>::read(const Value& value, const About& about) {
    if (value.text()) {
        return Codec<PieceId>::read(value, about);
    }
    if (!value.list()) {
        throw BadData("an id or a point", value);
    }
    return Codec<Point>::read(value, about);
}

} // namespace sandtable
