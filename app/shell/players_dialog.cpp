#include "app/shell/players_dialog.hpp"

#include "app/ui/widgets/gauges.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/panes.hpp"
#include "rules/catalogue.hpp"

namespace sandtable {
namespace {

struct PartyCard {
    Party party;
    std::string_view icon;
    std::string_view title;
    std::string_view summary;
};

constexpr std::array party_cards{
    PartyCard{Party::host, icons::gavel, "A host or umpire",
              "He sees everything and moves for every side. Also for a game with no secrets."},
    PartyCard{Party::two_people, icons::users, "Two people",
              "You take turns at this screen, and each sees only what his own side does."},
    PartyCard{Party::phones, icons::phone, "Each on his own phone",
              "With no umpire. This screen shows only what everyone knows."},
    PartyCard{Party::one_and_computer, icons::cubes, "One against the computer",
              "You command one side, and Sandtable the other."}};

bool party_button(const PartyCard& card, bool is_offered, bool is_usual) {
    const ui::Scope scope(card.title);
    const bool clicked = ImGui::InvisibleButton("party", {ui::share_of_row(1), ui::px(68)});
    ui::mark(card.title);
    const Box box = ui::last_box();
    const ui::Fonts& fonts = ui::frame().fonts;
    const double strength = is_offered ? 1 : 0.4;
    ui::draw_plate(box, is_offered && ImGui::IsItemHovered() ? colours::hovered : colours::raised,
                   is_usual ? colours::brass : colours::none);
    ui::draw_text(ui::slice(box, 0, 60), card.icon, colours::brass.faded(strength), fonts.title, 0.5);
    const Box words = ui::slice(box, 60, -10);
    ui::draw_text(ui::band(words, 8, 36), card.title, colours::text.faded(strength), fonts.title);
    ui::draw_text(ui::band(words, 38, 58),
                  is_offered ? card.summary : "The computer does not play this game.", colours::quiet,
                  fonts.small);
    return is_offered && (clicked || (is_usual && ui::pressed({SDLK_RETURN})));
}

} // namespace

Result<PlayersDialog> PlayersDialog::open(NewGame order) {
    return set_up(order).map([&](const std::unique_ptr<Game>& game) {
        return PlayersDialog(std::move(order), View(*game, Viewer::umpire),
                             find_rulebook(game->name()).value()->seating);
    });
}

PlayersDialog::PlayersDialog(NewGame order, const View& whole, const Seating& seating)
    : order_(std::move(order)), title_(whole.table().title),
      has_computer_(seating.computer.engage != nullptr), is_solo_(seating.has_computer_in(whole)),
      has_many_sides_(sides_of(whole.table()).size() > 2) {}

bool PlayersDialog::show() {
    return ui::dialog("players", {620, 434}, [&] {
        ui::title("Who is playing?", colours::brass);
        ui::text(title_, colours::quiet);
        ui::gap();
        for (PartyCard card : party_cards) {
            card.title =
                card.party == Party::two_people && has_many_sides_ ? "The players, with no host" : card.title;
            const bool is_alone = card.party == Party::one_and_computer;
            choice_ =
                party_button(card, !is_alone || has_computer_, is_alone && is_solo_) ? card.party : choice_;
        }
        ui::gap();
        return !ui::button("Back", {.width = ui::px(110)}) && !choice_;
    });
}

Result<> seat_players(Session& session, Party party) {
    const auto engage = session.seating().computer.engage;
    const Value engagement =
        engage ? engage(session.view(Viewer::umpire), party == Party::one_and_computer) : Value();
    const Hosting hosting =
        party == Party::two_people || party == Party::phones ? Hosting::two_players : Hosting::hosted;
    return (engagement.is_null() ? Result<Value>(Value()) : session.run(engagement))
        .and_then([&](const Value&) { return session.run(command_of(SetHosting{hosting})); })
        .map([](const Value&) {});
}

} // namespace sandtable
