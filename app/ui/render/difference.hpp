#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace sandtable {

/// How one list differs from another, by places in each. What is not named is in both, in the same order.
struct Difference {
    std::vector<std::size_t> gone;
    std::vector<std::size_t> come;
    /// Where the new list goes on past the end of the old. Those items are not in `come`.
    std::size_t tail = 0;
};

/// One pass that looks a few items ahead. It may name more than it need, and never less.
template <class Item>
Difference difference_between(const std::vector<Item>& before, const std::vector<Item>& after) {
    const auto comes_soon = [](const Item& item, const std::vector<Item>& list, std::size_t place) {
        const std::span ahead =
            std::span(list).subspan(place, std::min<std::size_t>(list.size() - place, 12));
        return std::ranges::find(ahead, item) != ahead.end();
    };
    Difference found;
    std::size_t& next = found.tail;
    for (std::size_t old = 0; old < before.size();) {
        if (next < after.size() && before[old] == after[next]) {
            ++old;
            ++next;
        } else if (next == after.size() || comes_soon(after[next], before, old)) {
            found.gone.push_back(old++);
        } else {
            if (!comes_soon(before[old], after, next)) {
                found.gone.push_back(old++);
            }
            found.come.push_back(next++);
        }
    }
    return found;
}

/// Those of `come`, and then the tail.
inline std::vector<std::size_t> all_new(const Difference& difference, std::size_t size_after) {
    std::vector<std::size_t> places = difference.come;
    for (std::size_t place = difference.tail; place < size_after; ++place) {
        places.push_back(place);
    }
    return places;
}

} // namespace sandtable
