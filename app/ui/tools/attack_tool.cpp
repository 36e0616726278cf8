#include "app/scene/mark_art.hpp"
#include "app/scene/piece_art.hpp"
#include "app/ui/game_descriptor.hpp"
#include "app/ui/panels/forecast_panel.hpp"
#include "app/ui/panels/order_button.hpp"
#include "app/ui/panels/rule_file_panel.hpp"
#include "app/ui/tools/common_tools.hpp"
#include "app/ui/widgets/choice_row.hpp"
#include "app/ui/widgets/dice_prompt.hpp"
#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "rules/table/rule_file/rolling.hpp"

namespace sandtable {
namespace {

using rule_file::Attack;
using rule_file::Combatant;

void add_reach(const Staging& stage, const rule_file::Ruleset& rules, const rule_file::Procedure& procedure,
               const Combatant& unit) {
    const auto reads = [&](rule_file::Fact::Kind kind) {
        return std::ranges::any_of(procedure.facts, [&](const rule_file::Fact& fact) {
            return fact.kind == kind && fact.owner != rule_file::Fact::Owner::target;
        });
    };
    const Piece& leader = unit.figures.front();
    for (const rule_file::Band& band :
         reads(rule_file::Fact::Kind::band) ? std::span(rules.bands) : std::span<const rule_file::Band>()) {
        std::vector<Polygon> grounds;
        std::ranges::transform(unit.figures, std::back_inserter(grounds), [&](const Piece& figure) {
            return outline_of(figure.footprint().grown(band.reach), Length(0.02));
        });
        stage.scene.zones.emplace_back(
            Wash{united(grounds), colours::none, dashes(colours::white.faded(0.7), 1.2)});
        stage.scene.labels.push_back({Label::Kind::tag,
                                      on_piece(leader, {(leader.base.width / 2 + band.reach).units(), 0}),
                                      band.name, colours::white});
    }
    for (const rule_file::Arc& arc :
         reads(rule_file::Fact::Kind::arc) ? std::span(rules.arcs) : std::span<const rule_file::Arc>()) {
        for (const Angle edge : {arc.from, arc.to}) {
            const Point from = rule_file::start_of_arc(unit, edge);
            const Length reach = rules.bands.empty() ? inches(8) : rules.bands.back().reach;
            stage.scene.zones.emplace_back(
                Stroke{{from, from + heading(leader.facing + edge) * reach.units()},
                       marking(colours::white.faded(0.8), 1)});
        }
    }
}

/// Runs a rule file's procedures: a click on the attacker, one on the target, and the dice.
class AttackTool final : public Tool {
public:
    Face face() const override { return {attack_tool, icons::crosshairs, SDLK_f, Face::measuring}; }

    std::string hint(const ToolContext& context) const override {
        if (!rules_in(rule_file_in(context.game, context.view()))) {
            return "Attacks are worked out from a rule file. With none, D rolls any dice.";
        }
        if (!by_) {
            return "Click the unit that acts.";
        }
        return is_ready_ ? "Press Enter to roll, or type real dice first. Click another enemy to aim at it."
                         : "Click its target. Shift-click aims at a friend; Escape starts again.";
    }

    void enter(ToolContext& context) override {
        // It acts with a unit that was picked for the purpose, and not with whatever was last placed.
        const std::vector<const Piece*> selected = context.selected();
        const Result<Combatant> unit =
            selected.empty() || context.requests.last_tool != select_tool
                ? refuse("")
                : context.game.rule_play.combatant(context.view(), selected.front()->id);
        came_with_unit_ = unit && unit->figures.size() >= selected.size();
        take_attacker(came_with_unit_ ? std::optional(selected.front()->id) : std::nullopt);
    }

    void press(ToolContext& context, const Pointer& pointer) override {
        const Piece* piece = piece_at(context.view(), pointer);
        const Piece* attacker = by_ ? context.view().find(*by_) : nullptr;
        if (piece && attacker &&
            (pointer.shift || !are_friends(context.view().table(), attacker->side, piece->side))) {
            target_ = piece->id;
        } else if (piece) {
            take_attacker(piece->id);
        }
    }

