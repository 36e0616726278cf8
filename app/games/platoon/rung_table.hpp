#pragma once

#include "app/host/library.hpp"
#include "engine/terrain/landscape.hpp"
#include "rules/platoon/ladder.hpp"

namespace sandtable::platoon {

/// A rung's own map is laid for its first battle. One that names none gets farmland from the seed.
inline Result<Choose> with_its_table(const Campaign& campaign, Choose order, Seed seed) {
    const std::optional<Engagement>& attack = campaign.now().engagement;
    if (order.choice != Choice::fight || !attack || campaign.ladder[attack->rung].table) {
        return order;
    }
    const std::string& name = campaign.plan.rungs[attack->rung].map;
    return (name.empty() ? generated_map({.seed = seed}) : load_map(name)).and_then([&](const Map& map) {
        order.map = map;
        return check_table(map).map([&] { return order; });
    });
}

} // namespace sandtable::platoon
