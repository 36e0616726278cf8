#pragma once

#include "engine/record/position.hpp"
#include "rules/platoon/characters.hpp"
#include "rules/platoon/state.hpp"

namespace sandtable::platoon {

/// What each part of a campaign's turn works with. It writes the diary and the log together.
struct Scribe {
    Scribe(State& game, Play& running, bool invents = false)
        : state(game), campaign(*game.campaign), play(running), invents_characters(invents) {}

    State& state;
    Campaign& campaign;
    Play& play;
    bool invents_characters;

    Platoon& platoon(Side side) const { return state.platoons[side]; }
    Standing& standing(Side side) const { return campaign.standings[side]; }
    Reputation& reputation(Side side) const { return standing(side).reputation; }
    Fortunes& fortunes(Side side) const { return campaign.now().fortunes[side]; }

    std::string title(Side side, const Man& man) const { return title_of(platoon(side), man); }

    Subject subject(Side side, const Man& man) const {
        return man_as_subject(side, man.number, title(side, man));
    }

    void note(Side side, std::string text, std::string working = {}) const {
        play.report({.text = side == Side::neutral ? text : fmt::format("{}: {}", title_of(side), text),
                     .working = working.empty() ? std::vector<std::string>() : std::vector{working},
                     .audience = Audience::all()});
        const auto step = campaign.stage == Stage::aftermath ? std::optional(campaign.step) : std::nullopt;
        campaign.now().lines.push_back({step, side, std::move(text), std::move(working)});
    }

    void set_presence(Man& man, Presence presence) const {
        man.presence = presence;
        man.since = campaign.turn();
    }
};

} // namespace sandtable::platoon
