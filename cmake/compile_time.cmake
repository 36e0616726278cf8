# What keeps the build short. Most of the compiler's time goes on headers and on optimising.
option(SANDTABLE_UNITY "Compile several files as one unit, with precompiled headers" ON)

find_program(CCACHE ccache)
if(CCACHE)
  # Without this, it will not cache a unit that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# A large unit takes the compiler nearly 2 GB, so many cores must not be let fill a small memory.
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR compilers "1 + ${megabytes} / 2500")
set_property(GLOBAL PROPERTY JOB_POOLS compilers=${compilers})
set(CMAKE_JOB_POOL_COMPILE compilers)

# sandtable_sources(VARIABLE FOLDER...): every source file below the folders, but those named for the other system.
function(sandtable_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  if(WIN32)
    list(FILTER found EXCLUDE REGEX "posix(_test)?\\.cpp$")
  else()
    list(FILTER found EXCLUDE REGEX "windows\\.cpp$")
  endif()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# sandtable_private_names(VARIABLE FILE): what it declares in its unnamed namespace. It leans on clang-format, which
# starts each such declaration in the first column.
function(sandtable_private_names variable file)
  file(READ ${file} text)
  string(FIND "${text}" "\nnamespace {\n" from)
  string(FIND "${text}" "\n} // namespace\n" to REVERSE)
  set(names "")
  if(from GREATER_EQUAL 0 AND to GREATER from)
    math(EXPR length "${to} - ${from}")
    string(SUBSTRING "${text}" ${from} ${length} text)
    string(REGEX REPLACE "\n(template|using (enum|namespace))[^\n]*| final| : [^\n{]*|<[^<>\n]*>|[][]" "" text "${text}")
    string(REGEX MATCHALL "\n[a-zA-Z][^\n;({=]*" names "${text}")
    list(FILTER names INCLUDE REGEX "[^ ] +[^ ]")
    list(TRANSFORM names REPLACE "^.*[ *&]([a-zA-Z0-9_:]+) *$" "\\1")
    list(REMOVE_ITEM names names_of) # each is an overload for an enum of its own
  endif()
  set(${variable} ${names} PARENT_SCOPE)
endfunction()

# sandtable_share_out(TARGET MOST): puts its files into as few units as will keep two files with the same private name
# apart, and none larger than MOST.
function(sandtable_share_out target most)
  get_target_property(files ${target} SOURCES)
  list(FILTER files INCLUDE REGEX "\\.cpp$")
  # The macros of <windows.h> would spoil any file that came after it.
  list(FILTER files EXCLUDE REGEX "windows\\.cpp$")
  foreach(file IN LISTS files)
    cmake_path(ABSOLUTE_PATH file)
    sandtable_private_names(names ${file})
    foreach(unit RANGE 99)
      set(clash "")
      foreach(name IN LISTS names)
        if(name IN_LIST names_in_${unit})
          set(clash ${name})
          message(VERBOSE "${file} is kept from unit ${unit} by the private name ${name}")
        endif()
      endforeach()
      list(LENGTH files_in_${unit} count)
      if(NOT clash AND count LESS most)
        list(APPEND names_in_${unit} ${names})
        list(APPEND files_in_${unit} ${file})
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${unit})
        break()
      endif()
    endforeach()
  endforeach()
endfunction()

set(common_headers <algorithm> <any> <array> <atomic> <chrono> <cmath> <deque> <filesystem> <functional> <future> <map>
    <memory> <mutex> <numeric> <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector>
    <fmt/format.h> <glm/common.hpp> <glm/ext/vector_double2.hpp> <glm/geometric.hpp> <tl/expected.hpp>
    <engine/data/files.hpp> <engine/data/text.hpp> <engine/geometry/region.hpp> <engine/record/position.hpp>
    <engine/terrain/sight.hpp>)

# sandtable_headers(TARGET HEADER...): precompiles those and the common ones, for other targets to share.
function(sandtable_headers target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  target_link_libraries(${target} PRIVATE fmt::fmt glm::glm tl::expected)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_precompile_headers(${target} PRIVATE ${common_headers} ${ARGN})
endfunction()

# sandtable_compile(TARGET [FAST] [HEADERS TARGET] [UNIT FILES]): FAST is for code whose own speed a player would notice.
# Optimising the rest as hard would double its time.
function(sandtable_compile target)
  cmake_parse_arguments(given FAST "HEADERS;UNIT" "" ${ARGN})
  if(NOT given_FAST AND NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  if(NOT given_UNIT)
    set(given_UNIT 96)
  endif()
  sandtable_share_out(${target} ${given_UNIT})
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
  # By default GCC stops to collect its garbage at every 128 MB.
  add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess;--param=ggc-min-heapsize=786432>")
endif()
sandtable_headers(sandtable_common_headers)
