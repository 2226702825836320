cmake_minimum_required(VERSION 4.4)
project(nimber VERSION 0.1.0 DESCRIPTION "A solver for impartial games" LANGUAGES C CXX)

option(NIMBER_PROGRAM "Build the nimber program" ${PROJECT_IS_TOP_LEVEL})
option(NIMBER_PYTHON "Build the Python package" OFF)
option(NIMBER_TESTS "Build the tests" OFF)
option(NIMBER_UNITY "Compile each layer in batches, which makes a fresh build much quicker" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "nimber needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Remove ${PROJECT_BINARY_DIR} and build again, with CXX naming a newer g++.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no C++ modules here, and a file that is scanned for them cannot join a unity batch.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-psabi)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

# Each folder of src/ is a layer; its CMakeLists.txt names what it may use.
file(GLOB layer_lists CONFIGURE_DEPENDS src/*/CMakeLists.txt)
foreach(layer_list IN LISTS layer_lists)
  cmake_path(GET layer_list PARENT_PATH layer_folder)
  add_subdirectory(${layer_folder})
endforeach()

include(cmake/install.cmake)
if(NIMBER_PROGRAM)
  include(cmake/packaging.cmake)
endif()

if(NIMBER_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
