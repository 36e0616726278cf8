enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
foreach(side 16 24 32 48 64 256)
  list(APPEND pictures icon-${side}.png)
  add_custom_command(OUTPUT icon-${side}.png DEPENDS sandtable.svg
                     COMMAND ${RSVG_CONVERT} -w ${side} -o icon-${side}.png ${CMAKE_CURRENT_SOURCE_DIR}/sandtable.svg)
endforeach()
add_custom_command(OUTPUT sandtable.ico DEPENDS ${pictures} COMMAND ${ICOTOOL} --create -o sandtable.ico ${pictures})

configure_file(windows/sandtable.rc.in sandtable.rc @ONLY)
add_library(sandtable_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/sandtable.rc)
# The compiler's warnings are no options of the resource compiler.
set_target_properties(sandtable_resources PROPERTIES COMPILE_OPTIONS "")
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/sandtable.rc PROPERTIES OBJECT_DEPENDS
                            "${CMAKE_CURRENT_BINARY_DIR}/sandtable.ico;${CMAKE_CURRENT_LIST_DIR}/sandtable.manifest")

install(TARGETS sandtable sandtable_console DESTINATION .)
install(FILES ../README.md DESTINATION .)
install(DIRECTORY ../docs DESTINATION .)
install(FILES ../LICENSE DESTINATION .)
install(FILES ../assets/licences/fonts.txt DESTINATION assets/licences)
install(DIRECTORY $ENV{SANDTABLE_WINDOWS_PREFIX}/licences DESTINATION assets)
set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows)
