#include "engine/data/disk.hpp"

#include <io.h>
#include <share.h>
#include <windows.h>

namespace sandtable::disk {

std::FILE* open(const Path& path, const char* mode) {
    std::wstring letters = Path(mode).native();
    // The system's C library is older than the "x" of a file that must be new.
    if (std::erase(letters, L'x') > 0 && is_present(path)) {
        errno = EEXIST;
        return nullptr;
    }
    return _wfsopen(path.c_str(), letters.c_str(), _SH_DENYNO);
}

bool sync(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void wait_for_turn(std::FILE* file) {
    // A lock here shuts readers out too, so it is on a byte far past the end.
    OVERLAPPED place{};
    place.OffsetHigh = 1;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library gives a handle
    LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0,
               &place);
}

/// Windows writes a folder's changes out with the next `sync` of a file in it.
void make_name_last(const Path& file) {
    if (std::FILE* renamed = open(file, "r+b")) {
        sync(renamed);
        std::fclose(renamed);
    }
}

} // namespace sandtable::disk
