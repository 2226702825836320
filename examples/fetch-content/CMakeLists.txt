cmake_minimum_required(VERSION 4.4)
project(tour LANGUAGES CXX)

set(NIMBER_REPOSITORY "" CACHE STRING "The URL or path of nimber's git repository")
set(NIMBER_TAG main CACHE STRING "The commit to build")

include(FetchContent)
FetchContent_Declare(nimber GIT_REPOSITORY ${NIMBER_REPOSITORY} GIT_TAG ${NIMBER_TAG})
FetchContent_MakeAvailable(nimber)

add_executable(tour ../library/tour.cpp)
target_link_libraries(tour PRIVATE nimber::nimber)
