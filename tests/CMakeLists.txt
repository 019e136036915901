find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(TESTING REQUIRED IMPORTED_TARGET cmocka jansson libsodium libutf8proc)

trundle_sources(support_sources support)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC _XOPEN_SOURCE=700
                           TRUNDLE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                           TRUNDLE_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC trundle_private PkgConfig::TESTING m)

# Slow tests that the other build runs, so that CI has time. Their programs can still be made by name.
if(TRUNDLE_SANITIZE) # these go through all the shipped data or long matches, or weigh the allocator
  set(left_to_other_build format_round_trip game_drawing game_endurance neverball_levels
                          rollback_matches)
else() # these drive the game's screens, where the sanitizers see more
  set(left_to_other_build game_editor game_journeys game_leaderboards game_library game_menus
                          game_modes game_online game_practice game_split game_viewer game_widgets)
endif()

# Makes a program and a test, FOLDER_NAME, of each FOLDER/test_NAME.c, linked with the folder's
# other C files and with the libraries that follow.
function(trundle_test_folder folder)
  file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
  if(helpers)
    add_library(${folder}_helpers STATIC ${helpers})
    target_link_libraries(${folder}_helpers PUBLIC test_support ${ARGN})
    list(APPEND ARGN ${folder}_helpers)
  endif()
  foreach(program ${programs})
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "${folder}_\\1" name ${program})
    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    if(name IN_LIST left_to_other_build)
      set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    else()
      add_test(NAME ${TRUNDLE_TEST_PREFIX}${name} COMMAND ${name})
    endif()
  endforeach()
endfunction()

# The scripts behave alike in every build, so one build tests them.
if(NOT TRUNDLE_SANITIZE)
  add_test(NAME lint_rules COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/lint/test_rules.py)
  add_test(NAME dev_packages COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/dev/test_packages.py)
endif()

foreach(folder base fixed collide stage sim mechanics replay rollback document format maze autopilot
               arcade)
  trundle_test_folder(${folder})
endforeach()

trundle_sources(scene_sources ../bench/scenes)
target_sources(sim_scenes PRIVATE ${scene_sources})
target_include_directories(sim_scenes PRIVATE ../bench)

trundle_test_folder(neverball format_helpers)
trundle_test_folder(audio format_helpers PkgConfig::AUDIO Threads::Threads)
include(audio/checks.cmake)
trundle_test_folder(net trundle_net)
trundle_test_folder(boards trundle_boards)
trundle_test_folder(golden)
add_subdirectory(golden/programs golden)

if(TRUNDLE_APPS)
  trundle_test_folder(common trundle_common)
  trundle_test_folder(sound trundle_game format_helpers PkgConfig::AUDIO)
  trundle_test_folder(game trundle_game PkgConfig::PLATFORM)
  foreach(call fopen opendir stat realpath mkdir tr_load)
    target_link_options(game_library PRIVATE LINKER:--wrap=${call})
  endforeach()
  target_link_options(game_online PRIVATE LINKER:--wrap=sound_tick,--wrap=canvas_text)
  target_link_options(game_endurance PRIVATE
                      LINKER:--wrap=attempt_step,--wrap=audio_device_open,--wrap=time)
  if(NOT TRUNDLE_SANITIZE) # these test the data and the add-on, or cap memory
    add_test(NAME shipped_stages WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/shipped
             COMMAND ${CMAKE_COMMAND} -E env TRUNDLE=$<TARGET_FILE:trundle_cli>
                     python3 -B -m unittest test_stages.py)
    add_test(NAME limits COMMAND ${CMAKE_COMMAND} -E env TRUNDLE=$<TARGET_FILE:trundle_cli>
                                 python3 -B -m unittest discover ${CMAKE_CURRENT_SOURCE_DIR}/limits)
    add_executable(blender_probe blender/probe.c)
    target_link_libraries(blender_probe PRIVATE trundle_private)
    add_test(NAME blender_addon COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/blender/run.py
                                        $<TARGET_FILE:trundle_cli> $<TARGET_FILE:blender_probe>)
  endif()
  include(server/checks.cmake)
  add_subdirectory(fuzz)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cli cli/test_*.py)
  foreach(script ${scripts})
    string(REGEX REPLACE "test_(.*)\\.py$" "${TRUNDLE_TEST_PREFIX}cli_\\1" name ${script})
    add_test(NAME ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli
             COMMAND ${CMAKE_COMMAND} -E env TRUNDLE=$<TARGET_FILE:trundle_cli>
                     python3 -B -m unittest ${script})
  endforeach()
endif()

if(TRUNDLE_APPS AND TRUNDLE_INSTALL)
  include(packaging/checks.cmake)
endif()
