# A program and a brief test, fuzz_NAME, for each fuzz_NAME.c. They need clang and TRUNDLE_FUZZ; in
# other builds they are only known to the linter.
if(NOT TRUNDLE_FUZZ)
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
endif()
add_library(fuzzing STATIC fuzzing.c)
target_link_libraries(fuzzing PUBLIC trundle_private PkgConfig::SIGNING)
target_link_options(fuzzing PUBLIC -fsanitize=fuzzer)
add_custom_target(fuzzers)

file(GLOB programs CONFIGURE_DEPENDS fuzz_*.c)
foreach(program ${programs})
  get_filename_component(name ${program} NAME_WE)
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE fuzzing)
  add_dependencies(fuzzers ${name})
  if(TRUNDLE_FUZZ)
    add_test(NAME ${name} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/run.py $<TARGET_FILE:${name}>)
  endif()
endforeach()

foreach(name stage course obj inputs bank request)
  target_sources(fuzz_${name} PRIVATE numbers.c)
endforeach()
target_link_libraries(fuzz_packets PRIVATE trundle_net)
target_link_libraries(fuzz_request PRIVATE trundle_serving)

# Tracing each comparison helps to guess a format's magic values, and only slows arithmetic down.
if(TRUNDLE_FUZZ)
  set(arithmetic fixed collide sim audio/signal audio/voice)
  list(TRANSFORM arithmetic PREPEND ${PROJECT_SOURCE_DIR}/src/)
  trundle_sources(untraced ${arithmetic})
  set_source_files_properties(${untraced} ${PROJECT_SOURCE_DIR}/src/base/hash.c
                              TARGET_DIRECTORY trundle
                              PROPERTIES COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
endif()
