# The game and the server, with their data and all that a desktop and a shell expect.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(scripts ${PROJECT_SOURCE_DIR}/tools/packaging)

foreach(target trundle_cli trundle_server)
  get_target_property(name ${target} OUTPUT_NAME)
  add_custom_command(OUTPUT ${name}.6 ${name}.bash ${name}.zsh ${name}.fish
                     COMMAND Python3::Interpreter -B ${scripts}/make_manuals.py
                             $<TARGET_FILE:${target}> ${PROJECT_VERSION} ${made}
                     DEPENDS ${target} ${scripts}/make_manuals.py ${scripts}/help_text.py
                             ${scripts}/completions.py)
  add_custom_target(${target}_manuals ALL DEPENDS ${name}.6)
  add_dependencies(product ${target}_manuals)
  install(TARGETS ${target})
  install(FILES ${made}/${name}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${made}/${name}.bash DESTINATION ${share}/bash-completion/completions RENAME ${name})
  install(FILES ${made}/${name}.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _${name})
  install(FILES ${made}/${name}.fish DESTINATION ${share}/fish/vendor_completions.d)
endforeach()

add_custom_command(OUTPUT trundle.svg DEPENDS ${scripts}/make_icon.py
                   COMMAND Python3::Interpreter -B ${scripts}/make_icon.py trundle.svg)
add_custom_target(icon ALL DEPENDS trundle.svg)
add_dependencies(product icon)
install(FILES ${made}/trundle.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES trundle.desktop DESTINATION ${share}/applications)

# The programs look for their data in ../share/trundle. The shaders are inside them.
file(RELATIVE_PATH data_folder ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_BINDIR}/../share/trundle)
install(DIRECTORY ../data/ DESTINATION ${data_folder} PATTERN shaders EXCLUDE)
install(FILES ../README.md ../LICENSE DESTINATION ${share}/doc/trundle)
install(DIRECTORY ../docs ../examples DESTINATION ${share}/doc/trundle)
