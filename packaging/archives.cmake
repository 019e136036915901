# The .deb and the tarball, which `./dev package` makes with CPack.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME trundle)
set(CPACK_PACKAGE_FILE_NAME trundle-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Trundle authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "ball-rolling game with replays that anyone can check")
set(CPACK_PACKAGE_DESCRIPTION "Tilt the world, roll the ball and reach the goal, alone or online.
This package holds the game, its stage editor, the leaderboard server, and the
deterministic engine as a C library.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is found only while the game runs, and so is unknown to the linker.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libgl1, libegl1, libgl1-mesa-dri, fonts-mplus, fonts-comfortaa, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "neverball-data, blender")
include(CPack)
