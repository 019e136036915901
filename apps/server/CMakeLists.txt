pkg_check_modules(SERVING REQUIRED IMPORTED_TARGET libmicrohttpd sqlite3 libpq)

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
list(FILTER server_sources EXCLUDE REGEX "/main\\.c$")
add_library(trundle_serving STATIC ${server_sources})
target_include_directories(trundle_serving PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
target_compile_definitions(trundle_serving PUBLIC _GNU_SOURCE)
target_link_libraries(trundle_serving PUBLIC trundle_boards trundle_common PkgConfig::SERVING
                      PkgConfig::JANSSON)

add_executable(trundle_server main.c)
set_target_properties(trundle_server PROPERTIES OUTPUT_NAME trundle-server
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(trundle_server PRIVATE trundle_serving)
