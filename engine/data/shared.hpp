#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <utility>

namespace sandtable {

/// A large value that copies of a state share, with an index that is built from it on first use.
/// It never changes: assign a new one instead.
template <class T, class Index>
class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : block_(std::make_shared<Block>(std::move(value))) {}

    const T& operator*() const { return block_->value; }
    const T* operator->() const { return &block_->value; }

    const Index& index() const {
        std::call_once(block_->indexed, [&] { block_->index.emplace(block_->value); });
        return *block_->index;
    }

    bool operator==(const Shared& other) const { return block_ == other.block_ || **this == *other; }

private:
    struct Block {
        explicit Block(T content) : value(std::move(content)) {}

        T value;
        std::once_flag indexed;
        std::optional<Index> index;
    };

    std::shared_ptr<Block> block_;
};

} // namespace sandtable
