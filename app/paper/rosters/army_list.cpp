#include "app/paper/rosters/army_list.hpp"

#include "app/paper/rosters/package.hpp"
#include "engine/data/scanner.hpp"
#include <numeric>

namespace sandtable::rosters {
namespace {

std::string text_in(std::string_view words, std::size_t most) {
    return std::string(shortened(with_plain_signs(as_valid_text(words.substr(0, 4 * most))), most));
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> words) {
    const std::string plain = plainly_typed(name.substr(0, 200));
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return plain.find(word) != std::string::npos; });
}

/// Those in its own list of them, such as a selection's `costs`.
std::vector<pugi::xml_node> own(pugi::xml_node node, std::string_view list) {
    std::vector<pugi::xml_node> items;
    for (const pugi::xml_node child : node.children()) {
        if (local(child.name()) == list) {
            std::ranges::copy_if(child.children(), std::back_inserter(items),
                                 [](pugi::xml_node item) { return item.type() == pugi::node_element; });
        }
    }
    return items;
}

std::string name_of(pugi::xml_node node) {
    const std::string_view given = attribute(node, "customName");
    return text_in(trimmed(given).empty() ? attribute(node, "name") : given, 150);
}

int number_of(pugi::xml_node selection) {
    return static_cast<int>(
        std::clamp(parse_number(attribute(selection, "number")).value_or(1), 0.0, 10'000.0));
}

Stats stats_of(pugi::xml_node profile) {
    Stats stats;
    for (const pugi::xml_node each : own(profile, "characteristics")) {
        const std::string_view older = attribute(each, "value");
        if (const std::string name = text_in(attribute(each, "name"), longest_stat_name);
            !name.empty() && stats.all.size() < most_stats) {
            stats.set(name, text_in(older.empty() ? each.text().get() : older, 2000));
        }
    }
    return stats;
}

enum class ProfileKind { weapon, model, words };

/// Every game has its own names for these, so it goes by what they hold.
ProfileKind kind_of(pugi::xml_node profile, const Stats& stats) {
    const auto brief =
        std::ranges::count_if(stats.all, [](const Stat& stat) { return stat.value.size() <= 12; });
    if (mentions(attribute(profile, "typeName"), {"weapon"}) ||
        mentions(attribute(profile, "profileTypeName"), {"weapon"})) {
        return ProfileKind::weapon;
    }
    if (brief < 3 || 2 * brief <= std::ssize(stats.all)) {
        return ProfileKind::words;
    }
    return stats.find("Range") ? ProfileKind::weapon : ProfileKind::model;
}

/// One entry of a force, with all that has been chosen under it.
class ListedUnit {
public:
    ListedUnit(pugi::xml_node top, std::string_view cost) : name(name_of(top)) {
        take(top, cost);
        walk(top, [&](pugi::xml_node node) {
            if (local(node.name()) == "selection") {
                take(node, cost);
            }
            return local(node.name()) == "selection" || local(node.name()) == "selections";
        });
        if (models.empty() && (attribute(top, "type") == "unit" || !card.others.empty())) {
            // Some lists type their models as upgrades, and some have only the unit.
            models = profiled_.empty() ? std::vector{std::pair(top, std::max(1, number_of(top)))} : profiled_;
        }
        const auto usual = std::ranges::max_element(card.others, {}, [](const Profile& each) {
            return std::pair(std::min<std::size_t>(each.stats.all.size(), 5),
                             each.count.value_or(most_figures));
        });
        if (usual != card.others.end()) {
            card.stats = usual->stats;
            card.others.erase(usual);
        }
        card.notes = shortened(joined(notes_, "\n\n"), longest_notes);
    }

    std::string name;
    std::vector<std::pair<pugi::xml_node, int>> models;
    Card card{.points = 0};

private:
    void take(pugi::xml_node selection, std::string_view cost) {
        const int number = number_of(selection);
        const bool is_a_model = attribute(selection, "type") == "model";
        if (is_a_model && number > 0) {
            models.emplace_back(selection, number);
        }
        for (const pugi::xml_node each : own(selection, "costs")) {
            *card.points +=
                attribute(each, "name") == cost ? parse_number(attribute(each, "value")).value_or(0) : 0;
        }
        for (const pugi::xml_node profile : own(selection, "profiles")) {
            take_profile(profile, selection);
        }
        for (const pugi::xml_node rule : own(selection, "rules")) {
            note(name_of(rule));
        }
    }

    void take_profile(pugi::xml_node profile, pugi::xml_node selection) {
        Stats stats = stats_of(profile);
        const ProfileKind kind = kind_of(profile, stats);
        const std::string title = text_in(attribute(profile, "name"), 150);
        if (kind == ProfileKind::words) {
            note(fmt::format("{}: {}", title,
                             stats.all.size() == 1 ? stats.all.front().value : to_text(stats)));
            return;
        }
        const int number = std::max(1, number_of(selection));
        if (kind == ProfileKind::model && attribute(selection, "type") == "upgrade" &&
            (profiled_.empty() || profiled_.back().first != selection)) {
            profiled_.emplace_back(selection, number);
        }
        for (Stat& stat : stats.all) {
            stat.value = shortened(stat.value, longest_stat);
        }
        std::vector<Profile>& list = kind == ProfileKind::weapon ? card.weapons : card.others;
        const auto same = std::ranges::find_if(
            list, [&](const Profile& each) { return each.name == title && each.stats == stats; });
        // A profile that hangs on the unit is every figure's.
        const std::optional<int> count =
            attribute(selection, "type") == "unit" ? std::nullopt : std::optional(number);
        if (same != list.end()) {
            same->count =
                same->count && count ? std::optional(std::min(10'000, *same->count + number)) : std::nullopt;
        } else if (list.size() < most_profiles) {
            list.push_back({title, count, std::move(stats)});
        }
    }

    void note(std::string words) {
        if (notes_.size() < 200 && std::ranges::count(notes_, words) == 0) {
            notes_.push_back(std::move(words));
        }
    }

    std::vector<std::pair<pugi::xml_node, int>> profiled_;
    std::vector<std::string> notes_;
};

/// Points, where a game has other costs besides.
std::string_view main_cost(pugi::xml_node roster) {
    const std::vector<pugi::xml_node> costs = own(roster, "costs");
    const auto found = std::ranges::max_element(costs, {}, [](pugi::xml_node cost) {
        const std::string_view name = attribute(cost, "name");
        return std::pair(mentions(name, {"pt", "point"}), parse_number(attribute(cost, "value")).value_or(0));
    });
    return found == costs.end() ? "pts" : attribute(*found, "name");
}

/// A list says nothing of bases, so its categories stand in. The look, and then the base.
std::pair<std::string, std::string> likeness_of(pugi::xml_node unit, pugi::xml_node model) {
    std::string words;
    for (const pugi::xml_node node : {model, unit}) {
        for (const pugi::xml_node category :
             attribute(node, "type") == "upgrade" ? std::vector<pugi::xml_node>() : own(node, "categories")) {
            words += text_in(attribute(category, "name"), 30) + " ";
        }
    }
    const auto is = [&](std::initializer_list<std::string_view> any) {
        return std::ranges::any_of(split(words, " "),
                                   [&](std::string_view word) { return mentions(word, any); });
    };
    if (is({"vehicle", "tank", "transport"})) {
        return {"tank", "60 x 100 mm"};
    }
    if (is({"cavalry", "mounted"})) {
        return {"horseman", "35 x 60 mm oval"};
    }
    return is({"artillery", "siege"}) ? std::pair("gun", "50 mm")
                                      : std::pair("soldier", is({"monster"}) ? "60 mm" : "25 mm");
}

void add_rows(RosterFile& file, const ListedUnit& unit, pugi::xml_node top,
              std::map<std::string, int>& uses) {
    std::vector<Cells>& rows = file.sheets.front().rows;
    const int use = ++uses[plainly_typed(unit.name)];
    const std::string name = use == 1 ? unit.name : fmt::format("{} {}", unit.name, use);
    file.cards[rows.size() + 1] = unit.card;
    for (bool is_first = true; const auto& [model, count] : unit.models) {
        const auto [look, base] = likeness_of(top, model);
        rows.push_back({name.empty() ? "Unit" : name, name_of(model), std::to_string(count),
                        std::exchange(is_first, false) ? fmt::format("{:.15g}", *unit.card.points) : "", look,
                        base});
    }
    if (rows.size() > most_lines) {
        throw BadData(fmt::format("has more than the limit of {} kinds of model", most_lines));
    }
}

RosterFile read_army(pugi::xml_node roster) {
    const std::string_view cost = main_cost(roster);
    std::vector<std::pair<ListedUnit, pugi::xml_node>> units;
    double unattached = 0;
    walk(roster, [&](pugi::xml_node node) {
        const std::string_view name = local(node.name());
        if (name == "selection") {
            ListedUnit unit(node, cost);
            unattached += unit.models.empty() ? *unit.card.points : 0;
            if (!unit.models.empty()) {
                units.emplace_back(std::move(unit), node);
            }
        }
        return name == "forces" || name == "force" || name == "selections";
    });
    if (units.empty()) {
        throw BadData("has no models in it");
    }
    // What is bought for the whole army goes on its first unit, so that the total is the list's.
    *units.front().first.card.points += unattached;
    RosterFile file{{{"Army list", {{"Unit", "Name", "Count", "Points", "Look", "Base"}}}}};
    std::map<std::string, int> uses;
    for (const auto& [unit, top] : units) {
        add_rows(file, unit, top, uses);
    }
    return file;
}

} // namespace

std::optional<Result<RosterFile>> army_list_in(std::string_view bytes) try {
    auto document = std::make_unique<pugi::xml_document>();
    if (is_workbook(bytes)) {
        Package package(bytes);
        const std::string part = package.part_ending(".ros");
        if (part.empty()) {
            return std::nullopt;
        }
        document = package.read(part);
    } else if (bytes.size() > most_unpacked_bytes) {
        return std::nullopt;
    } else if (const pugi::xml_parse_result parsed = document->load_buffer(bytes.data(), bytes.size());
               !parsed && local(document->document_element().name()) == "roster") {
        return refuse("the army list is damaged or cut short, at byte {}", parsed.offset);
    }
    const std::string_view root = local(document->document_element().name());
    if (root == "catalogue" || root == "gameSystem") {
        return refuse(
            "it is one of BattleScribe's data files: bring in a roster, which ends in .ros or .rosz");
    }
    return root == "roster" ? std::optional(Result<RosterFile>(read_army(document->document_element())))
                            : std::nullopt;
} catch (const BadData& fault) {
    return refuse("the file {}", fault.what());
}

} // namespace sandtable::rosters
