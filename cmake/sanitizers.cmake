# Builds that look for faults. docs/testing.md says how to run them.
set(SANDTABLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")
option(SANDTABLE_FUZZ "Build the libFuzzer program sandtable_fuzz; it needs Clang" OFF)

if(SANDTABLE_SANITIZE)
  # The library's assertions catch an index past a vector's size but within its memory, which no sanitizer sees.
  add_compile_options(-fsanitize=${SANDTABLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1
                      -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SANDTABLE_SANITIZE})
endif()

if(SANDTABLE_FUZZ AND NOT (CMAKE_CXX_COMPILER_ID MATCHES Clang AND SANDTABLE_SANITIZE MATCHES address))
  message(FATAL_ERROR "SANDTABLE_FUZZ needs Clang and -DSANDTABLE_SANITIZE=address,undefined")
endif()
