find_package(Catch2 REQUIRED)
include(Catch)

set(seconds_allowed 300)
if(SANDTABLE_SANITIZE)
  set(seconds_allowed 3000)
endif()

sandtable_sources(sources support)
add_library(sandtable_test_support STATIC ${sources})
if(NOT WIN32)
  pkg_check_modules(poppler REQUIRED IMPORTED_TARGET poppler-cpp)
  target_link_libraries(sandtable_test_support PRIVATE PkgConfig::poppler)
endif()
target_link_libraries(sandtable_test_support PUBLIC sandtable_cli Catch2::Catch2WithMain PRIVATE Boost::headers PkgConfig::pictures PkgConfig::workbooks)
target_compile_definitions(sandtable_test_support PUBLIC SANDTABLE_ROOT="${PROJECT_SOURCE_DIR}"
                           SANDTABLE_PROGRAM="$<TARGET_FILE:sandtable>")

foreach(folder app engine rules ui)
  sandtable_sources(sources ${folder})
  if(WIN32)
    # These read PDFs with Poppler, which is not built for Windows.
    list(FILTER sources EXCLUDE REGEX "(ui/brigade|sheets|campaign_files)_test")
  endif()
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE sandtable_test_support)
  add_dependencies(${folder}_tests sandtable)
endforeach()

sandtable_headers(sandtable_test_headers ${CMAKE_CURRENT_SOURCE_DIR}/support/catch.hpp)
target_link_libraries(sandtable_test_headers PRIVATE Catch2::Catch2)
foreach(target sandtable_test_support app_tests engine_tests rules_tests ui_tests)
  sandtable_compile(${target} HEADERS sandtable_test_headers UNIT 16)
endforeach()
# The fuzzer has a main of its own, so it must be able to link some of these without Catch2.
set_target_properties(sandtable_test_support PROPERTIES UNITY_BUILD OFF)
# Optimising these takes far longer than running them. This is the level that compiles soonest.
set(barely_optimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
foreach(target sandtable_test_support app_tests rules_tests)
  target_compile_options(${target} PRIVATE ${barely_optimised})
endforeach()

if(CMAKE_CROSSCOMPILING)
  return()
endif()

foreach(folder app engine rules ui)
  catch_discover_tests(${folder}_tests EXTRA_ARGS --rng-seed 1 TEST_PREFIX "${folder}: " PROPERTIES TIMEOUT ${seconds_allowed})
endforeach()

# Debian's own Python is the one that has its Selenium.
find_program(SANDTABLE_PYTHON python3 HINTS /usr/bin)
add_test(NAME "browser: Phones play in Chromium"
         COMMAND ${SANDTABLE_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/browser/phones_test.py $<TARGET_FILE:sandtable>)
set_tests_properties("browser: Phones play in Chromium" PROPERTIES TIMEOUT ${seconds_allowed})

# The fuzz targets are an ordinary test in every build, and libFuzzer's too if it is asked for.
sandtable_sources(sources fuzz/targets)
add_library(sandtable_fuzz_targets STATIC ${sources})
target_link_libraries(sandtable_fuzz_targets PUBLIC sandtable_test_support)
add_executable(fuzz_tests fuzz/replay_test.cpp)
target_link_libraries(fuzz_tests PRIVATE sandtable_fuzz_targets)
catch_discover_tests(fuzz_tests TEST_PREFIX "fuzz: " PROPERTIES TIMEOUT ${seconds_allowed})

sandtable_sources(sources fuzz/fuzzer)
add_library(sandtable_fuzzer OBJECT ${sources})
target_link_libraries(sandtable_fuzzer PUBLIC sandtable_fuzz_targets)
if(SANDTABLE_FUZZ)
  add_executable(sandtable_fuzz $<TARGET_OBJECTS:sandtable_fuzzer>)
  target_link_libraries(sandtable_fuzz PRIVATE sandtable_fuzz_targets -fsanitize=fuzzer)
endif()

foreach(target sandtable_fuzz_targets sandtable_fuzzer fuzz_tests)
  sandtable_compile(${target} HEADERS sandtable_test_headers UNIT 16)
endforeach()
target_compile_options(fuzz_tests PRIVATE ${barely_optimised})

add_subdirectory(bench)
