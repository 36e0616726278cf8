#include "rules/table/piece.hpp"

#include "engine/data/text.hpp"

namespace sandtable {

PieceId Codec<PieceId>::read(const Value& value, const About& /*about*/) {
    const std::string& text = read_text(value, {.longest = 200});
    if (trimmed(text).empty()) {
        throw BadData("must not be empty");
    }
    return {text};
}

Result<> check_rulings(std::span<const PieceId> add, std::span<const PieceId> drop,
                       const std::function<bool(const PieceId&)>& can_be_target) {
    for (const auto ids : {add, drop}) {
        for (const PieceId& id : ids) {
            if (!can_be_target(id)) {
                return refuse("there is no target {} to add or drop", in_quotes(id.text));
            }
            if (lists(add, id) && lists(drop, id)) {
                return refuse("{} is both added and dropped", in_quotes(id.text));
            }
        }
    }
    return {};
}

} // namespace sandtable
