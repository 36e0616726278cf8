#pragma once

#include "engine/data/files.hpp"

#include <ctime>

namespace sandtable {

/// Dated copies in one folder. A copy of a game is removed only when a later one holds all of it, and a
/// map's, scenario's or campaign's never is. Anything else goes in a folder within, where the oldest make
/// way.
class Backups {
public:
    static constexpr std::size_t most_of_a_game = 8;
    static constexpr std::size_t most_in_all = 100;
    static constexpr std::uintmax_t most_bytes = 1ULL << 30U;

    enum class Cause { routine, replaced };

    explicit Backups(Path folder) : folder_(std::move(folder)) {}

    const Path& folder() const { return folder_; }
    bool holds(const Path& file) const;
    bool is_empty() const;

    /// The copy is named after `original`, and is as private. Content that a copy already holds adds nothing.
    Result<> keep(const Path& original, std::string_view content, std::time_t now,
                  Cause cause = Cause::routine) const;

private:
    Path folder_;
};

} // namespace sandtable