    bool cancel(ToolContext& /*context*/) override {
        return dice_.clear() || std::exchange(target_, std::nullopt) || std::exchange(by_, std::nullopt);
    }

    void panel(ToolContext& context) override {
        const std::optional<RuleFile> file = rule_file_in(context.game, context.view());
        const rule_file::Ruleset* rules = rules_in(file);
        const Result<Combatant> attacker =
            by_ && rules ? context.game.rule_play.combatant(context.view(), *by_) : refuse("");
        is_ready_ = false;
        if (!attacker || rules->procedures.empty()) {
            ui::title("Attack");
            if (rules) {
                ui::text(rules->procedures.empty() ? "These rules have no procedure yet."
                                                   : "Click the unit that acts, and then its target.");
            }
            by_.reset();
            show_rule_file(context);
            return;
        }
        const Attack order = order_for(context, *rules, *attacker);
        ui::title(attacker->name, colours::pale(attacker->side()));
        show_choices(*rules, *attacker, order);
        if (order.target || !find_named(rules->procedures, *order.procedure)->has_target) {
            show_engagement(context, order);
        } else {
            ui::text("Click its target.");
        }
    }

    void draw(const ToolContext& context, const Staging& stage) const override {
        const std::optional<RuleFile> file = rule_file_in(context.game, stage.view);
        const rule_file::Ruleset* rules = rules_in(file);
        const auto outline = [&](const std::optional<PieceId>& id, const Pen& pen) {
            Result<Combatant> unit =
                id && rules ? context.game.rule_play.combatant(stage.view, *id) : refuse("");
            for (const Piece& figure : unit ? std::span(unit->figures) : std::span<Piece>()) {
                add_halo(stage.scene.marks, figure, pen);
            }
            return unit;
        };
        const Piece* pointed = stage.for_host ? piece_at(stage.view, hover) : nullptr;
        const std::optional<PieceId> pointed_id = pointed ? std::optional(pointed->id) : std::nullopt;
        const Result<Combatant> attacker = outline(by_, marking(colours::white));
        const Result<Combatant> target = outline(
            target_ ? target_ : pointed_id, target_ ? marking(colours::bad) : Pen{colours::white.faded(0.6)});
        if (const rule_file::Procedure* procedure =
                attacker ? find_named(rules->procedures, chosen_.procedure.value_or("")) : nullptr) {
            add_reach(stage, *rules, *procedure, *attacker);
        }
        if (attacker && target && attacker->figures != target->figures) {
            const auto bases_of = [](const Combatant& unit) {
                std::vector<Footprint> bases;
                std::ranges::transform(unit.figures, std::back_inserter(bases), &Piece::footprint);
                return bases;
            };
            const auto [from, to] = nearest_of(bases_of(*attacker), bases_of(*target));
            const Gap gap = gap_between(from, to);
            // A shorter one's label would hide them both.
            if (gap.length > inches(1.5)) {
                add_ruler(stage.scene, {{gap}, gap.length}, std::nullopt, stage.units, colours::white);
            }
        }
    }

private:
    void take_attacker(std::optional<PieceId> id) {
        by_ = std::move(id);
        target_.reset();
        procedure_.reset();
        weapon_.reset();
        anyway_ = false;
        dice_.clear();
    }

