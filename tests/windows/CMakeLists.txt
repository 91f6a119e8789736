# The Windows build under Wine, driven from Linux. ./dev test-windows names the zip.
set(CHROMALIFE_WINDOWS_ZIP "" CACHE FILEPATH "The zip of the Windows build, to test under Wine")
if(NOT CHROMALIFE_WINDOWS_ZIP OR NOT TARGET test_desktop)
    return()
endif()

set(machine ${CMAKE_CURRENT_BINARY_DIR}/machine)
add_test(NAME Wine.SetUp COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/set_up.sh ${CHROMALIFE_WINDOWS_ZIP} ${machine})
set_tests_properties(Wine.SetUp PROPERTIES LABELS windows FIXTURES_SETUP wine TIMEOUT 600)

# A Wine prefix serves one display at a time, and each test has a display of its own.
chromalife_tests(windows SOURCES command_test.cpp package_test.cpp window_test.cpp LINK deps::json test_desktop
    PROPERTIES LABELS windows FIXTURES_REQUIRED wine RESOURCE_LOCK wine TIMEOUT 200)
target_compile_definitions(windows_tests PRIVATE
    MACHINE_FOLDER="${machine}" RELEASES_FOLDER="${PROJECT_SOURCE_DIR}/tests/release")
set_target_properties(windows_tests PROPERTIES UNITY_BUILD ${CHROMALIFE_UNITY})
