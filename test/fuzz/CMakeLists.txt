# The fuzz targets, run on their seeds as a test, and by libFuzzer under the preset `fuzz`.
if(NOT TARGET nimber_web)
  return()
endif()

file(GLOB targets CONFIGURE_DEPENDS *.cpp)
add_library(fuzz_targets OBJECT ${targets})
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD ${NIMBER_UNITY})
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/test)
target_link_libraries(fuzz_targets PUBLIC nimber_web fmt::fmt)

add_executable(fuzz_test drivers/seeds_test.cpp)
target_link_libraries(fuzz_test PRIVATE fuzz_targets GTest::gtest_main)
add_test(NAME fuzz COMMAND fuzz_test --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(fuzzer drivers/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()
