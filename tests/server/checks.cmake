# One suite, on SQLite in every build, and on PostgreSQL in the optimised one.
set(databases sqlite)
if(NOT TRUNDLE_SANITIZE)
  list(APPEND databases postgresql)
endif()
foreach(database ${databases})
  add_test(NAME ${TRUNDLE_TEST_PREFIX}server_${database} WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}
           COMMAND ${CMAKE_COMMAND} -E env TRUNDLE=$<TARGET_FILE:trundle_cli>
                   TRUNDLE_SERVER=$<TARGET_FILE:trundle_server> TRUNDLE_DATABASE=${database}
                   PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/server python3 -B -m unittest)
endforeach()
