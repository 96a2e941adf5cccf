cmake_minimum_required(VERSION 3.13)
project(game C)

find_package(platcore 0.2 REQUIRED COMPONENTS level)
add_executable(level level.c)
target_link_libraries(level PRIVATE platcore::level)

add_executable(conformance conformance.c)
target_link_libraries(conformance PRIVATE platcore::conformance)
