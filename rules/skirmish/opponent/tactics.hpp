#pragma once

#include "rules/skirmish/opponent/fight.hpp"

namespace sandtable::skirmish::opponent {

/// How a team goes about its phase.
struct Temper {
    /// Against the weights of those names.
    float caution = 1;
    float progress = 1;
    /// It counts the shot that a man could take straight after moving or rising.
    bool follows_through = true;
};

/// How things are for one man in one place and pose.
struct Prospect {
    /// His best shot.
    float shot = 0;
    std::optional<int> target;
    /// The harm that he stands to take from a turn of their fire.
    float danger = 0;
    /// The enemies who have a line to him.
    Men watchers;
};

/// Weighs one team's actions at first sight, against the enemies whom it knows of as they now stand. It is
/// all of greedy's thinking, and plays both sides in strong's playouts.
class Tactician {
public:
    Tactician(const Fight& fight, Side side, const Temper& temper);

    Prospect prospect_of(int man, Spot spot, Pose pose) const;
    /// What he can give from there, less what he stands to take and the way that he has still to go.
    float standing_of(int man, Spot spot, const Prospect& prospect) const;

    /// Every action that he could take, however poor.
    std::vector<Action> actions_of(int man) const;
    /// None if nothing is worth an AF.
    std::optional<Action> best_action_of(int man, bool may_move = true) const;

    /// After one of the team has moved or changed his pose.
    void follow(int man);

private:
    struct Foe {
        const Fighter* fighter = nullptr;
        int place = 0;
        bool lies = false;
        int burst = 0;
        float hit_worth = 0;
        float blast_worth = 0;
        /// How much of a turn he has for firing.
        float readiness = 0;
        /// Those of our team among whom he can share it.
        Men targets;
    };

    class Offers;

    void offer_all(int man, bool may_move, Offers& offers) const;
    void offer_fire(int man, const Prospect& here, Offers& offers) const;
    void offer_grenade(int man, const Prospect& here, Offers& offers) const;
    void offer_moves(int man, const Prospect& here, float standing, Offers& offers) const;
    void offer_poses(int man, float standing, Offers& offers) const;
    float throw_worth(int man, const Foe& target) const;
    /// None if a man is standing there.
    std::optional<float> crowding_at(int man, Spot spot) const;
    /// An action's gain, or its share of that and the shot that it makes possible.
    float followed_through(int man, float gain, const Prospect& after) const;
    std::span<const Foe> foes() const { return std::span(foes_).first(foe_count_); }

    const Fight* fight_;
    const Situation* situation_;
    const Team* team_;
    Temper temper_;
    bool has_dropped_grenade_;
    std::array<Foe, team_size> foes_;
    int foe_count_ = 0;
    std::array<float, team_size> own_hit_worths_{};
};

} // namespace sandtable::skirmish::opponent
