#include "tests/support/campaign_audit.hpp"

#include "tests/support/catch.hpp"

namespace sandtable::testing {
namespace {

int count_in(const Value& value) {
    return static_cast<int>(read_whole(value, {.min = 0}));
}

void add_kit_of(const Value& man, Occurrences& kit) {
    const std::string& weapon = *man["weapon"].text();
    ++kit[weapon + "s"];
    kit[weapon + "_rounds"] += count_in(man["loaded"]) + count_in(man["spare"]);
    kit["grenades"] += count_in(man["grenades"]);
}

std::set<std::string> living_of(const Value& shown, std::string_view side) {
    std::set<std::string> ids;
    for (const auto& [id, man] : *shown["pieces"].object()) {
        if (man["side"] == Value(side) && man["ce"] != Value(0)) {
            ids.insert(id);
        }
    }
    return ids;
}

/// A man on the table has no more than he had, and one who has just come has what the roster says.
void check_no_healing(const Value& before, const Value& after) {
    for (const std::string_view side : {"red", "blue"}) {
        const Value& roster = before["campaign"][side]["men"];
        REQUIRE(after["campaign"][side]["men"] == roster);
        for (const Value& soldier : *roster.list()) {
            const Value& was = before["pieces"][*soldier["id"].text()]["ce"];
            if (const Value& is = after["pieces"][*soldier["id"].text()]["ce"]; !is.is_null()) {
                REQUIRE((was.is_null() ? is == soldier["ce"] : count_in(is) <= count_in(was)));
            }
        }
    }
}

} // namespace

void CampaignAudit::check(const Value& command, const Value& reply, const Value& before, const Value& after) {
    const std::string& verb = *command["do"].text();
    if (before["battle"]["stage"] == Value("fighting")) {
        count_action(command, before);
        count_spending(command, before, after);
    }
    if (!after["battle"]["turn"].is_null() && after["battle"]["turn"] != before["battle"]["turn"]) {
        open_turn(reply, after);
    }
    if (verb == "regroup") {
        check_regrouping(before, after);
    } else {
        check_no_healing(before, after);
    }
    if (verb == "begin") {
        check_winner_stays(after);
    }
    check_kit(after);
    ++seen_[verb];
}

void CampaignAudit::count_action(const Value& command, const Value& before) {
    const std::string* id = command[command["id"].is_null() ? "by" : "id"].text();
    if (!id) {
        return;
    }
    const Value& man = before["pieces"][*id];
    REQUIRE(man["side"] == before["battle"]["acting"]);
    REQUIRE(man["ce"] != Value(0));
    const int taken = ++actions_[*id];
    const int left = --af_[{*man["side"].text(), count_in(before["battle"]["phase"])}];
    REQUIRE(taken <= 2);
    REQUIRE(left >= 0);
    REQUIRE(before["battle"]["af"] == Value(left + 1));
    seen_["second action"] += taken == 2 ? 1 : 0;
    seen_["last AF"] += left == 0 ? 1 : 0;
}

void CampaignAudit::count_spending(const Value& command, const Value& before, const Value& after) {
    for (const auto& [id, man] : *before["pieces"].object()) {
        Occurrences& gone = gone_[*man["side"].text()];
        const bool does_it = command["by"] == Value(id);
        const Value& now = after["pieces"][id];
        if (does_it && command["do"] == Value("fire")) {
            gone[*man["weapon"].text() + "_rounds"] += count_in(command["rounds"]);
        } else if (does_it) {
            ++gone["grenades"];
        } else if (man["hand"] == Value("pin-out") &&
                   (now["ce"] == Value(0) || now["pose"].text()->starts_with("face"))) {
            ++gone["grenades"];
            ++seen_["dropped grenade"];
        }
    }
}

void CampaignAudit::open_turn(const Value& reply, const Value& after) {
    actions_.clear();
    // Red's d10 and blue's are the last dice of the step.
    auto die = reply["dice"].list()->end() - 2;
    for (const char* side : {"red", "blue"}) {
        const int men = static_cast<int>(living_of(after, side).size());
        const int first = std::min(men, count_in(*die++));
        af_[{side, 1}] = first;
        af_[{side, 2}] = men - first;
    }
}

void CampaignAudit::check_regrouping(const Value& before, const Value& after) {
    ++seen_[*before["battle"]["ending"].text()];
    winner_ = *before["battle"]["winner"].text();
    survivors_ = living_of(before, winner_);
    int fit_sides = 0;
    for (const char* side : {"red", "blue"}) {
        int best = 0;
        auto now = after["campaign"][side]["men"].list()->begin();
        for (const Value& soldier : *before["campaign"][side]["men"].list()) {
            int ce = count_in(soldier["ce"]);
            if (const Value& man = before["pieces"][*soldier["id"].text()]; !man.is_null()) {
                ce = count_in(man["ce"]);
            } else if (ce > 0 && ce < 100) {
                ce = std::min(100, ce + 3);
                ++seen_["rest"];
            }
            REQUIRE((*now++)["ce"] == Value(ce));
            best = std::max(best, ce);
        }
        fit_sides += best >= 50 ? 1 : 0;
    }
    REQUIRE(after["campaign"]["winner"].is_null() == (fit_sides == 2));
    for (const auto& [id, man] : *before["pieces"].object()) {
        if (man["ce"] == Value(0)) {
            add_kit_of(man, gone_[*man["side"].text()]);
            ++seen_["kit lost"];
        } else if (man["hand"] == Value("pin-out")) {
            ++gone_[*man["side"].text()]["grenades"];
        }
    }
}

void CampaignAudit::check_winner_stays(const Value& after) {
    REQUIRE(living_of(after, "red").size() <= 6);
    REQUIRE(living_of(after, "blue").size() <= 6);
    if (!survivors_.empty()) {
        REQUIRE(std::ranges::includes(living_of(after, winner_), survivors_));
        ++seen_["winner stays"];
    }
}

void CampaignAudit::check_kit(const Value& after) const {
    const Occurrences issued{{"rifles", 15},        {"smgs", 4},         {"revolvers", 1},
                             {"rifle_rounds", 400}, {"smg_rounds", 300}, {"revolver_rounds", 24},
                             {"grenades", 20}};
    for (const char* side : {"red", "blue"}) {
        Occurrences kit = gone_.contains(side) ? gone_.at(side) : Occurrences();
        for (const auto& [item, count] : *after["campaign"][side]["stores"].object()) {
            kit[item] += count_in(count);
        }
        for (const auto& [id, man] : *after["pieces"].object()) {
            // The last battle is left on show after its kit has been handed in.
            if (man["side"] == Value(side) && after["campaign"]["winner"].is_null()) {
                add_kit_of(man, kit);
            }
        }
        REQUIRE(kit == issued);
    }
}

} // namespace sandtable::testing
