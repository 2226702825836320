cmake_minimum_required(VERSION 4.4)
project(tour LANGUAGES CXX)

find_package(nimber REQUIRED)
add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE nimber::nimber)
