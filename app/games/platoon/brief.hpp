#pragma once

#include "rules/platoon/briefing.hpp"

namespace sandtable::platoon {

// The briefing for a game, in words: for the window and for paper.

struct BriefItem {
    std::string label;
    std::string text;
};

/// "Red attacks West farms".
std::string heading_of(const Campaign& campaign, const Engagement& engagement);
std::vector<BriefItem> game_brief(const Campaign& campaign, const Engagement& engagement);
/// Who is there, and what is added to the side's rolls and why.
std::vector<BriefItem> side_brief(const State& state, Side side);
/// "3 initiatives, 9\"", with anything that keeps him from his full powers.
std::string powers_text(const State& state, Side side, const Man& leader);
/// "Cpl Baker", for a narrow list.
std::string short_title_of(const Platoon& platoon, const Man& man);
/// Their names; empty if he has none.
std::string medals_text(const Man& man);

} // namespace sandtable::platoon
