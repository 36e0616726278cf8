#include "engine/data/text.hpp"
#include "rules/skirmish/chronicle.hpp"
#include "rules/skirmish/telling.hpp"

// The chronicle's figures and its roll of honour.

namespace sandtable::skirmish {
namespace {

using namespace telling;

constexpr std::size_t most_distinguished = 3;

/// The end of the list, if no entry killed him.
std::vector<Casualty>::const_iterator death_of(const Report& report, const PieceId& id) {
    return std::ranges::find_if(report.casualties,
                                [&](const Casualty& each) { return each.fatal && each.man == id; });
}

void add_battle(Service& service, const Campaign& campaign, std::size_t battle) {
    const Report& report = campaign.battles[battle];
    const PieceId& id = service.soldier.id;
    const Man* man = find_piece(report.men, id);
    bool took_part = man != nullptr;
    for (const Casualty& casualty : report.casualties) {
        took_part = took_part || casualty.man == id || casualty.by == id;
        service.wounds += casualty.man == id && casualty.cause != Cause::bleeding ? 1 : 0;
        if (casualty.by == id && are_enemies(service.side, person_in(campaign, report, casualty.man).side)) {
            ++service.hits;
            service.kills += casualty.fatal ? 1 : 0;
            service.ce_inflicted += casualty.loss;
        }
    }
    service.battles += took_part ? 1 : 0;
    // The host can bring a man back, so the roster has the last word.
    if (service.soldier.is_dead() &&
        (man ? man->is_dead() : death_of(report, id) != report.casualties.end())) {
        service.fell_in = static_cast<int>(battle) + 1;
    }
}

std::string manner_of_death(const Campaign& campaign, const Report& report, const Service& service) {
    const auto death = death_of(report, service.soldier.id);
    if (death == report.casualties.end()) {
        return "Died";
    }
    if (death->cause == Cause::bleeding) {
        return "Bled to death";
    }
    const Person killer = person_in(campaign, report, death->by);
    const std::string_view friendly = killer.side == service.side ? ", from his own side," : "";
    if (death->cause != Cause::grenade) {
        return killer.is_known ? fmt::format("Shot by {}{}", killer.name, friendly) : "Shot";
    }
    return death->by == death->man
               ? "Killed by his own grenade"
               : fmt::format("Killed by {}{}", grenade_of(campaign, report, *death), friendly);
}

std::string epitaph(const Campaign& campaign, const Service& service) {
    if (!service.fell_in) {
        return "Died away from the fighting.";
    }
    const Report& report = campaign.battles[*service.fell_in - 1];
    const std::string& place = report.map->name;
    return fmt::format("{} in battle {}{}{}.", manner_of_death(campaign, report, service), *service.fell_in,
                       place.empty() ? "" : ", at ", place);
}

std::string commendation(const Service& service) {
    std::string text =
        fmt::format("{} for {} CE in {}", counted_in_words(service.hits, "hit", "hits"), service.ce_inflicted,
                    counted_in_words(service.battles, "battle", "battles"));
    if (service.kills > 0) {
        text += fmt::format(", killing {}", counted_in_words(service.kills, "man", "men"));
    }
    if (service.fell_in) {
        text += fmt::format("; fell in battle {}", *service.fell_in);
    } else if (service.wounds > 0) {
        text += fmt::format("; wounded {}", times(service.wounds));
    }
    return capitalised(text + ".");
}

} // namespace

std::vector<int> ce_history(const Campaign& campaign, Side side) {
    std::vector<int> history{full_ce * static_cast<int>(campaign.platoons[side].men.size())};
    for (const Report& report : campaign.battles) {
        history.push_back(report.ce[side]);
    }
    return history;
}

std::vector<Service> service_of(const Campaign& campaign, Side side) {
    std::vector<Service> roster;
    for (const Soldier& soldier : campaign.platoons[side].men) {
        Service& service = roster.emplace_back(Service{.side = side, .soldier = soldier});
        for (std::size_t battle = 0; battle < campaign.battles.size(); ++battle) {
            add_battle(service, campaign, battle);
        }
    }
    return roster;
}

std::vector<Honour> the_fallen(const Campaign& campaign, Side side) {
    std::vector<Honour> fallen;
    for (const Service& service : service_of(campaign, side)) {
        if (service.soldier.is_dead()) {
            fallen.push_back({service, epitaph(campaign, service)});
        }
    }
    std::ranges::stable_sort(fallen, {}, [&](const Honour& honour) -> std::pair<std::size_t, std::ptrdiff_t> {
        if (!honour.service.fell_in) {
            return {campaign.battles.size(), 0};
        }
        const std::size_t battle = *honour.service.fell_in - 1;
        const Report& report = campaign.battles[battle];
        return {battle, death_of(report, honour.service.soldier.id) - report.casualties.begin()};
    });
    return fallen;
}

std::vector<Honour> the_distinguished(const Campaign& campaign, Side side) {
    std::vector<Honour> best;
    for (const Service& service : service_of(campaign, side)) {
        if (service.hits > 0) {
            best.push_back({service, commendation(service)});
        }
    }
    std::ranges::stable_sort(best, std::greater(), [](const Honour& honour) {
        return std::pair(honour.service.ce_inflicted, honour.service.kills);
    });
    best.resize(std::min(best.size(), most_distinguished));
    return best;
}

} // namespace sandtable::skirmish
