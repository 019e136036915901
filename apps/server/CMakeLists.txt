pkg_check_modules(SERVING REQUIRED IMPORTED_TARGET libmicrohttpd sqlite3 libpq libcurl)

# Makes FILE's bytes, as a list for an array, available as `#include <NAME.inc>`.
function(trundle_embed name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${digits})
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "${bytes}\n")
endfunction()
trundle_embed(openapi openapi.json)
trundle_embed(style pages/style.css)
trundle_embed(ball pages/ball.svg)

trundle_sources(server_sources .)
add_executable(trundle_server ${server_sources})
set_target_properties(trundle_server PROPERTIES OUTPUT_NAME trundle-server
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(trundle_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_compile_definitions(trundle_server PRIVATE _GNU_SOURCE)
target_link_libraries(trundle_server PRIVATE trundle_boards trundle_common PkgConfig::SERVING
                      PkgConfig::JANSSON)
