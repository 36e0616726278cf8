#include "rules/table/measuring.hpp"

namespace sandtable {
namespace {

Result<Footprint> footprint_at(const View& view, const End& end) {
    if (const auto* point = std::get_if<Point>(&end)) {
        return check_point(view.map(), *point).map([&] { return footprint_of(*point); });
    }
    return view.require(std::get<PieceId>(end)).map([](const Piece* piece) { return piece->footprint(); });
}

} // namespace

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

Result<Measurement> measure(const View& view, const Measure& question) {
    return footprint_at(view, question.from).and_then([&](const Footprint& from) {
        return footprint_at(view, question.to).map([&](const Footprint& to) {
            return Measurement{gap_between(from, to), sight_between(view.outlook(), from.centre(), to)};
        });
    });
}

} // namespace sandtable
