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
