#include "rules/skirmish/opponent/fight.hpp"

namespace sandtable::skirmish::opponent {

bool Fight::take(Side side, const Action& action) {
    Team& team = teams[side];
    Fighter& fighter = team.fighters[action.man];
    --team.af;
    --fighter.actions;
    switch (action.kind) {
    case Kind::fire: fighter.loaded -= situation->burst(fighter.weapon, fighter.loaded); return false;
    case Kind::lob:
        --fighter.grenades;
        fighter.hand = Hand::empty;
        return false;
    case Kind::pull_pin: fighter.hand = Hand::pin_out; return false;
    case Kind::take_out: fighter.hand = Hand::grenade; return false;
    case Kind::load: {
        const int rounds =
            std::min(fighter.spare, magazine_of(fighter.weapon, situation->state.options) - fighter.loaded);
        fighter.loaded += rounds;
        fighter.spare -= rounds;
        return false;
    }
    case Kind::roll_over: fighter.pose = Pose::face_up; return false;
    case Kind::pose: fighter.pose = action.pose; break;
    case Kind::move: fighter.spot = action.to; break;
    }
    if (fighter.detour.field && way_left(fighter.detour, fighter.spot) == 0) {
        fighter.detour = {};
    }
    return look_from(side, action.man);
}

bool Fight::look_from(Side side, int man) {
    Team& own = teams[side];
    Team& other = teams[enemy_of(side)];
    const Fighter& fighter = own.fighters[man];
    const Men knew = own.knows;
    for (int enemy = 0; enemy < other.size && fighter.is_alive(); ++enemy) {
        const Fighter& his = other.fighters[enemy];
        if ((!own.knows[enemy] || !other.knows[man]) && his.is_alive() &&
            situation->survey().line(his.spot, fighter.spot).has_sight(his.is_lying(), fighter.is_lying())) {
            own.knows[enemy] = true;
            other.knows[man] = true;
        }
    }
    return own.knows != knew;
}

} // namespace sandtable::skirmish::opponent
