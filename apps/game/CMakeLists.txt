# The game, as a library for the command line and the tests.
pkg_check_modules(PLATFORM REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_ttf fontconfig)
pkg_check_modules(GRAPHICS REQUIRED IMPORTED_TARGET GLOBAL epoxy cglm)
pkg_check_modules(SAVES REQUIRED IMPORTED_TARGET GLOBAL sqlite3)
find_package(Threads REQUIRED)

# The shaders go into the executable, so that they always match the code that feeds them.
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
set(shader_rows "")
foreach(shader ${shaders})
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/data/shaders ${shader})
  file(READ ${shader} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
  string(APPEND shader_rows "    {\"${name}\", (const unsigned char[]){${bytes}0}},\n")
endforeach()
file(CONFIGURE OUTPUT shader_files.c CONTENT
     "#include \"render/program.h\"\nconst shader_file shader_files[] = {\n@shader_rows@    {0}};\n")

trundle_sources(game_sources editor leaderboards library online platform profile render screens shell
                sound ui)
add_library(trundle_game STATIC ${game_sources} ${CMAKE_CURRENT_BINARY_DIR}/shader_files.c)
target_include_directories(trundle_game PUBLIC .)
target_link_libraries(trundle_game PUBLIC trundle_common trundle_net trundle_boards PkgConfig::GRAPHICS
                      m PkgConfig::SAVES Threads::Threads
                      PRIVATE PkgConfig::PLATFORM)
if(TRUNDLE_SANITIZE)
  target_compile_definitions(trundle_game PRIVATE TRUNDLE_SANITIZE)
endif()

# What `./dev bench drawing` preloads into both games.
add_library(log_frames MODULE EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/bench/drawing/log_frames.c)
set_target_properties(log_frames PROPERTIES PREFIX "" C_VISIBILITY_PRESET default
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(log_frames PRIVATE _GNU_SOURCE)
target_link_libraries(log_frames PRIVATE PkgConfig::PLATFORM ${CMAKE_DL_LIBS})
