# Fonts, maps, campaigns, rule files, scenarios and the phones' page are compiled into the program, so that it runs from any folder.
set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE NEVER) # a build for another system takes this one's fonts
set(font_suffixes opentype/inter truetype/font-awesome inter OTF TTF)
find_file(SANDTABLE_FONT_REGULAR Inter-Regular.otf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
find_file(SANDTABLE_FONT_STRONG Inter-SemiBold.otf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)
find_file(SANDTABLE_FONT_ICONS fontawesome-webfont.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_suffixes} REQUIRED)

set(asset_names fonts/regular fonts/strong fonts/icons)
set(asset_files ${SANDTABLE_FONT_REGULAR} ${SANDTABLE_FONT_STRONG} ${SANDTABLE_FONT_ICONS})
file(GLOB ready CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.json campaigns/*.json rulesets/*.txt scenarios/*.json licences/*.txt)
foreach(file IN LISTS ready)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  cmake_path(GET file STEM stem)
  list(APPEND asset_names ${folder}/${stem})
  list(APPEND asset_files ${file})
endforeach()
file(GLOB page CONFIGURE_DEPENDS phone/*.html phone/*.css phone/*.js)
foreach(file IN LISTS page)
  cmake_path(GET file FILENAME name)
  list(APPEND asset_names phone/${name})
  list(APPEND asset_files ${file})
endforeach()

add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} "-Dnames=${asset_names}" "-Dfiles=${asset_files}" -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${asset_files} embed.cmake
  COMMENT "Embedding assets"
  VERBATIM)
add_library(sandtable_assets STATIC embedded.cpp)
target_include_directories(sandtable_assets PUBLIC ${PROJECT_SOURCE_DIR})
