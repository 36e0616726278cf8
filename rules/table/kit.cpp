#include "rules/table/kit.hpp"

#include <numeric>
#include <regex>

namespace sandtable {
namespace {

Result<> check_names(std::span<const std::string_view> all, std::string_view what) {
    for (const std::string_view name : all) {
        if (trimmed(name).empty() || name.size() > kit_name.longest) {
            return refuse("a {} has a name of 1 to {} letters, not {}", what, kit_name.longest,
                          in_quotes(name));
        }
        if (std::ranges::count_if(all, [&](std::string_view other) { return same_name(name, other); }) > 1) {
            return refuse("there is already a {} called {}", what, in_quotes(name));
        }
    }
    return {};
}

Result<> check_names(const std::vector<std::string>& all, std::string_view what) {
    return check_names(std::vector<std::string_view>(all.begin(), all.end()), what);
}

} // namespace

Result<> check_kit(const Kit& kit) {
    Result<> sound = check_names(names_in(kit.counters), "counter")
                         .and_then([&] { return check_names(names_in(kit.tracks), "track"); })
                         .and_then([&] { return check_names(kit.phases, "phase"); })
                         .and_then([&] { return check_names(names_in(kit.bag.lots), "thing in the bag"); });
    for (const CounterKind& counter : kit.counters) {
        if (counter.form == CounterKind::Form::choice && counter.choices.empty()) {
            return refuse("{} has nothing to choose from", in_quotes(counter.name));
        }
        sound = sound.and_then([&] { return check_names(counter.choices, "choice"); });
    }
    for (const TrackKind& track : kit.tracks) {
        sound = sound.and_then([&] { return check_names(track.steps, "step"); });
    }
    const int lots = std::accumulate(kit.bag.lots.begin(), kit.bag.lots.end(), 0,
                                     [](int sum, const Lot& lot) { return sum + lot.count; });
    return lots > most_lots ? refuse("a bag holds {} things at most, not {}", most_lots, lots) : sound;
}

Lot lot_in(const std::string& item) {
    static const std::regex several(R"((\d{1,6}) ?(?:x|\*|×) (.+))");
    std::smatch parts;
    return item.size() < 200 && std::regex_match(item, parts, several) ? Lot{parts[2], std::stoi(parts[1])}
                                                                       : Lot{item};
}

Result<std::vector<Lot>> parse_lots(std::string_view text) {
    std::vector<Lot> lots;
    for (const std::string& item : listed_in(text)) {
        lots.push_back(lot_in(item));
        if (lots.back().count < 1 || lots.back().count > most_lots) {
            return refuse("there can be from 1 to {} of {}", most_lots, in_quotes(lots.back().name));
        }
    }
    return lots;
}

std::vector<std::string> listed_in(std::string_view text) {
    std::vector<std::string> items;
    for (const std::string_view item : split(text, ",;")) {
        if (!trimmed(item).empty()) {
            items.emplace_back(trimmed(item));
        }
    }
    return items;
}

} // namespace sandtable
