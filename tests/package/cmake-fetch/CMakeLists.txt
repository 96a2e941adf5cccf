cmake_minimum_required(VERSION 3.18)
project(game C)

include(FetchContent)
FetchContent_Declare(platcore GIT_REPOSITORY file:///path/to/libplatcore GIT_TAG main SOURCE_SUBDIR lib)
FetchContent_MakeAvailable(platcore)

add_executable(hello hello.c)
target_link_libraries(hello PRIVATE platcore::platcore)
