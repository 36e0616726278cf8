# What keeps the build short. Most of the compiler's time goes on headers and on optimising.
option(SANDTABLE_UNITY "Compile several files as one unit, with precompiled headers" ON)

find_program(CCACHE ccache)
if(CCACHE)
  # Without this, it will not cache a unit that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# sandtable_sources(VARIABLE FOLDER...): every source file below the folders, each folder's in units of twelve.
function(sandtable_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS found)
    cmake_path(RELATIVE_PATH file OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} folder)
    list(LENGTH in_${folder} earlier)
    list(APPEND in_${folder} ${file})
    math(EXPR unit "${earlier} / 12")
    set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${folder}_${unit})
  endforeach()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

set(common_headers <algorithm> <any> <array> <atomic> <chrono> <cmath> <deque> <filesystem> <functional> <future> <map>
    <memory> <mutex> <numeric> <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector>
    <fmt/format.h> <glm/common.hpp> <glm/ext/vector_double2.hpp> <glm/geometric.hpp> <tl/expected.hpp>)

# sandtable_headers(TARGET HEADER...): precompiles those and the common ones, for other targets to share.
function(sandtable_headers target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_link_libraries(${target} PRIVATE fmt::fmt glm::glm tl::expected)
  target_precompile_headers(${target} PRIVATE ${common_headers} ${ARGN})
endfunction()

# sandtable_compile(TARGET [FAST] [HEADERS TARGET]): FAST is for code whose own speed a player would notice.
# Optimising the rest as hard would double its time.
function(sandtable_compile target)
  cmake_parse_arguments(given FAST HEADERS "" ${ARGN})
  if(NOT given_FAST AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SANDTABLE_UNITY} UNITY_BUILD_MODE GROUP)
  if(SANDTABLE_UNITY AND NOT SANDTABLE_SANITIZE)
    if(NOT given_HEADERS)
      set(given_HEADERS sandtable_common_headers)
    endif()
    target_precompile_headers(${target} REUSE_FROM ${given_HEADERS})
  endif()
endfunction()

if(NOT MSVC)
  # A precompiled header is good only where the same macros are set, and SDL asks for this one.
  add_compile_definitions(_REENTRANT)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
endif()
sandtable_headers(sandtable_common_headers)
