#pragma once

#include "engine/data/codec.hpp"

#include <functional>

// The part of a list's patch that is the same for every type of item.

namespace sandtable {

/// Two states of one list, as questions about their items by index.
struct ListPair {
    std::size_t old_size = 0;
    std::size_t new_size = 0;
    /// So many at the start are known to be alike.
    std::size_t alike = 0;
    std::function<bool(std::size_t old_index, std::size_t new_index)> are_equal;
    std::function<Value(std::size_t old_index, std::size_t new_index)> patch;
    std::function<Value(std::size_t new_index)> new_item;
    /// What an item is known by when others come and go round it: its id, or else all of it.
    std::function<Value(std::size_t old_index)> old_identity;
    std::function<Value(std::size_t new_index)> new_identity;
};

Value list_patch(const ListPair& lists);

/// `cut` items from `at` on give way to those of `put`.
struct Splice {
    std::size_t at = 0;
    std::size_t cut = 0;
    const Value* put = nullptr;
};

/// In order, and all within a list of that size. Throws BadData otherwise.
std::vector<Splice> splices_in(const Value& patch, std::size_t size);
/// Calls `change` with the index and the patch of each item that has one.
void for_each_change(const Value& patch, std::size_t size,
                     const std::function<void(std::size_t, const Value&)>& change);

} // namespace sandtable
