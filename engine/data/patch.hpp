#pragma once

#include "engine/data/codec.hpp"

#include <algorithm>

// A patch says how one value became another, in about as many bytes as changed:
//
//     a struct        {field: patch, …} for the fields that differ
//     a list          {"change": [[index, patch], …]}, or {"at": index, "cut": count, "put": [item, …]}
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

template <HasFields T>
struct Patch<std::vector<T>> {
    using Items = std::vector<T>;

    static Value between(const Items& before, const Items& after) {
        return before.size() == after.size() ? changes(before, after) : splice(before, after);
    }

    static void apply(Items& target, const Value& patch, const About& about) {
        const auto size = static_cast<double>(target.size());
        if (patch["change"].is_null()) {
            const auto at = read_whole(patch["at"], {.min = 0, .max = size});
            const auto cut = read_whole(patch["cut"], {.min = 0, .max = size - static_cast<double>(at)});
            const Items put = Codec<Items>::read(patch["put"], about);
            target.insert(target.erase(target.begin() + at, target.begin() + at + cut), put.begin(),
                          put.end());
            return;
        }
        for (const Value& change : read_list(patch["change"], about)) {
            if (read_list(change, {}).size() != 2) {
                throw BadData("an index and a change", change);
            }
            const auto index = read_whole(change.list()->front(), {.min = 0, .max = size - 1});
            apply_patch(target[index], change.list()->back());
        }
    }

private:
    static Value changes(const Items& before, const Items& after) {
        Value::List changed;
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (!(before[index] == after[index])) {
                changed.emplace_back(
                    Value::List{static_cast<int>(index), patch_between(before[index], after[index])});
            }
        }
        return Value().set("change", std::move(changed));
    }

    static Value splice(const Items& before, const Items& after) {
        const auto [old_first, new_first] = std::ranges::mismatch(before, after);
        const auto [old_last, new_last] =
            std::mismatch(before.rbegin(), std::make_reverse_iterator(old_first), after.rbegin(),
                          std::make_reverse_iterator(new_first));
        return Value()
            .set("at", static_cast<int>(old_first - before.begin()))
            .set("cut", static_cast<int>(old_last.base() - old_first))
            .set("put", encode(Items(new_first, new_last.base())));
    }
};

} // namespace sandtable
