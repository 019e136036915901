add_test(NAME packaging_install WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}
         COMMAND ${CMAKE_COMMAND} -E env TRUNDLE_BUILD=${PROJECT_BINARY_DIR}
                 python3 -B -m unittest test_install.py)
