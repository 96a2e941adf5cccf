cmake_minimum_required(VERSION 3.13)
project(game C)

find_package(platcore 0.2 REQUIRED)
add_executable(hello hello.c)
target_link_libraries(hello PRIVATE platcore::platcore)
