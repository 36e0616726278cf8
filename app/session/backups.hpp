#pragma once

#include "engine/data/files.hpp"

#include <ctime>

namespace sandtable {

/// Dated copies of games in one folder. The oldest make way for the newest.
class Backups {
public:
    static constexpr std::size_t most_of_a_game = 8;
    static constexpr std::size_t most_in_all = 100;
    static constexpr std::uintmax_t most_bytes = 1ULL << 30U;

    explicit Backups(Path folder) : folder_(std::move(folder)) {}

    const Path& folder() const { return folder_; }
    bool holds(const Path& file) const;

    /// `save` is where the game is kept, and `content` all of it. One that is the same as the last adds
    /// nothing.
    Result<> keep(const Path& save, std::string_view content, std::time_t now) const;

private:
    Path folder_;
};

} // namespace sandtable
