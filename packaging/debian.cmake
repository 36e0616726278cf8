include(GNUInstallDirs)

install(TARGETS sandtable)
install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sandtable)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sandtable)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sandtable RENAME copyright)
install(FILES ../assets/licences/fonts.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/sandtable/assets/licences)
if(UNIX AND NOT APPLE)
  install(FILES sandtable.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES sandtable.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES sandtable.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES sandtable.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Sandtable contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "companion for miniatures wargames")
set(CPACK_PACKAGE_DESCRIPTION "Places units, measures, and resolves fire on a rendered battlefield,
on a screen or projected on the table.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads OpenGL while running, so no library names it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libegl-mesa0, libgl1, libgl1-mesa-dri")
