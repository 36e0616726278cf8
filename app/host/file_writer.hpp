#pragma once

#include "app/host/backups.hpp"
#include "app/host/file_kind.hpp"
#include "app/host/system/system.hpp"

namespace sandtable {

/// Writes every file that a user names. It replaces only a file of the same kind, and backs that up first.
class FileWriter {
public:
    explicit FileWriter(const Path& data_folder = user_data_folder()) : backups_(data_folder / "backups") {}

    const Backups& backups() const { return backups_; }

    /// Refuses now what `write` would refuse, before any long work is done. For `text`, give its heading.
    static Result<> check(const Path& path, FileKind kind, std::string_view heading = {});
    Result<> write(const Path& path, std::string_view content) const;

private:
    Result<> keep_replaced(const Path& path, std::string_view old) const;
    /// As NAME.bak.
    Result<> keep_beside(const Path& save, std::string_view old) const;

    Backups backups_;
};

} // namespace sandtable
