# They test what is installed for a Linux desktop, with that desktop's own tools.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    foreach(check Program Manual Bash Zsh Fish Desktop Screensaver Package)
        add_test(NAME Install.${check}
            COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${check} ${PROJECT_BINARY_DIR} ${CMAKE_COMMAND})
        set_tests_properties(Install.${check} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 RESOURCE_LOCK install_manifest)
    endforeach()
endif()
