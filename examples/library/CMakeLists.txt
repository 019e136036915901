# The examples, which also build as a project of their own, against an installed Trundle or, with
# -DTRUNDLE_URL=..., against one fetched with git.
cmake_minimum_required(VERSION 3.21)
project(TrundleExamples LANGUAGES C)

if(TRUNDLE_URL)
  include(FetchContent)
  FetchContent_Declare(trundle GIT_REPOSITORY ${TRUNDLE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(trundle)
elseif(NOT TARGET trundle::trundle)
  find_package(trundle REQUIRED)
endif()

foreach(name step bot music)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE trundle::trundle m)
endforeach()
