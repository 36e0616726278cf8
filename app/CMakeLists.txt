sandtable_sources(sources art)
add_library(sandtable_art STATIC ${sources})
target_link_libraries(sandtable_art PUBLIC sandtable_engine PRIVATE PkgConfig::cairo PkgConfig::stb)
sandtable_compile(sandtable_art FAST)

sandtable_sources(sources bench cli editor export games panels paperwork printouts projector rosters
  session shell tools widgets)
add_library(sandtable_app STATIC ${sources})
target_compile_definitions(sandtable_app PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}" PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(sandtable_app
  PUBLIC sandtable_art sandtable_assets sandtable_rules PkgConfig::imgui PkgConfig::sdl PkgConfig::stb Threads::Threads
  PRIVATE CLI11::CLI11)
sandtable_compile(sandtable_app)

sandtable_sources(sources render)
add_library(sandtable_render OBJECT ${sources})
target_link_libraries(sandtable_render PRIVATE sandtable_table PkgConfig::imgui PkgConfig::sdl PkgConfig::stb)
target_sources(sandtable_app PRIVATE $<TARGET_OBJECTS:sandtable_render>)
sandtable_compile(sandtable_render FAST)

sandtable_sources(sources print)
add_library(sandtable_print STATIC ${sources})
target_link_libraries(sandtable_print PUBLIC sandtable_engine PRIVATE PkgConfig::cairo PkgConfig::freetype PkgConfig::stb)
target_link_libraries(sandtable_app PRIVATE sandtable_print)
sandtable_compile(sandtable_print)

add_executable(sandtable main.cpp)
target_link_libraries(sandtable PRIVATE sandtable_app)

pkg_check_modules(xrandr IMPORTED_TARGET x11 xrandr)
if(xrandr_FOUND AND NOT APPLE)
  set_source_files_properties(projector/x11_displays.cpp PROPERTIES COMPILE_DEFINITIONS SANDTABLE_XRANDR)
  target_link_libraries(sandtable_app PRIVATE PkgConfig::xrandr)
endif()
