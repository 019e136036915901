# libtrundle, static and shared, with its headers, pkg-config file and CMake package.
include(CMakePackageConfigHelpers)

add_library(trundle_shared SHARED $<TARGET_OBJECTS:trundle>)
set_target_properties(trundle_shared PROPERTIES OUTPUT_NAME trundle EXPORT_NAME trundle
                      LINKER_LANGUAGE C VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(trundle PROPERTIES EXPORT_NAME static)
set(private_flags "")
if(NOT TRUNDLE_CORE_ONLY)
  target_link_libraries(trundle_shared PRIVATE ${TRUNDLE_LINK_FLAGS})
  list(JOIN TRUNDLE_LINK_FLAGS " " private_flags)
endif()
target_link_options(trundle_shared PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-undefined>)
add_dependencies(trundle_shared trundle)
add_dependencies(product trundle_shared)

install(TARGETS trundle trundle_shared EXPORT trundle
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/trundle TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/trundle)
install(EXPORT trundle NAMESPACE trundle:: FILE trundle-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(trundle-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/trundle-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(trundle.pc.in trundle.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/trundle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
