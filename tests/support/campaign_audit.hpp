#pragma once

#include "tests/support/host.hpp"

#include <map>
#include <set>

namespace sandtable::testing {

/// How often each thing has happened, by name.
using Occurrences = std::map<std::string, int>;

/// Keeps its own books on a skirmish campaign with the usual limits, from the commands and the umpire's
/// `show`, and fails the test when the game disagrees with them.
class CampaignAudit {
public:
    explicit CampaignAudit(Occurrences& seen) : seen_(seen) {}

    /// For every command that is accepted, from the first muster on.
    void check(const Value& command, const Value& reply, const Value& before, const Value& after);

private:
    void count_action(const Value& command, const Value& before);
    void count_spending(const Value& command, const Value& before, const Value& after);
    void open_turn(const Value& reply, const Value& after);
    void check_regrouping(const Value& before, const Value& after);
    void check_winner_stays(const Value& after);
    void check_kit(const Value& after) const;

    Occurrences& seen_;
    /// By side, and then by the stores' name for it: what is fired, thrown, dropped or lost with the dead.
    std::map<std::string, Occurrences> gone_;
    /// In this turn, by man.
    Occurrences actions_;
    /// By side and phase.
    std::map<std::pair<std::string, int>, int> af_;
    std::string winner_;
    std::set<std::string> survivors_;
};

} // namespace sandtable::testing
