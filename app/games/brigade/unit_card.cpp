#include "app/games/brigade/unit_card.hpp"

#include "app/games/brigade/screen.hpp"
#include "app/games/brigade/unit_art.hpp"
#include "app/ui/panels/piece_row.hpp"
#include "app/ui/widgets/controls.hpp"
#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/odds_bar.hpp"
#include "engine/data/text.hpp"
#include "rules/brigade/digging.hpp"
#include "rules/brigade/grid_reference.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::brigade {
namespace {

std::string activity_of(const State& state, const Unit& unit) {
    if (unit.task) {
        return fmt::format("Digging a {}: {} of {} done.", spoken(name_of(unit.task->work)),
                           to_text(Minutes(unit.task->done / 2)), to_text(time_for(*unit.task)));
    }
    if (const Unit* target =
            unit.counter_battery ? find_piece(state.units, *unit.counter_battery) : nullptr) {
        return fmt::format("Fires on {} all battle.", target->label());
    }
    if (unit.march.route.empty()) {
        return "";
    }
    return fmt::format("{} {}{}.", unit.march.start > state.now ? "To make for" : "Making for",
                       grid_reference(*state.table.map, unit.march.route.back()),
                       unit.march.start > state.now ? " at " + to_text(unit.march.start) : "");
}

} // namespace

void show_unit(ScreenSeat& seat, const Unit& unit) {
    const auto& state = seat.view().as<State>();
    const Box line = ui::row(18);
    const double end =
        ui::draw_pips({line.min.x + ui::px(6), line.centre().y}, unit.boxes(), unit.lost, 5, colours::text);
    std::vector<std::string> facts{unit.kind == Unit::Kind::battery ? spoken(name_of(unit.gun)) + " battery"
                                                                    : spoken(name_of(unit.kind)),
                                   unit.off_map ? "off the map" : grid_reference(*state.table.map, unit.at),
                                   condition_of(unit), unit.has_bombs ? "" : "no bombs"};
    std::erase(facts, "");
    ui::draw_text({{end, line.min.y}, line.max}, joined(facts), colours::quiet, ui::frame().fonts.body);
    if (is_out_of_date(seat.view())) {
        ui::note("That is as the battle began. Only messages can tell you more.");
    } else if (const std::string activity = activity_of(state, unit); !activity.empty()) {
        ui::text(activity);
    }
    std::optional<PieceId> hq = unit.hq;
    if (!state.begun &&
        piece_row("Reports to",
                  pieces_where(state.hqs, [&](const Hq& each) { return each.side == unit.side; }), hq)) {
        seat.submit(edit_command(unit.id, Value().set("hq", encode(*hq))));
    }
}

void show_incoming(const State& state, const Incoming& incoming) {
    for (const Incoming::Share& share : incoming.shares) {
        ui::note(to_text(state, share));
    }
}

void show_prospects(const State& state, const Assessment& assessment) {
    const Incoming& incoming = assessment.incoming;
    if (!incoming.is_any()) {
        ui::note("No fire will fall on it in the next 5 minutes.");
        return;
    }
    ui::heading(fmt::format("Weight of fire {} ({})", incoming.wof(), name_of(incoming.cover)));
    show_incoming(state, incoming);
    std::vector<ui::Share> odds{
        {incoming.cover > Cover::parapet ? "Is hit" : "Loses a box", assessment.loses_a_box, colours::bad}};
    if (assessment.pinned) {
        odds.push_back({"Pinned", *assessment.pinned, colours::wary});
    }
    ui::odds_list(odds);
}

} // namespace sandtable::brigade
