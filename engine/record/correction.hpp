#pragma once

#include "engine/record/record.hpp"

#include <map>

namespace sandtable {

/// Puts another command in the place of an old step, or strikes the step out.
struct Correction {
    static constexpr std::string_view name = "correct";
    /// Counts from 1.
    int step = 0;
    /// The step's own command if not given, for when only its dice were wrong.
    Value command;
    bool strike = false;

    static void fields(auto field) {
        field("step", &Correction::step, {.required = true, .min = 1});
        field("command", &Correction::command);
        field("strike", &Correction::strike);
    }
};

/// A step as it stands after any corrections.
struct Entry : Played {
    std::optional<Revision::Kind> revised;
};

/// Every step up to the cursor but the corrections themselves, by number.
std::map<std::size_t, Entry> standing_entries(const Record& record);

/// Plays the game again from the corrected step, each later step with the dice that it had. One that can no
/// longer be done is flagged and skipped, as is one that lacks a die for a piece that everyone can see. The
/// program rolls any other that is lacking, as a flag would give a secret away. The result is one new step,
/// so history is only ever added to, and undo takes the whole correction back.
Result<Proposal> propose_correction(const Record& record, const Correction& correction,
                                    const std::optional<std::vector<int>>& typed);

} // namespace sandtable
