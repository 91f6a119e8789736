# Runs during installation, when the prefix is known. unix.cmake sets scratch, programs, hacks and entries.
foreach(folder programs hacks entries)
    cmake_path(ABSOLUTE_PATH ${folder} BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/" NORMALIZE)
endforeach()
string(RANDOM run)
set(made ${scratch}/screensaver-${run}) # Two installations may run at once.
file(MAKE_DIRECTORY ${made})

# MATE and Xfce run only what lies in xscreensaver's folder.
cmake_path(RELATIVE_PATH programs BASE_DIRECTORY ${hacks})
file(CREATE_LINK ${programs}/chromalife ${made}/chromalife SYMBOLIC)
file(INSTALL ${made}/chromalife DESTINATION ${hacks})

set(hack ${hacks}/chromalife)
configure_file(${CMAKE_CURRENT_LIST_DIR}/chromalife.desktop.in ${made}/chromalife.desktop @ONLY)
file(INSTALL ${made}/chromalife.desktop DESTINATION ${entries}
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(REMOVE_RECURSE ${made})
