#pragma once

#include "engine/data/files.hpp"

#include <cstdio>

// What each operating system does in its own way to keep a file safe.

namespace sandtable::disk {

/// As `std::fopen`, for any name.
std::FILE* open(const Path& path, const char* mode);

/// Returns once what has been flushed is on the disk itself.
bool sync(std::FILE* file);

/// Until the file is closed. A file system with no locks is no reason to refuse a save, so this cannot fail.
void wait_for_turn(std::FILE* file);

/// A new name is not safe from a power cut until its folder has been written too.
void make_name_last(const Path& file);

} // namespace sandtable::disk