    /// What the player has not chosen is the first that the rules allow.
    Attack order_for(const ToolContext& context, const rule_file::Ruleset& rules, const Combatant& attacker) {
        std::vector<Attack> orders;
        const bool is_chosen = procedure_ && find_named(rules.procedures, *procedure_);
        for (const rule_file::Procedure& procedure : rules.procedures) {
            const bool is_wanted = is_chosen ? procedure.name == *procedure_
                                             : orders.empty() || (target_ && procedure.has_target);
            const Attack order{procedure.name, *by_, procedure.has_target ? target_ : std::nullopt,
                               std::nullopt, anyway_};
            const std::size_t before = orders.size();
            for (const Profile& weapon : is_wanted&& procedure.has_weapon ? weapons_of(attacker, rules)
                                                                          : std::span<const Profile>()) {
                if (weapon.name == weapon_.value_or(weapon.name)) {
                    orders.emplace_back(order).weapon = weapon.name;
                }
            }
            if (is_wanted && orders.size() == before) {
                orders.push_back(order);
            }
        }
        if (const std::tuple now(context.seat.revision(), encode(orders), target_);
            std::exchange(chosen_for_, now) != now) {
            const auto allowed = std::ranges::find_if(orders, [&](Attack each) {
                each.anyway = false;
                return context.game.rule_play.engage(context.view(), each).has_value();
            });
            chosen_ = allowed == orders.end() ? orders.front() : *allowed;
            engagement_ = context.game.rule_play.engage(context.view(), chosen_);
            forecast_ = engagement_ ? std::optional(ForecastPanel(*engagement_)) : std::nullopt;
        }
        return chosen_;
    }

    void show_choices(const rule_file::Ruleset& rules, const Combatant& attacker, const Attack& order) {
        const ui::Compact compact;
        const auto pick = [](std::string_view what, const std::vector<std::string_view>& all,
                             const std::optional<std::string>& lit) {
            const ui::Scope scope(what);
            const std::size_t place = std::ranges::find(all, lit.value_or("")) - all.begin();
            const bool are_short =
                std::ranges::all_of(all, [](std::string_view name) { return name.size() < 12; });
            const auto clicked =
                all.size() > 6 ? ui::dropdown(what, all, place)
                               : ui::button_grid(
                                     all, place,
                                     std::min<std::size_t>(all.size(), are_short && all.size() != 4 ? 3 : 2));
            return clicked ? std::optional<std::string>(all[*clicked]) : std::nullopt;
        };
        if (auto picked = pick("What it does", names_in(rules.procedures), order.procedure)) {
            procedure_ = std::move(picked);
            weapon_.reset();
        }
        const std::span weapons = weapons_of(attacker, rules);
        if (auto picked = order.weapon ? pick("Weapon", names_in(weapons), order.weapon) : std::nullopt) {
            procedure_ = order.procedure;
            weapon_ = std::move(picked);
        }
    }

    void show_engagement(ToolContext& context, const Attack& order) {
        if (!engagement_) {
            ui::problem(engagement_.error().reason);
            Attack waived = order;
            waived.anyway = true;
            if (context.game.rule_play.engage(context.view(), waived)) {
                show_waiver(anyway_);
            }
            return;
        }
        if (engagement_->target) {
            ui::text(fmt::format("Against {}: {}", engagement_->target->name,
                                 stand_text(*engagement_, context.seat.units())),
                     colours::pale(engagement_->target->side()), ui::frame().fonts.small);
        }
        if (anyway_) {
            show_waiver(anyway_);
        }
        is_ready_ = true;
        if (auto command = dice_.show("Roll", context.view(), command_of(order))) {
            context.seat.submit(std::move(*command), [this, &context] {
                take_attacker(std::nullopt);
                context.selection.ids.clear();
                if (std::exchange(came_with_unit_, false)) {
                    context.requests.wanted_tool = select_tool;
                }
            });
        }
        forecast_->show();
    }

    std::optional<PieceId> by_;
    std::optional<PieceId> target_;
    /// What the player has chosen for himself.
    std::optional<std::string> procedure_;
    std::optional<std::string> weapon_;
    bool anyway_ = false;
    /// Then the player goes back to Select once it has acted.
    bool came_with_unit_ = false;
    ui::DicePrompt dice_;

    // Worked out again only when the game or the question changes.
    std::tuple<std::size_t, Value, std::optional<PieceId>> chosen_for_;
    Attack chosen_;
    Result<rule_file::Engagement> engagement_ = refuse("");
    std::optional<ForecastPanel> forecast_;
    bool is_ready_ = false;
};

} // namespace

std::unique_ptr<Tool> make_attack_tool() {
    return std::make_unique<AttackTool>();
}

} // namespace sandtable
