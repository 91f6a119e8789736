# Runs during installation, when the prefix is known. unix.cmake sets program, scratch, data and manuals.
string(RANDOM run)
set(scratch ${scratch}/generated-${run}) # Two installations may run at once.

function(install_generated what folder name)
    set(file ${scratch}/${name})
    file(MAKE_DIRECTORY ${scratch})
    execute_process(COMMAND ${program} --generate ${what} OUTPUT_FILE ${file} COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
    file(INSTALL ${file} DESTINATION ${folder} FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    file(REMOVE_RECURSE ${scratch})
    set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} PARENT_SCOPE)
endfunction()

# Below /usr, Debian's zsh looks in a folder of its own.
set(zsh_folder site-functions)
if(CMAKE_INSTALL_PREFIX MATCHES "/usr$" AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
endif()

install_generated(man ${manuals}/man1 chromalife.1)
install_generated(bash ${data}/bash-completion/completions chromalife)
install_generated(zsh ${data}/zsh/${zsh_folder} _chromalife)
install_generated(fish ${data}/fish/vendor_completions.d chromalife.fish)
