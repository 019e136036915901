# The real-time test stands between the engine and everything that could make it wait.
foreach(function malloc calloc realloc aligned_alloc free pthread_mutex_lock fopen sf_open_virtual
                 sf_readf_float sf_seek sf_close kiss_fftr)
  target_link_options(audio_real_time PRIVATE LINKER:--wrap=${function})
endforeach()

# The threads' test again, with only the engine built under ThreadSanitizer. Older versions of that
# cannot cope with a newer kernel's random addresses, which are turned off where that is allowed.
if(NOT TRUNDLE_SANITIZE)
  trundle_sources(engine_sources ../src/audio)
  add_executable(audio_races audio/test_threads.c ${engine_sources})
  target_compile_options(audio_races PRIVATE -O1 -g1 -fsanitize=thread)
  target_link_options(audio_races PRIVATE -fsanitize=thread)
  target_link_libraries(audio_races PRIVATE audio_helpers)
  add_test(NAME audio_races
           COMMAND sh -c "if setarch -R true; then exec setarch -R \"$0\"; fi; exec \"$0\""
                   $<TARGET_FILE:audio_races>)
endif()
