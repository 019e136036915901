cmake_minimum_required(VERSION 3.20)

file(STRINGS include/trundle/version.h version_line REGEX "define TR_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(Trundle VERSION ${version} LANGUAGES C)

option(TRUNDLE_CORE_ONLY "Build only the core, which needs nothing but libc" OFF)
option(TRUNDLE_APPS "Build the game and the command line" ${PROJECT_IS_TOP_LEVEL})
option(TRUNDLE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TRUNDLE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TRUNDLE_PORTABLE "Use the portable fallbacks in place of __int128 and SIMD" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Werror
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
if(TRUNDLE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TRUNDLE_PORTABLE)
  add_compile_definitions(TR_PORTABLE)
endif()

# Sets `result` to every C file under the folders that follow.
function(trundle_sources result)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

add_subdirectory(src)
if(NOT TRUNDLE_CORE_ONLY)
  if(TRUNDLE_APPS)
    add_subdirectory(apps)
  endif()
  if(TRUNDLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
