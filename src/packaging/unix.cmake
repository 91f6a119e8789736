# An installation for Linux or macOS, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/chromalife)

install(TARGETS chromalife)
install_manual(${documents})
install_licences(${documents})

# The manual page and the completions are printed by the program, so it must be able to run here.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    install(CODE "
        set(program [[$<TARGET_FILE:chromalife>]])
        set(scratch [[${CMAKE_CURRENT_BINARY_DIR}]])
        set(data [[${CMAKE_INSTALL_DATAROOTDIR}]])
        set(manuals [[${CMAKE_INSTALL_MANDIR}]])")
    install(SCRIPT install_generated.cmake)
endif()

if(UNIX AND NOT APPLE)
    install(FILES chromalife.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES chromalife.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
    install(FILES chromalife.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright) # Where Debian looks.

    install(FILES screensaver/chromalife.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/xscreensaver/config)
    install(PROGRAMS screensaver/add-to-xscreensaver.sh TYPE BIN RENAME chromalife-add-to-xscreensaver)
    install(CODE "
        set(scratch [[${CMAKE_CURRENT_BINARY_DIR}]])
        set(programs [[${CMAKE_INSTALL_BINDIR}]])
        set(hacks [[${CMAKE_INSTALL_LIBEXECDIR}/xscreensaver]])
        set(entries [[${CMAKE_INSTALL_DATAROOTDIR}/applications/screensavers]])")
    install(SCRIPT screensaver/install_entry.cmake)

    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME chromalife)
    set(CPACK_PACKAGE_CONTACT "The Chromalife authors")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Conway's Game of Life in living colour")
    set(CPACK_PACKAGE_DESCRIPTION "Chromalife runs Life and many other rules on the GPU, in a window or from
the command line. Cells inherit colours from their parents. It opens the
usual pattern files, and exports pictures and clips.")
    set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
    set(CPACK_STRIP_FILES ON)
    set(CPACK_VERBATIM_VARIABLES ON)
    set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
        OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION science)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded at run time, which dpkg-shlibdeps cannot see. Without RandR GLFW knows no monitors, without
    # Xinerama no window manager can be told which to fill, and without Xcursor there are no shapes of the pointer.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1, libxcursor1, libxinerama1, libxrandr2")
    # The optional libraries are linked, and so become dependencies. These are the services that they talk to.
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, shared-mime-info, desktop-file-utils, hicolor-icon-theme, \
default-dbus-session-bus | dbus-session-bus, pipewire-pulse | pulseaudio, xclip | wl-clipboard")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xscreensaver, liblo-tools, jackd")
    include(CPack)
endif()
