#pragma once

#include "engine/data/list_patch.hpp"

#include <algorithm>

// A patch says how one value became another, in about as many bytes as changed:
//
//     a struct        {field: patch, …} for the fields that differ
//     a list          {"splice": [[old index, how many go, [new item, …]], …], "change": [[new index, patch],
//     …]},
//                     or the whole new list
//     maybe a struct  {"within": patch} if it is there before and after
//     anything else   the new value

namespace sandtable {

template <class T>
struct Patch {
    static Value between(const T& /*before*/, const T& after) { return encode(after); }
    static void apply(T& target, const Value& patch, const About& about) { read_into(target, patch, about); }
};

template <class T>
Value patch_between(const T& before, const T& after) {
    return Patch<T>::between(before, after);
}

/// Throws BadData if the patch does not fit, leaving the target part changed.
template <class T>
void apply_patch(T& target, const Value& patch, const About& about = {}) {
    Patch<T>::apply(target, patch, about);
}

template <HasFields T>
struct Patch<T> {
    static Value between(const T& before, const T& after) {
        Value::Object changes;
        for_each_field<T>([&](std::string_view key, auto member, const About&) {
            if (!(before.*member == after.*member)) {
                changes.push_back({std::string(key), patch_between(before.*member, after.*member)});
            }
        });
        return changes;
    }

    static void apply(T& target, const Value& patch, const About& /*about*/) {
        expect_only(patch, keys_of<T>());
        for (const auto& change : read_object(patch)) {
            for_each_field<T>([&](std::string_view key, auto member, const About& about) {
                if (key == change.key) {
                    reading(key, [&] { apply_patch(target.*member, change.value, about); });
                }
            });
        }
    }
};

template <class T, class Index>
struct Patch<Shared<T, Index>> {
    static Value between(const Shared<T, Index>& before, const Shared<T, Index>& after) {
        return patch_between(*before, *after);
    }

    static void apply(Shared<T, Index>& target, const Value& patch, const About& about) {
        T copy = *target;
        apply_patch(copy, patch, about);
        target = std::move(copy);
    }
};

template <HasFields T>
struct Patch<std::optional<T>> {
    static Value between(const std::optional<T>& before, const std::optional<T>& after) {
        return before && after ? Value().set("within", patch_between(*before, *after)) : encode(after);
    }

    static void apply(std::optional<T>& target, const Value& patch, const About& about) {
        if (target && !patch["within"].is_null()) {
            apply_patch(*target, patch["within"], about);
        } else {
            read_into(target, patch, about);
        }
    }
};

namespace detail {

template <class T>
Value identity_of(const T& item) {
    if constexpr (requires { encode(item.id.text); }) {
        return item.id.text;
    } else if constexpr (requires { encode(item.number); }) {
        return encode(item.number);
    } else {
        return encode(item);
    }
}

template <class List>
Value between_lists(const List& before, const List& after, std::size_t alike) {
    using Index = std::size_t;
    return list_patch(
        {before.size(), after.size(), alike, [&](Index old, Index now) { return before[old] == after[now]; },
         [&](Index old, Index now) { return patch_between(before[old], after[now]); },
         [&](Index now) { return encode(after[now]); }, [&](Index old) { return identity_of(before[old]); },
         [&](Index now) { return identity_of(after[now]); }});
}

} // namespace detail

template <class T>
struct Patch<std::vector<T>> {
    using Items = std::vector<T>;

    static Value between(const Items& before, const Items& after) {
        // A few points or numbers are shorter written out than patched.
        return !HasFields<T> && after.size() <= 4 ? encode(after) : detail::between_lists(before, after, 0);
    }

    static void apply(Items& target, const Value& patch, const About& about) {
        if (patch.list()) {
            read_into(target, patch, about);
            return;
        }
        splice(target, splices_in(patch, target.size()), about);
        for_each_change(patch, target.size(), [&](std::size_t index, const Value& change) {
            apply_patch(target[index], change, about.of_items());
        });
    }

    /// Only the items from the first splice on are moved, and each of them once.
    static void splice(Items& target, std::span<const Splice> splices, const About& about) {
        Items tail;
        const auto keep = [&](std::size_t from, std::size_t to) {
            std::move(target.begin() + from, target.begin() + to, std::back_inserter(tail));
        };
        const std::size_t first = splices.empty() ? target.size() : splices.front().at;
        std::size_t next = first;
        for (const auto& [at, cut, put] : splices) {
            keep(std::exchange(next, at + cut), at);
            std::ranges::move(Codec<Items>::read(*put, about), std::back_inserter(tail));
        }
        keep(next, target.size());
        target.erase(target.begin() + first, target.end());
        std::ranges::move(tail, std::back_inserter(target));
        check_length(target.size(), about);
    }
};

template <class T>
struct Patch<SharedList<T>> {
    static Value between(const SharedList<T>& before, const SharedList<T>& after) {
        return detail::between_lists(before, after, before.shared_start(after));
    }

    static void apply(SharedList<T>& target, const Value& patch, const About& about) {
        std::vector<Splice> splices = splices_in(patch, target.size());
        const std::size_t first = splices.empty() ? target.size() : splices.front().at;
        std::vector<T> tail(typename SharedList<T>::Iterator(target, first), target.end());
        std::ranges::for_each(splices, [&](Splice& splice) { splice.at -= first; });
        Patch<std::vector<T>>::splice(tail, splices, about);
        while (target.size() > first) {
            target.pop_back();
        }
        std::ranges::move(tail, std::back_inserter(target));
        check_length(target.size(), about);
        for_each_change(patch, target.size(), [&](std::size_t index, const Value& change) {
            apply_patch(target.edit(index), change);
        });
    }
};

} // namespace sandtable
