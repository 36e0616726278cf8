#include "rules/platoon/supports.hpp"

#include "engine/data/text.hpp"
#include "rules/platoon/briefing.hpp"
#include "rules/platoon/marking.hpp"
#include <regex>

namespace sandtable::platoon {
namespace {

Shape base_for(SupportKind kind, int crew) {
    if (kind == SupportKind::team) {
        return Shape::rect(inches(0.2 + std::min(crew, 5)), inches(crew > 5 ? 2.2 : 1.2));
    }
    constexpr std::array<Point, 6> sizes{{{}, {3, 3.5}, {2, 4}, {6, 6}, {6, 1.5}, {6, 2}}};
    return Shape::rect(inches(row_for(sizes, kind).x), inches(row_for(sizes, kind).y));
}

/// The defender's, from the scenario and from his digging.
std::vector<std::string> free_works(const State& state, Side side) {
    const Engagement* attack = state.campaign ? state.campaign->engagement() : nullptr;
    if (!attack || attack->attacker == side) {
        return {};
    }
    std::vector<std::string> works(free_entrenchments(attack->scenario), "Entrenchment");
    for (const Defence defence : state.campaign->ladder[attack->rung].defences) {
        works.push_back(capitalised(std::string(name_of(defence))));
    }
    return works;
}

} // namespace

std::vector<std::string> supports_to_deploy(const State& state, Side side) {
    const Tally& tally = state.tallies[side];
    std::vector<std::string> waiting;
    std::ranges::transform(tally.supports, std::back_inserter(waiting), &Purchase::name);
    std::ranges::move(free_works(state, side), std::back_inserter(waiting));
    for (const std::string& name : tally.deployed) {
        if (const auto found = std::ranges::find(waiting, name); found != waiting.end()) {
            waiting.erase(found);
        }
    }
    return waiting;
}

SupportKind usual_kind(std::string_view name) {
    using enum SupportKind;
    const auto words = [](const char* pattern) { return std::regex(pattern, std::regex::icase); };
    static const std::array<std::pair<std::regex, SupportKind>, 6> kinds{
        {{words(R"(\b(team|section|squad|sniper|observer|machine.?gun|mortar|rifle))"), team},
         {words(R"(\bmine)"), mines},
         {words(R"(\bwire|road.?block)"), wire},
         {words(R"(trench|bunker|pillbox|tobruk)"), entrenchment},
         {words(R"(\b(gun|pounder|pdr|pak|howitzer)\b|\dpdr|\bpak|ig ?\d)"), gun},
         {words(
              R"(tank|carrier|\bcar\b|jeep|lorry|truck|track|sd.?kfz|panzer|\bpz|stug|marder|tiger|panther|sherman|churchill|cromwell|stuart|crusader|matilda|valentine|avre|\bt-?\d\d)"),
          vehicle}}};
    const std::string text(name);
    const auto* found =
        std::ranges::find_if(kinds, [&](const auto& kind) { return std::regex_search(text, kind.first); });
    return found == kinds.end() ? team : found->second;
}

int usual_crew(SupportKind kind) {
    return row_for(std::array{3, 5, 4, 0, 0, 0}, kind);
}

Result<SupportArrival> check(const State& state, const DeploySupport& order) {
    return check_in_play(state, order.side)
        .and_then([&] { return check_point(*state.table.map, order.at); })
        .and_then([&]() -> Result<SupportArrival> {
            const bool is_unbought =
                state.campaign &&
                std::ranges::count(supports_to_deploy(state, order.side), order.support) == 0;
            if (is_unbought && !order.anyway) {
                return refuse("{} has no {} left to deploy", title_of(order.side), in_quotes(order.support));
            }
            const SupportKind kind = order.kind.value_or(usual_kind(order.support));
            const int crew = has_crew(kind) ? order.crew.value_or(usual_crew(kind)) : 0;
            // An id that counted the side's supports would tell of those that are hidden.
            const std::string id =
                fmt::format("{}-S{:.0f}.{:.0f}", title_of(order.side).front(), order.at.x, order.at.y);
            Figure figure{{unused_id(state, id), order.support, order.side, order.at, order.facing,
                           base_for(kind, crew)}};
            figure.support = {kind, crew};
            return SupportArrival{figure, is_unbought};
        });
}

Value resolve(State& state, const SupportArrival& arrival, Play& play) {
    const Figure& figure = state.figures.emplace_back(arrival.figure);
    if (!arrival.is_unbought) {
        state.tallies[figure.side].deployed.push_back(figure.name);
    }
    play.report_about(figure.id.text,
                      {.text = fmt::format("{} deploys {}{}", title_of(figure.side), figure.label(),
                                           arrival.is_unbought ? ", by the host's ruling" : ""),
                       .audience = Audience::all()});
    return Value().set("id", figure.id.text);
}

Result<MarkSupport> check(const State& state, const MarkSupport& order) {
    const Figure* figure = find_piece(state.figures, order.id);
    if (!figure || !figure->support) {
        return refuse("there is no support {}", in_quotes(order.id.text));
    }
    if (!has_crew(figure->support->kind) && (order.shock || order.lost || order.nerve)) {
        return refuse("{} has no men", figure->label());
    }
    return order.lost > figure->support->crew
               ? refuse("{} has a crew of only {}", figure->label(), figure->support->crew)
               : check_in_play(state, figure->side).map([&] { return order; });
}

Value resolve(State& state, const MarkSupport& order, Play& play) {
    Figure& figure = *find_piece(state.figures, order.id);
    Detachment& support = *figure.support;
    int& killed = state.tallies[figure.side].others_killed;
    killed = std::max(0, killed + order.lost.value_or(support.lost) - support.lost);
    support.lost = order.lost.value_or(support.lost);
    support.shock = order.shock.value_or(support.shock);
    const Nerve nerve = order.nerve.value_or(nerve_of(figure));
    figure.pinned = nerve == Nerve::pinned;
    figure.broken = nerve == Nerve::broken;

    std::string news =
        fmt::format("has {} of {} men and {} shock{}", support.men(), support.crew, support.shock,
                    nerve == Nerve::steady ? "" : fmt::format(", and is {}", name_of(nerve)));
    if (order.leaves) {
        news = has_crew(support.kind) ? "leaves the table" : "is cleared";
    } else if (support.men() == 0) {
        news = support.kind == SupportKind::vehicle ? "is knocked out" : "is wiped out";
    }
    play.report({.text = fmt::format("{}'s {} {}", title_of(figure.side), figure.label(), news),
                 .audience = figure.audience(),
                 .counter = order.leaves ? "" : figure.id.text + "/marks"});
    if (order.leaves) {
        std::erase_if(state.figures, [&](const Figure& each) { return each.id == order.id; });
    }
    return {};
}

Nerve nerve_of(const Figure& figure) {
    if (figure.broken) {
        return Nerve::broken;
    }
    return figure.pinned ? Nerve::pinned : Nerve::steady;
}

} // namespace sandtable::platoon
