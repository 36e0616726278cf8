cmake_minimum_required(VERSION 3.22)
project(Sandtable VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

option(SANDTABLE_TESTS "Build the tests" ON)
option(SANDTABLE_UNITY "Compile several files as one unit" ON)
option(SANDTABLE_STRICT "Treat warnings as errors" OFF)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 $<$<BOOL:${SANDTABLE_STRICT}>:/WX>)
else()
  # Fused multiply-adds would make a measurement differ from one processor to another.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
                      $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
                      -Wno-missing-field-initializers -ffp-contract=off
                      $<$<BOOL:${SANDTABLE_STRICT}>:-Werror>)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(freetype REQUIRED IMPORTED_TARGET freetype2)
pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.0.18)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# sandtable_sources(VARIABLE FOLDER...): every source file below the folders.
# Most of the compiler's time goes on headers, so a folder's files are compiled eight to a unit. Their private
# names must therefore differ.
function(sandtable_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS found)
    cmake_path(RELATIVE_PATH file OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} folder)
    list(LENGTH in_${folder} earlier)
    list(APPEND in_${folder} ${file})
    math(EXPR unit "${earlier} / 8")
    set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${folder}_${unit})
  endforeach()
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

add_subdirectory(engine)
add_subdirectory(rules)
add_subdirectory(assets)
add_subdirectory(app)
if(SANDTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

get_directory_property(folders SUBDIRECTORIES)
foreach(folder IN LISTS folders)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  set_target_properties(${targets} PROPERTIES UNITY_BUILD ${SANDTABLE_UNITY} UNITY_BUILD_MODE GROUP)
endforeach()
