#pragma once

#include "engine/data/result.hpp"

#include <new>

namespace sandtable {

/// Runs `work`, which gives a `Result`. A file within the limits may still be more than the memory holds.
template <class Work>
auto within_memory(std::string_view purpose, Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return refuse("there is not enough memory {}", purpose);
    }
}

} // namespace sandtable
