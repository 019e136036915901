find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

# What the game and the commands share.
trundle_sources(common_sources common)
add_library(trundle_common STATIC ${common_sources})
target_include_directories(trundle_common PUBLIC .)
target_compile_definitions(trundle_common PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(trundle_common PUBLIC trundle_private)

add_subdirectory(game)
add_subdirectory(server)

trundle_sources(cli_sources cli)
add_executable(trundle_cli ${cli_sources})
set_target_properties(trundle_cli PROPERTIES OUTPUT_NAME trundle
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(trundle_cli PRIVATE trundle_game trundle_common PkgConfig::JANSSON m)
