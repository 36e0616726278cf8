#include "app/games/battalion/crossing_panel.hpp"

#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/battalion/standing_fire.hpp"
#include "rules/battalion/strike.hpp"

#include <map>

namespace sandtable::battalion {
namespace {

struct Crosser {
    const Caught& caught;
    const Element& element;
    /// Its place among the dice; "–" if it takes none.
    std::string number;
};

std::vector<Crosser> crossers_of(const State& state) {
    std::vector<Crosser> crossers;
    int dice = 0;
    for (const Caught& caught : state.caught) {
        if (const Element* element = find_piece(state.elements, caught.id)) {
            crossers.push_back(
                {caught, *element, is_spared(*element, state.options) ? "–" : std::to_string(++dice)});
        }
    }
    return crossers;
}

} // namespace

void show_crossing(ScreenSeat& seat, ui::DicePrompt& dice) {
    const State& state = state_in(seat);
    ui::title("Caught by the guns");
    if (auto command = dice.show("Resolve", seat.view(), command_of(Crossing()))) {
        seat.submit(std::move(*command));
    }
    command_button<State>(seat, "They went round", Crossing{true});
    const ui::Compact compact;
    for (const auto& [caught, element, number] : crossers_of(state)) {
        ui::text(fmt::format("{}  {}", number, element.label()));
        show_hit_odds(hit_odds(state, element, caught));
    }
}

void add_crossers(const Staging& stage) {
    // One that has crossed two fires has two numbers.
    std::map<const Element*, std::vector<std::string>> numbers;
    for (const Crosser& crosser : crossers_of(stage.view.as<State>())) {
        numbers[&crosser.element].push_back(crosser.number);
    }
    for (const auto& [element, own] : numbers) {
        stage.scene.labels.push_back({Label::Kind::badge, element->at, joined(own), colours::white});
    }
}

} // namespace sandtable::battalion
