# `cmake --install`, and `cpack` for a Debian package or a Windows zip. Fonts, maps and scenarios are inside the program.
set(CPACK_PACKAGE_NAME sandtable)
set(CPACK_STRIP_FILES ON)
if(WIN32)
  include(windows/package.cmake)
else()
  include(debian.cmake)
endif()
include(CPack)
