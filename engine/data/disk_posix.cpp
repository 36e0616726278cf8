#include "engine/data/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace sandtable::disk {

std::FILE* open(const Path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool sync(std::FILE* file) {
#ifdef F_FULLFSYNC
    // A Mac's fsync stops at the drive's own cache. Not every file system there can do better.
    if (fcntl(fileno(file), F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(fileno(file)) == 0;
}

void wait_for_turn(std::FILE* file) {
    flock(fileno(file), LOCK_EX);
}

void make_name_last(const Path& file) {
    std::error_code ignored;
    if (const int folder = ::open(std::filesystem::absolute(file, ignored).parent_path().c_str(), O_RDONLY);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

} // namespace sandtable::disk
