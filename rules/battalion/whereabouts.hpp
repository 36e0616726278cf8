#pragma once

#include "engine/data/lazy.hpp"
#include "rules/battalion/element.hpp"

namespace sandtable::battalion {

/// Finds the elements near some ground. A view's state never changes, so there it keeps an index; a copy,
/// which may be about to change, goes through them all.
class Whereabouts {
public:
    Whereabouts() = default;
    Whereabouts(const Whereabouts& /*other*/) {}
    Whereabouts(Whereabouts&&) = default;
    Whereabouts& operator=(Whereabouts other) {
        index_ = std::move(other.index_);
        return *this;
    }
    ~Whereabouts() = default;

    /// The elements will not change again.
    void freeze() { index_.emplace(); }
    /// Their places in the list, in order: all that touch the box, and some that are only close.
    std::vector<std::size_t> close_to(std::span<const Element> elements, const Box& ground) const;

private:
    struct Index;
    std::optional<Lazy<Index>> index_;
};

} // namespace sandtable::battalion
