# What `cmake --install` installs, and the two Debian packages that `./dev package` makes of it.
include(GNUInstallDirs)

function(lf_install_program component summary)
    set(program landfall-${component})
    install(TARGETS ${program} COMPONENT ${component})
    add_custom_command(OUTPUT ${program}.6.gz DEPENDS ${program} manual.sh VERBATIM
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE:${program}> ${summary}
                > ${program}.6
        COMMAND gzip -9nf ${program}.6)
    add_custom_target(${program}-manual ALL DEPENDS ${program}.6.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.6.gz
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT ${component})
    install(FILES completion.bash RENAME ${program}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT ${component})
    install(FILES ../LICENSE RENAME copyright
            DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${program} COMPONENT ${component})
    string(TOUPPER ${component} upper)
    set(CPACK_DEBIAN_${upper}_DESCRIPTION "${summary}\n${about}" PARENT_SCOPE)
endfunction()

set(about "Landfall reads the game's DAT files and speaks the protocol of the ACE server.
With neither, it runs on a generated demo world and a built-in server.")
lf_install_program(headless "Asheron's Call client for bots and load tests")
lf_install_program(gfx "Asheron's Call client with a window")

install(FILES ../README.md TYPE DOC COMPONENT headless)
install(DIRECTORY ../docs ../examples TYPE DOC COMPONENT headless PATTERN __pycache__ EXCLUDE)
install(FILES landfall.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT gfx)
install(FILES landfall.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        COMPONENT gfx)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Landfall maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded as the window opens, so no link names them.
set(CPACK_DEBIAN_GFX_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_GFX_PACKAGE_RECOMMENDS landfall-headless)
include(CPack)
