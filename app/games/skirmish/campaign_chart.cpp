#include "app/games/skirmish/campaign_chart.hpp"

#include "app/ui/widgets/gauges.hpp"
#include "rules/skirmish/chronicle.hpp"

namespace sandtable::skirmish {

void show_ce_chart(const Campaign& campaign) {
    ui::heading("Each platoon's CE, battle by battle");
    const std::array lines{ui::Series{Side::red, ce_history(campaign, Side::red)},
                           ui::Series{Side::blue, ce_history(campaign, Side::blue)}};
    ui::line_chart(lines, 140);
}

} // namespace sandtable::skirmish
