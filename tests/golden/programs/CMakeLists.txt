# The player needs only the core. A core-only build is given a bundle that a full one has made.
add_executable(golden_player player.c hashes.c bundle.c)
target_link_libraries(golden_player PRIVATE trundle_private)

set(bundle ${TRUNDLE_GOLDEN_BUNDLE})
if(NOT TRUNDLE_CORE_ONLY)
  add_executable(golden_export export.c bundle.c)
  target_link_libraries(golden_export PRIVATE golden_helpers)
  # A bundle of its own, as other builds may be reading theirs at the same time.
  set(bundle ${CMAKE_CURRENT_BINARY_DIR}/own.bundle)
  add_test(NAME ${TRUNDLE_TEST_PREFIX}golden_export COMMAND golden_export ${bundle})
  set_tests_properties(${TRUNDLE_TEST_PREFIX}golden_export
                       PROPERTIES FIXTURES_SETUP ${TRUNDLE_TEST_PREFIX}bundle)
endif()

add_test(NAME ${TRUNDLE_TEST_PREFIX}golden_hashes
         COMMAND golden_player ${bundle} ${PROJECT_SOURCE_DIR}/tests/golden/hashes.txt)
set_tests_properties(${TRUNDLE_TEST_PREFIX}golden_hashes
                     PROPERTIES FIXTURES_REQUIRED ${TRUNDLE_TEST_PREFIX}bundle)

# Neverball's levels must convert alike everywhere too. The reader needs POSIX but no JSON, so a
# core-only build compiles its files here, and lets the linker drop the parts that need more.
set(neverball /usr/share/games/neverball)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND EXISTS ${neverball})
  add_executable(golden_converter converter.c)
  target_link_libraries(golden_converter PRIVATE trundle_private m)
  if(TRUNDLE_CORE_ONLY)
    set(format ${PROJECT_SOURCE_DIR}/src/format)
    trundle_sources(reader ${PROJECT_SOURCE_DIR}/src/document ${format}/import/neverball)
    foreach(name common reader files/file files/listing files/path text/encoding text/number text/spelling)
      list(APPEND reader ${format}/${name}.c)
    endforeach()
    target_sources(golden_converter PRIVATE ${reader} plain_names.c plain_paths.c)
    target_compile_options(golden_converter PRIVATE -ffunction-sections)
    target_link_options(golden_converter PRIVATE -Wl,--gc-sections)
  endif()
  add_test(NAME ${TRUNDLE_TEST_PREFIX}golden_conversions
           COMMAND golden_converter ${neverball} ${PROJECT_SOURCE_DIR}/tests/golden/conversions.txt)
endif()

# So must mazes. Their generator is outside the core, and is compiled here in the same way.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(golden_mazes mazes.c)
  target_link_libraries(golden_mazes PRIVATE trundle_private m)
  if(TRUNDLE_CORE_ONLY)
    trundle_sources(generator ${PROJECT_SOURCE_DIR}/src/document ${PROJECT_SOURCE_DIR}/src/maze)
    target_sources(golden_mazes PRIVATE ${generator})
    target_compile_options(golden_mazes PRIVATE -ffunction-sections)
    target_link_options(golden_mazes PRIVATE -Wl,--gc-sections)
  endif()
  add_test(NAME ${TRUNDLE_TEST_PREFIX}golden_mazes COMMAND golden_mazes)
endif()
