#include "rules/table/table.hpp"

namespace sandtable {

Table known_part(const Table& table, Viewer viewer) {
    return {.title = table.title,
            .briefing = table.briefing,
            .map = table.map,
            .tokens = known_part(table.tokens, viewer),
            .smoke = table.smoke,
            .marks = table.marks,
            .portraits = table.portraits,
            .sides = table.sides};
}

} // namespace sandtable
