#include "app/web/pages.hpp"

#include "app/scene/mark_art.hpp"
#include "app/scene/piece_art.hpp"
#include "engine/data/text.hpp"
#include "engine/dice/pool_text.hpp"
#include "rules/table/dice_tray.hpp"
#include "rules/table/marking.hpp"

namespace sandtable::web {
namespace {

using Weight = ButtonStyle::Weight;

void show_measure(Panel& panel) {
    if (const std::optional<Panel::Tap> tap = panel.take_tap()) {
        const bool begins = !panel.picked<End>("from") || panel.picked<End>("to");
        panel.settle("to", {});
        panel.settle(begins ? "from" : "to", encode(tap->piece ? End(tap->piece->id) : End(tap->at)));
    }
    Ruler ruler;
    for (const std::string_view key : {"from", "to"}) {
        const Piece* piece = panel.picked_piece(key);
        if (const std::optional<Point> at = piece ? piece->at : panel.picked_point(key)) {
            ruler.through.push_back(piece ? End(piece->id) : End(*at));
            panel.add_grip(key, *at, {});
            panel.overlay.marks.emplace_back(Dot{*at, colours::white, 5});
        }
    }
    const Result<Measurement> found = ruler.through.size() == 2 ? measure(panel.view(), ruler) : refuse("");
    if (!found) {
        panel.title("Measure");
        panel.text(ruler.through.empty() ? "Tap a piece or a place." : "Now tap the other end.");
        return;
    }
    add_ruler(panel.overlay, *found, std::nullopt, panel.units(), colours::white);
    panel.title(panel.units().text(found->length));
    panel.text(
        row_for(names("In plain sight.", "In sight, with cover.", "Out of sight."), found->sighting.sight));
    panel.note("Drag an end, or tap to start again. Nobody else sees this ruler.");
    panel.offer("Leave it on the table, for all to see", command_of(ruler));
}

void show_template(Panel& panel) {
    const View& view = panel.view();
    std::vector<TemplatePreset> presets =
        panel.game().templates ? panel.game().templates(view) : std::vector<TemplatePreset>();
    const std::optional<RuleFile> file = rule_file_in(panel.game(), view);
    const rule_file::Ruleset* rules = rules_in(file);
    for (const rule_file::TemplateKind& kind :
         rules ? rules->templates : std::vector<rule_file::TemplateKind>()) {
        presets.push_back({kind.name, kind.stencil});
    }
    if (view.map().unit == MapUnit::inches) {
        std::ranges::copy(Settings().templates, std::back_inserter(presets));
    }
    if (presets.empty()) {
        return;
    }
    std::vector<std::string> labels;
    std::ranges::transform(presets, std::back_inserter(labels), &TemplatePreset::name);
    const TemplatePreset& preset = presets[panel.choice("shape", "Template", labels)];
    const std::optional<Point> at = panel.place("at", preset.stencil.length / 2);
    if (!at) {
        panel.text("Tap where it goes. Nobody else sees it.");
        return;
    }
    const Template laid{preset.stencil, *at,
                        preset.stencil.form == Stencil::Form::round ? Angle() : turning(panel)};
    add_template(panel.overlay, view, laid);
    const rule_file::TemplateKind* kind = rules ? find_named(rules->templates, preset.name) : nullptr;
    const Scatter scatter{laid.stencil, laid.at, laid.facing,
                          kind && !kind->scatter.empty() ? kind->scatter : "2d6"};
    panel.offer("Leave it there", command_of(laid), {Weight::small});
    panel.offer("Scatter it " + scatter.roll, command_of(scatter), {Weight::small});
    for (int number = 0; const Touch& touch : touched_by(view, laid).value_or(std::vector<Touch>())) {
        panel.figure(fmt::format("{}  {}", ++number, view.find(touch.id)->label()),
                     fmt::format("{} under it", name_of(touch.coverage)));
    }
}

void show_dice(Panel& panel) {
    const std::string typed = panel.words("roll", "Dice for all to see, such as 2d6 or 10d6 4+", "2d6");
    if (panel.conclude("Roll", command_of(RollPool{typed}), true)) {
        const Pool pool = parse_pool(typed).value();
        panel.note(explanation_of(pool));
        panel.odds(pool_odds(pool));
    }
}

/// A tap takes a piece in hand; but with one of his own in hand, a tap on an enemy aims at it.
void follow_tap(Panel& panel) {
    const std::optional<Panel::Tap> tap = panel.take_tap();
    const Piece* held = panel.picked_piece("piece");
    if (tap && tap->piece && held && held->side == panel.side() &&
        are_enemies(panel.view().table(), held->side, tap->piece->side)) {
        panel.start_again(draft_of(*held).set("target", tap->piece->id.text));
    } else if (tap) {
        panel.start_again(tap->piece ? draft_of(*tap->piece) : Value::Object());
    }
}

void show_play(Panel& panel) {
    const PhonePages& pages = panel.game().phone;
    follow_tap(panel);
    const Piece* piece = panel.picked_piece("piece");
    if (pages.move) {
        panel.let_pieces_be_dragged();
    }
    if (piece && pages.move && piece->side == panel.side() && panel.picked_point("to")) {
        pages.move(panel, *piece);
    } else if (piece && pages.piece) {
        const Piece* target = piece->side == panel.side() ? panel.picked_piece("target") : nullptr;
        outline(panel, panel.view().unit_of(*piece), colours::white);
        outline(panel, target ? panel.view().unit_of(*target) : std::vector<const Piece*>(), colours::bad);
        panel.look_at(piece->at);
        pages.piece(panel, *piece, target);
    } else {
        panel.settle("piece", {});
        pages.home ? pages.home(panel) : offer_awaited(panel);
    }
    if (panel.is_empty()) {
        panel.note("Nothing is waiting for you. Pinch the map to zoom in.");
    }
}

} // namespace

void show_page(Panel& panel) {
    static constexpr std::array measuring{NamedPage{"measure", show_measure},
                                          NamedPage{"template", show_template}};
    static constexpr std::array always{NamedPage{"dice", show_dice}};
    if (panel.side() == Side::neutral) {
        return;
    }
    const std::string name = panel.picked<std::string>("page").value_or("");
    for (const std::span<const NamedPage> pages :
         {panel.game().phone.others, std::span<const NamedPage>(always),
          std::span(measuring).first(panel.view().is_by_eye() ? 0 : 2)}) {
        if (const auto page = std::ranges::find(pages, name, &NamedPage::name); page != pages.end()) {
            page->show(panel);
            return;
        }
    }
    show_play(panel);
}

Value tools_for(const Sitting& sitting) {
    Value::List tools;
    if (sitting.seat.sender.side == Side::neutral) {
        return tools;
    }
    const Value roll = command_of(RollPool{"d6"});
    const bool rolls =
        permission_for(*sitting.seating, {sitting.view, sitting.seat.sender, roll, sitting.is_hosted})
            .has_value();
    const bool measures = !sitting.view.is_by_eye();
    for (const auto& [label, page, is_offered] : {std::tuple("Play", "", true),
                                                  {"Measure", "measure", measures},
                                                  {"Template", "template", measures},
                                                  {"Dice", "dice", rolls}}) {
        if (is_offered) {
            tools.emplace_back(Value::List{label, page});
        }
    }
    return tools;
}

void offer_awaited(Panel& panel, std::span<const std::string_view> but_for) {
    std::vector<Action> actions;
    for (const Action& action : panel.awaited()) {
        const auto is_its = [&](std::string_view verb) { return action.command["do"] == Value(verb); };
        if (std::ranges::none_of(but_for, is_its) &&
            std::ranges::count(actions, action.command, &Action::command) == 0) {
            actions.push_back(action);
        }
    }
    for (const Action& action : actions) {
        panel.offer(action, {actions.size() == 1 ? Weight::main : Weight::plain});
    }
}

void outline(Panel& panel, Group pieces, Colour colour) {
    for (const Piece* piece : pieces) {
        add_halo(panel.overlay.marks, *piece, marking(colour));
    }
}

Angle turning(Panel& panel) {
    constexpr int step = 15;
    const int degrees = panel.picked<int>("turn", {.min = -360, .max = 360}).value_or(0);
    panel.link("Turn left", panel.draft_with("turn", (degrees - step) % 360), {Weight::small});
    panel.link("Turn right", panel.draft_with("turn", (degrees + step) % 360), {Weight::small});
    return Angle(degrees);
}

} // namespace sandtable::web
