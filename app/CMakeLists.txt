# One target a layer. Each may include only those before it, which a test holds it to.

# sandtable_layer(NAME BELOW FOLDER...): a library of the folders' sources.
function(sandtable_layer name below)
  sandtable_sources(sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/(scene/art|ui/render)/")
  add_library(sandtable_${name} STATIC ${sources})
  target_link_libraries(sandtable_${name} PUBLIC ${below})
  sandtable_compile(sandtable_${name})
endfunction()

# sandtable_fast_part(NAME LAYER FOLDER LIBRARY...): a part of a layer that is fully optimised.
function(sandtable_fast_part name layer folder)
  sandtable_sources(sources ${folder})
  add_library(sandtable_${name} OBJECT ${sources})
  target_link_libraries(sandtable_${name} PRIVATE ${ARGN})
  target_sources(sandtable_${layer} PRIVATE $<TARGET_OBJECTS:sandtable_${name}>)
  sandtable_compile(sandtable_${name} FAST)
endfunction()

sandtable_layer(host "sandtable_assets;sandtable_rules;Threads::Threads" host)
if(WIN32)
  target_link_libraries(sandtable_host PRIVATE bcrypt iphlpapi ole32 shell32 uuid ws2_32 mswsock)
else()
  find_package(Iconv REQUIRED)
  target_link_libraries(sandtable_host PRIVATE Iconv::Iconv)
endif()

sandtable_layer(scene sandtable_host scene)
target_link_libraries(sandtable_scene PRIVATE PkgConfig::cairo PUBLIC PkgConfig::stb)
sandtable_fast_part(art scene scene/art sandtable_engine PkgConfig::cairo PkgConfig::stb)

sandtable_layer(paper sandtable_scene paper)
target_link_libraries(sandtable_paper PRIVATE PkgConfig::cairo PkgConfig::freetype PkgConfig::workbooks)

sandtable_layer(web sandtable_paper web)
target_link_libraries(sandtable_web PRIVATE Boost::headers)
# Beast is slow to compile, so it is kept apart from what changes.
set_source_files_properties(web/listener.cpp PROPERTIES UNITY_GROUP beast)

sandtable_layer(ui "sandtable_web;PkgConfig::imgui;PkgConfig::sdl" ui)
target_compile_definitions(sandtable_ui PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(sandtable_ui PRIVATE PkgConfig::qr)
sandtable_fast_part(render ui ui/render sandtable_table PkgConfig::imgui PkgConfig::sdl PkgConfig::stb)

# Tiles on the disk are good only for the painter that made them.
sandtable_sources(art scene/art)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${art})
set(art_digest "")
foreach(file IN LISTS art)
  file(READ ${file} text)
  string(MD5 art_digest "${art_digest}${text}")
endforeach()
target_compile_definitions(sandtable_render PRIVATE SANDTABLE_ART_DIGEST="${art_digest}")

foreach(game battalion brigade free platoon skirmish)
  sandtable_layer(${game}_app sandtable_ui games/${game})
  list(APPEND games sandtable_${game}_app)
endforeach()

sandtable_layer(shell "${games}" shell)

sandtable_layer(cli sandtable_shell cli)
target_compile_definitions(sandtable_cli PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sandtable_cli PRIVATE CLI11::CLI11)
# These only call the others. This is the level that compiles soonest.
foreach(layer shell cli)
  target_compile_options(sandtable_${layer} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-Og>)
endforeach()

if(WIN32)
  # A program either opens a console or leaves its prompt without waiting. So there are two: a double click finds
  # sandtable.exe, and a prompt prefers sandtable.com.
  add_executable(sandtable WIN32 main_windows.cpp)
  add_executable(sandtable_console main_windows.cpp)
  set_target_properties(sandtable_console PROPERTIES OUTPUT_NAME sandtable SUFFIX .com)
  foreach(program sandtable sandtable_console)
    target_link_libraries(${program} PRIVATE sandtable_cli $<TARGET_OBJECTS:sandtable_resources> -municode)
  endforeach()
  add_dependencies(sandtable_console sandtable_resources)
  add_dependencies(sandtable sandtable_console)
else()
  add_executable(sandtable main_posix.cpp)
  target_link_libraries(sandtable PRIVATE sandtable_cli)
endif()

pkg_check_modules(xrandr IMPORTED_TARGET x11 xrandr)
if(xrandr_FOUND AND NOT APPLE)
  set_source_files_properties(ui/projector/x11_displays.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_XRANDR)
  target_link_libraries(sandtable_ui PRIVATE PkgConfig::xrandr)
endif()
