# trundle_server_test(NAME SETTING [TESTS...])
function(trundle_server_test name setting)
  add_test(NAME ${TRUNDLE_TEST_PREFIX}server_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}
           COMMAND ${CMAKE_COMMAND} -E env TRUNDLE=$<TARGET_FILE:trundle_cli>
                   TRUNDLE_SERVER=$<TARGET_FILE:trundle_server> ${setting}
                   PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/server:${PROJECT_SOURCE_DIR}/tests/cli
                   python3 -B -m unittest ${ARGN})
endfunction()

trundle_test_folder(server trundle_serving)

# One suite, on SQLite in every build. The optimised one adds PostgreSQL and the browser.
trundle_server_test(sqlite TRUNDLE_DATABASE=sqlite)
if(NOT TRUNDLE_SANITIZE)
  trundle_server_test(postgresql TRUNDLE_DATABASE=postgresql)
  trundle_server_test(browser TRUNDLE_BROWSER=1 test_pages.InBrowser)
endif()
