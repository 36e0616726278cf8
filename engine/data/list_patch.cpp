#include "engine/data/list_patch.hpp"

#include "engine/data/json.hpp"

#include <algorithm>
#include <unordered_map>

namespace sandtable {
namespace {

constexpr About any_length{.longest = 1'000'000};

/// An index in the old list, and one in the new.
struct Match {
    std::size_t old_index = 0;
    std::size_t new_index = 0;
};

/// Pairs the items of one identity, the first with the first, between two places in each list.
std::vector<Match> namesakes(const ListPair& lists, Match from, Match to) {
    std::unordered_map<std::string, std::vector<std::size_t>> old_places;
    std::vector<Bytes> pictures;
    for (std::size_t index = to.old_index; index-- > from.old_index;) {
        old_places[to_json(lists.old_identity(index), pictures)].push_back(index);
    }
    std::vector<Match> matches;
    for (std::size_t index = from.new_index; index < to.new_index; ++index) {
        if (auto& places = old_places[to_json(lists.new_identity(index), pictures)]; !places.empty()) {
            matches.push_back({places.back(), index});
            places.pop_back();
        }
    }
    return matches;
}

/// The most of them that are in the same order in both lists, by patience sorting.
std::vector<Match> in_order(const std::vector<Match>& matches) {
    std::vector<const Match*> pile_tops;
    std::vector<const Match*> previous;
    for (const Match& match : matches) {
        const auto pile = std::ranges::lower_bound(pile_tops, match.old_index, {}, &Match::old_index);
        previous.push_back(pile == pile_tops.begin() ? nullptr : *std::prev(pile));
        (pile == pile_tops.end() ? pile_tops.emplace_back() : *pile) = &match;
    }
    std::vector<Match> kept;
    for (const Match* match = pile_tops.empty() ? nullptr : pile_tops.back(); match;
         match = previous[match - matches.data()]) {
        kept.push_back(*match);
    }
    std::ranges::reverse(kept);
    return kept;
}

class ListPatcher {
public:
    explicit ListPatcher(const ListPair& lists) : lists_(lists) {}

    void keep(Match match) {
        if (!lists_.are_equal(match.old_index, match.new_index)) {
            changes_.emplace_back(Value::List{static_cast<int>(match.new_index),
                                              lists_.patch(match.old_index, match.new_index)});
        }
    }

    /// The items between two that are kept. If there are as many as before, they are taken to be the same
    /// ones.
    void replace(Match from, Match to) {
        const std::size_t cut = to.old_index - from.old_index;
        if (cut == to.new_index - from.new_index) {
            for (std::size_t offset = 0; offset < cut; ++offset) {
                keep({from.old_index + offset, from.new_index + offset});
            }
            return;
        }
        Value::List put;
        for (std::size_t index = from.new_index; index < to.new_index; ++index) {
            put.push_back(lists_.new_item(index));
        }
        Value::List splice{static_cast<int>(from.old_index), static_cast<int>(cut)};
        splice.emplace_back(std::move(put));
        splices_.emplace_back(std::move(splice));
    }

    Value finished() && {
        Value::Object patch;
        if (!splices_.empty()) {
            patch.push_back({"splice", std::move(splices_)});
        }
        if (!changes_.empty()) {
            patch.push_back({"change", std::move(changes_)});
        }
        return patch;
    }

private:
    const ListPair& lists_;
    Value::List splices_;
    Value::List changes_;
};

/// Each entry of one of a patch's two lists, which is itself a list of that length.
void for_each_entry(const Value& entries, std::size_t length,
                    const std::function<void(const Value::List&)>& take) {
    if (entries.is_null()) {
        return;
    }
    for (const Value& entry : read_list(entries, any_length)) {
        if (read_list(entry, {}).size() != length) {
            throw BadData(fmt::format("a list of {}", length), entry);
        }
        take(*entry.list());
    }
}

std::size_t index_in(const Value& value, std::size_t least, std::size_t past_most) {
    return static_cast<std::size_t>(
        read_whole(value, {.min = static_cast<double>(least), .max = static_cast<double>(past_most) - 1}));
}

} // namespace

Value list_patch(const ListPair& lists) {
    Match from{lists.alike, lists.alike};
    Match to{lists.old_size, lists.new_size};
    const auto both_have_more = [&] {
        return from.old_index < to.old_index && from.new_index < to.new_index;
    };
    while (both_have_more() && lists.are_equal(from.old_index, from.new_index)) {
        from = {from.old_index + 1, from.new_index + 1};
    }
    while (both_have_more() && lists.are_equal(to.old_index - 1, to.new_index - 1)) {
        to = {to.old_index - 1, to.new_index - 1};
    }
    ListPatcher patcher(lists);
    if (both_have_more() && std::max(to.old_index - from.old_index, to.new_index - from.new_index) > 1) {
        for (const Match match : in_order(namesakes(lists, from, to))) {
            patcher.replace(from, match);
            patcher.keep(match);
            from = {match.old_index + 1, match.new_index + 1};
        }
    }
    patcher.replace(from, to);
    return std::move(patcher).finished();
}

std::vector<Splice> splices_in(const Value& patch, std::size_t size) {
    expect_only(patch, names("splice", "change"));
    std::vector<Splice> splices;
    for_each_entry(patch["splice"], 3, [&](const Value::List& entry) {
        const std::size_t at =
            index_in(entry[0], splices.empty() ? 0 : splices.back().at + splices.back().cut, size + 1);
        splices.push_back({at, index_in(entry[1], 0, size - at + 1), &entry[2]});
    });
    return splices;
}

void for_each_change(const Value& patch, std::size_t size,
                     const std::function<void(std::size_t, const Value&)>& change) {
    for_each_entry(patch["change"], 2,
                   [&](const Value::List& entry) { change(index_in(entry[0], 0, size), entry[1]); });
}

} // namespace sandtable
