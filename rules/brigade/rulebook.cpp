#include "rules/brigade/rulebook.hpp"

#include "rules/brigade/clock.hpp"
#include "rules/brigade/fire_plan.hpp"
#include "rules/brigade/messaging.hpp"
#include "rules/brigade/orders.hpp"
#include "rules/brigade/rule_tables.hpp"
#include "rules/brigade/seats.hpp"
#include "rules/brigade/secrecy.hpp"
#include "rules/brigade/setting_up.hpp"
#include "rules/brigade/verdict.hpp"
#include "rules/table/game_of.hpp"

namespace sandtable::brigade {

Rulebook rulebook() {
    using Brigade =
        GameOf<State, Begin, Advance, SetClock, Formation, Split, LayWire, LayLine, GiveOrder, PlanShoot,
               CounterBattery, Bombard, Send, AmendMessage, ShowToRoom, HandOver, Release, EndBattle>;
    return {.name = State::name,
            .title = "1916 brigade",
            .credit = "After Jim Wallman's Brigade Level Combat (2006).",
            .from_snapshot = Brigade::from_snapshot,
            .tables = rule_tables(),
            .bare_map = {.name = "Bare ground", .size = {3000, 2500}, .unit = MapUnit::metres},
            .seating = seating()};
}

} // namespace sandtable::brigade
