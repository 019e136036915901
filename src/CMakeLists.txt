# libtrundle: the core, and unless TRUNDLE_CORE_ONLY the readers on top of it.
trundle_sources(core_sources base fixed collide stage sim replay rollback)
add_library(trundle STATIC ${core_sources})
add_library(trundle::trundle ALIAS trundle)
add_library(trundle::static ALIAS trundle)
target_include_directories(trundle PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
if(NOT TRUNDLE_GOLDEN_BUNDLE) # so that it can go into a shared library, ours or a host's
  set_target_properties(trundle PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(trundle PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endif()

# For this repository's own programs, which may also use the private headers.
add_library(trundle_private INTERFACE)
target_include_directories(trundle_private INTERFACE .)
target_link_libraries(trundle_private INTERFACE trundle)

if(NOT TRUNDLE_CORE_ONLY)
  find_package(PkgConfig REQUIRED)
  find_package(Threads REQUIRED)
  pkg_check_modules(READERS REQUIRED IMPORTED_TARGET jansson libpng libturbojpeg libzip libutf8proc)
  pkg_check_modules(AUDIO REQUIRED IMPORTED_TARGET GLOBAL sndfile kissfft-float)
  trundle_sources(reader_sources document format audio autopilot maze arcade)
  target_sources(trundle PRIVATE ${reader_sources})
  # An installed copy names its libraries plainly, as its users lack these targets.
  set(TRUNDLE_LINK_FLAGS ${READERS_LDFLAGS} ${AUDIO_LDFLAGS} -pthread -lm CACHE INTERNAL "")
  target_link_libraries(trundle PRIVATE $<BUILD_INTERFACE:PkgConfig::READERS>
                        $<BUILD_INTERFACE:PkgConfig::AUDIO> $<BUILD_INTERFACE:Threads::Threads> m
                        "$<INSTALL_INTERFACE:${TRUNDLE_LINK_FLAGS}>")
endif()

# No part of the public library, so that those who embed it need no ENet.
if(NOT TRUNDLE_CORE_ONLY AND (TRUNDLE_APPS OR TRUNDLE_TESTS OR TRUNDLE_BENCH))
  pkg_check_modules(NETWORK REQUIRED IMPORTED_TARGET GLOBAL libenet)
  trundle_sources(net_sources net)
  list(FILTER net_sources EXCLUDE REGEX "/net/boards/[^/]*$")
  add_library(trundle_net STATIC ${net_sources})
  target_link_libraries(trundle_net PUBLIC trundle_private PRIVATE PkgConfig::NETWORK)

  # What a leaderboard's server and clients share.
  if(TRUNDLE_APPS OR TRUNDLE_TESTS)
    pkg_check_modules(SIGNING REQUIRED IMPORTED_TARGET GLOBAL libsodium libutf8proc libcurl jansson)
    trundle_sources(boards_sources net/boards)
    add_library(trundle_boards STATIC ${boards_sources})
    target_compile_definitions(trundle_boards PRIVATE _XOPEN_SOURCE=700)
    target_link_libraries(trundle_boards PUBLIC trundle_net PkgConfig::SIGNING Threads::Threads)
  endif()
endif()
