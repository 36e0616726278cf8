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

} // namespace sandtable
