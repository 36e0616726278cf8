# The libraries that Debian describes to pkg-config, and others ship in other ways. Each gets one name either way.

find_package(imgui CONFIG QUIET)
if(TARGET imgui::imgui)
  add_library(PkgConfig::imgui ALIAS imgui::imgui)
else()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
endif()

pkg_check_modules(stb IMPORTED_TARGET stb)
if(NOT TARGET PkgConfig::stb)
  # Elsewhere it is only headers, and is compiled by whoever uses it.
  find_path(STB_FOLDER stb_image_write.h PATH_SUFFIXES stb REQUIRED)
  file(CONFIGURE OUTPUT stb.cpp CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
  add_library(sandtable_stb STATIC ${PROJECT_BINARY_DIR}/stb.cpp)
  target_include_directories(sandtable_stb SYSTEM PUBLIC ${STB_FOLDER})
  add_library(PkgConfig::stb ALIAS sandtable_stb)
endif()
