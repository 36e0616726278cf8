# CGAL's visibility package is GPL, so nothing but this optional benchmark may link it.
option(SANDTABLE_BENCH_CGAL "Compare the sight benchmark with CGAL" OFF)

find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "Google Benchmark was not found, so there are no benchmarks")
  return()
endif()

add_executable(battalion_bench EXCLUDE_FROM_ALL battalion_bench.cpp)
target_link_libraries(battalion_bench PRIVATE sandtable_battalion benchmark::benchmark_main)

add_executable(brigade_bench EXCLUDE_FROM_ALL brigade_bench.cpp)
target_link_libraries(brigade_bench PRIVATE sandtable_cli benchmark::benchmark)

add_executable(dice_bench EXCLUDE_FROM_ALL dice_bench.cpp)
target_link_libraries(dice_bench PRIVATE sandtable_engine benchmark::benchmark)

add_executable(import_bench EXCLUDE_FROM_ALL import_bench.cpp)
target_link_libraries(import_bench PRIVATE sandtable_engine benchmark::benchmark)

add_executable(phones_bench EXCLUDE_FROM_ALL phones_bench.cpp)
target_link_libraries(phones_bench PRIVATE sandtable_test_support)

add_executable(rule_file_bench EXCLUDE_FROM_ALL rule_file_bench.cpp)
target_link_libraries(rule_file_bench PRIVATE sandtable_table benchmark::benchmark)

add_executable(sight_bench EXCLUDE_FROM_ALL scene.cpp sight_bench.cpp)
target_link_libraries(sight_bench PRIVATE sandtable_engine benchmark::benchmark)

if(SANDTABLE_BENCH_CGAL)
  find_package(CGAL REQUIRED)
  target_sources(sight_bench PRIVATE method_cgal.cpp)
  target_compile_definitions(sight_bench PRIVATE SANDTABLE_BENCH_CGAL)
  target_link_libraries(sight_bench PRIVATE CGAL::CGAL)
  # GCC warns from inside CGAL once its headers are inlined.
  set_source_files_properties(method_cgal.cpp PROPERTIES
                              COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
