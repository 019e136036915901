# What `cmake --install` leaves. Nothing in it names the prefix, so the tree can be moved.
include(GNUInstallDirs)

# Everything that is installed, and nothing else.
add_custom_target(product)

include(library.cmake)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/trundle RENAME copyright)
if(TRUNDLE_APPS)
  include(programs.cmake)
  include(archives.cmake)
endif()
