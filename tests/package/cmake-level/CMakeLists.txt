cmake_minimum_required(VERSION 3.13)
project(game C)

find_package(platcore 0.2 REQUIRED COMPONENTS level platmap)
add_executable(level level.c)
target_link_libraries(level PRIVATE platcore::level)

add_custom_command(OUTPUT shapes.c DEPENDS shapes.tmx
  COMMAND platcore::platmap convert "${CMAKE_CURRENT_SOURCE_DIR}/shapes.tmx" --to c -o shapes.c)
add_library(shapes shapes.c)
target_link_libraries(shapes PUBLIC platcore::platcore)

add_executable(conformance conformance.c)
target_link_libraries(conformance PRIVATE platcore::conformance)
