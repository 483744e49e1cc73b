# What `cmake --install` installs, and the two Debian packages that `./dev package` makes of it.
include(GNUInstallDirs)

set(CPACK_PACKAGE_CONTACT "Landfall contributors <packages@landfall.invalid>"
    CACHE STRING "The packages' maintainer")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog)
add_custom_command(OUTPUT changelog.gz DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog VERBATIM
    COMMAND gzip -9nfk changelog)
add_custom_target(installed_texts ALL DEPENDS changelog.gz)

function(lf_install_program component summary detail)
    set(program landfall-${component})
    install(TARGETS ${program} COMPONENT ${component})
    add_custom_command(OUTPUT ${program}.1.gz DEPENDS ${program} manual.sh VERBATIM
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual.sh $<TARGET_FILE:${program}> ${summary}
                > ${program}.1
        COMMAND gzip -9nf ${program}.1)
    target_sources(installed_texts PRIVATE ${program}.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
    install(FILES completion.bash RENAME ${program}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT ${component})

    set(doc ${CMAKE_INSTALL_DATADIR}/doc/${program})
    install(FILES ../LICENSE RENAME copyright DESTINATION ${doc} COMPONENT ${component})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${doc} COMPONENT ${component})
    string(TOUPPER ${component} upper)
    set(CPACK_DEBIAN_${upper}_DESCRIPTION "${summary}
Landfall reads the game's DAT files and speaks the protocol of the ACE server.
With neither, it runs on a generated demo world and a built-in server.

${detail}" PARENT_SCOPE)
endfunction()

lf_install_program(headless "Asheron's Call client for bots and load tests"
    "This package has the client without a window, the manual and example bots.")
install(FILES ../README.md TYPE DOC COMPONENT headless)
install(DIRECTORY ../docs ../examples TYPE DOC COMPONENT headless PATTERN __pycache__ EXCLUDE)
add_custom_command(OUTPUT landfall.lua DEPENDS landfall-headless VERBATIM
    COMMAND landfall-headless definitions > landfall.lua)
target_sources(installed_texts PRIVATE landfall.lua)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/landfall.lua
        DESTINATION ${CMAKE_INSTALL_DATADIR}/landfall/lua COMPONENT headless)

if(LF_HAS_WINDOW)
    lf_install_program(gfx "Asheron's Call client with a window"
        "This package has the client that draws the world, with OpenGL 3.3.")
    install(FILES landfall.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT gfx)
    install(FILES landfall.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
            COMPONENT gfx)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not games, whose programs belong in /usr/games, where systemd does not look for a bot's.
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded as the window opens, so no link names them.
set(CPACK_DEBIAN_GFX_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_GFX_PACKAGE_RECOMMENDS landfall-headless)
set(CPACK_DEBIAN_GFX_PACKAGE_SUGGESTS gnome-keyring) # or any other that libsecret can use
include(CPack)
