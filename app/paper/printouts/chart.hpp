#pragma once

#include "engine/data/fields.hpp"
#include "engine/dice/odds.hpp"

namespace sandtable::printouts {

/// Rows of cells, the first being the headings.
using Grid = std::vector<std::vector<std::string>>;

/// One table of a quick-reference sheet. Its figures come from the rules, and are never typed twice.
struct Chart {
    std::string title;
    std::string note;
    Grid rows;
    Origin origin = Origin::printed;
};

/// What a rule that rolls one die makes of that face.
template <class Rule>
auto on_face(int face, Rule rule) {
    const std::array faces{face};
    TypedDice dice(faces); // NOLINT(misc-const-correctness): the rule rolls them
    return rule(dice);
}

/// A row with a label, and then a cell for each face of a d6.
std::vector<std::string> row_of_faces(std::string label, const std::function<std::string(Dice&)>& result);

/// "3", or "3–5".
std::string span_text(int least, int most);

/// A row for each run of numbers that gives the same words: "1–2", "safe". With `is_open`, the first
/// and the last go on for ever.
Grid runs_of(std::vector<std::string> headings, int least, int most,
             const std::function<std::string(int)>& result, bool is_open = false);

} // namespace sandtable::printouts
