#include "app/games/battalion/deploying.hpp"

#include "app/ui/panels/order_button.hpp"
#include "app/ui/widgets/list_row.hpp"
#include "engine/data/text.hpp"
#include "rules/table/editing.hpp"

namespace sandtable::battalion {

Deploy Deploying::order_for(const State& state, const Battalion& battalion, std::optional<Point> at) const {
    const std::vector<Company>& companies = battalion.companies;
    const bool is_waiting =
        company_ > 0 && company_ <= std::ssize(companies) && companies[company_ - 1].waiting > 0;
    const auto first =
        std::ranges::find_if(companies, [](const Company& company) { return company.waiting > 0; });
    const Element* hq = hq_of(state, battalion.id);
    return {{battalion.id, is_waiting ? company_ : static_cast<int>(first - companies.begin()) + 1},
            at,
            (hq ? hq->facing : Angle()) + turned_,
            anyway_};
}

void Deploying::panel(ToolContext& context, const Battalion& battalion) {
    const State& state = state_in(context.seat);
    ui::title(battalion.name + " deploys", colours::pale(battalion.side));
    if (battalion.companies.empty()) {
        ui::text("Only its own side and the umpire know what is in it.");
        return;
    }
    const Deploy next = order_for(state, battalion, std::nullopt);
    ui::note("Click in the shaded ground. Q and E turn the company.");
    std::vector<Value> all;
    for (int company = 1; company <= std::ssize(battalion.companies); ++company) {
        if (const Company& each = battalion.companies[company - 1]; each.waiting > 0) {
            all.push_back(command_of(Deploy{{battalion.id, company}, {}, {}, anyway_}));
            company_ =
                ui::list_row(company_name(company), fmt::format("{}, {}", name_of(each.branch), each.waiting),
                             company == next.company)
                    ? company
                    : company_;
        }
    }
    // While both sides deploy, they take turns.
    const bool alternates = state.deploys_next != Side::neutral;
    if (order_button(context.seat,
                     {alternates ? "In its usual place" : "All in their usual places", {}, SDLK_RETURN})) {
        context.seat.submit(alternates ? command_of(next) : as_one_step(std::move(all)));
    }
    show_waiver(anyway_);
}

void Deploying::press(ToolContext& context, const Battalion& battalion, Point at) const {
    context.seat.submit(command_of(order_for(state_in(context.seat), battalion, at)));
}

Value Deploying::pending(const State& state, const Battalion& battalion, Point at) const {
    return command_of(order_for(state, battalion, at)).set("anyway", true);
}

void Deploying::draw(const ToolContext& context, const Staging& stage, const Battalion& battalion,
                     const std::optional<Pointer>& hover) const {
    const State& state = state_in(context.seat);
    const Element* hq = hq_of(state, battalion.id);
    if (!hq || !stage.for_host || battalion.companies.empty()) {
        return;
    }
    stage.scene.zones.emplace_back(
        Wash{deployment_ground(state, *hq), colours::white.faded(0.3), marking(colours::white, 3)});
    if (const auto legal = hover ? check(state, order_for(state, battalion, hover->at)) : Deployment();
        !legal) {
        stage.scene.labels.push_back(
            {Label::Kind::measure, hover->at, capitalised(legal.error().reason), colours::bad, inches(2)});
    }
}

} // namespace sandtable::battalion
