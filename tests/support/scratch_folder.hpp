#pragma once

#include "engine/data/files.hpp"

namespace sandtable::testing {

/// An empty folder that is removed with all it holds when the test is over.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / path_from(name); }

private:
    Path path_;
};

} // namespace sandtable::testing
