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

sandtable_layer(scene sandtable_host scene)
target_link_libraries(sandtable_scene PRIVATE PkgConfig::cairo PUBLIC PkgConfig::stb)
sandtable_fast_part(art scene scene/art sandtable_engine PkgConfig::cairo PkgConfig::stb)

sandtable_layer(paper sandtable_scene paper)
target_link_libraries(sandtable_paper PRIVATE PkgConfig::cairo PkgConfig::freetype PkgConfig::sdl PkgConfig::workbooks)

sandtable_layer(web sandtable_paper web)
target_link_libraries(sandtable_web PRIVATE Boost::headers)
# Beast is slow to compile, so it is kept apart from what changes.
set_source_files_properties(web/listener.cpp PROPERTIES UNITY_GROUP beast)

sandtable_layer(ui "sandtable_web;PkgConfig::imgui;PkgConfig::sdl" ui)
target_compile_definitions(sandtable_ui PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(sandtable_ui PRIVATE PkgConfig::qr)
sandtable_fast_part(render ui ui/render sandtable_table PkgConfig::imgui PkgConfig::sdl PkgConfig::stb)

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

add_executable(sandtable main.cpp)
target_link_libraries(sandtable PRIVATE sandtable_cli)

pkg_check_modules(xrandr IMPORTED_TARGET x11 xrandr)
if(xrandr_FOUND AND NOT APPLE)
  set_source_files_properties(ui/projector/x11_displays.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_XRANDR)
  target_link_libraries(sandtable_ui PRIVATE PkgConfig::xrandr)
endif()
