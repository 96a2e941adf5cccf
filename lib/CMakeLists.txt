# For FetchContent and add_subdirectory(): gives platcore::platcore and platcore::conformance.
# PLATCORE_CONFIG is a list of settings of config.h, as NAME=VALUE. Meson builds everything else.
cmake_minimum_required(VERSION 3.13...3.25)
project(platcore C)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)

# platcore_archive(TARGET ALIAS SOURCE...)
function(platcore_archive target alias)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN})
  add_library(platcore::${alias} ALIAS ${target})
  target_include_directories(${target} PUBLIC ../include PRIVATE .)
  target_compile_definitions(${target} PUBLIC ${PLATCORE_CONFIG})
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11
    C_VISIBILITY_PRESET hidden
    POSITION_INDEPENDENT_CODE ${can_share})
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
  endif()
endfunction()

# The core is every C file here but those of the two other archives.
file(GLOB_RECURSE core RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS *.c)
list(FILTER core EXCLUDE REGEX "^(conformance|level)/|CMakeFiles/")
platcore_archive(platcore platcore ${core})

file(GLOB conformance CONFIGURE_DEPENDS conformance/*.c)
platcore_archive(platcore-conformance conformance ${conformance})
target_link_libraries(platcore-conformance PUBLIC platcore)
