# Runs last during installation, and zips what that copied, inside one folder. CMakeLists.txt sets scratch and name.
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
file(REMOVE_RECURSE ${scratch})
foreach(file IN LISTS CMAKE_INSTALL_MANIFEST_FILES)
    cmake_path(ABSOLUTE_PATH file NORMALIZE)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${prefix} OUTPUT_VARIABLE inside)
    cmake_path(GET inside PARENT_PATH folder)
    file(COPY $ENV{DESTDIR}${file} DESTINATION ${scratch}/${name}/${folder})
endforeach()
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf $ENV{DESTDIR}${prefix}/${name}.zip --format=zip ${name}
    WORKING_DIRECTORY ${scratch} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${scratch})
