#pragma once

#include <memory>
#include <mutex>

namespace sandtable {

/// A value that is built by the first thread to ask for it, and shared by copies.
/// Its type need only be complete where it is asked for.
template <class T>
class Lazy {
public:
    template <class Source>
    const T& built_from(const Source& source) const {
        std::call_once(block_->built, [&] { block_->value = std::make_shared<const T>(source); });
        return *block_->value;
    }

private:
    struct Block {
        std::once_flag built;
        std::shared_ptr<const T> value;
    };

    std::shared_ptr<Block> block_ = std::make_shared<Block>();
};

} // namespace sandtable
