#pragma once

#include "app/host/file_writer.hpp"
#include "engine/record/save_text.hpp"

namespace sandtable {

/// A game's save: all of it in memory, and the file, if there is one, that is kept in step with that.
class GameFile {
public:
    explicit GameFile(SaveText text) : text_(std::move(text)) {}

    const std::string& text() const { return text_.text(); }
    std::optional<Path> path() const;

    /// From now on. Whatever else the file holds is replaced, as the writer allows.
    Result<> keep_in(const Path& path, const FileWriter& writer);
    /// Returns once the entry is on the disk. After a refusal it is nowhere.
    Result<> add(const Value& entry);
    /// Refuses once if another program has changed the file, which is then left for a copy of our own.
    Result<> watch();

private:
    Result<> part_ways();

    SaveText text_;
    std::optional<GrowingFile> file_;
};

} // namespace sandtable
