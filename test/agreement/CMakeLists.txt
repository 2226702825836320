# Random games, held against their definition. See main.cpp.
add_executable(agreement)
nimber_sources(agreement ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(agreement PRIVATE ..)
target_link_libraries(agreement PRIVATE nimber_export fmt::fmt GTest::gtest)
add_dependencies(agreement ${plugins})
add_test(NAME agreement COMMAND agreement --seed 1 --games 200)
