// Mesa leaks a little each time it is started. This lets LeakSanitizer tell that from a leak of ours.

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

/// A library that has been unloaded has no name to be known by.
int dlclose(void* /*library*/) {
    return 0;
}

const char* __lsan_default_suppressions() {
    return "leak:_dri.so\nleak:libgallium\nleak:libEGL_mesa\nleak:libglapi\n";
}
}
// NOLINTEND(readability-identifier-naming)
