cmake_minimum_required(VERSION 3.20)
project(lifegraph VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "The order in which Terraform changes infrastructure, explained and drawn")

option(LIFEGRAPH_TESTS "Build the tests" OFF)
option(LIFEGRAPH_STRICT "Treat warnings as errors" OFF)
option(LIFEGRAPH_SANITIZE "Build with ASan and UBSan" OFF)
option(LIFEGRAPH_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_XOPEN_SOURCE=700 LIFEGRAPH_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                    -Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wno-overlength-strings
                    $<$<BOOL:${LIFEGRAPH_STRICT}>:-Werror>)
if(LIFEGRAPH_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(LIFEGRAPH_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(PLUMBING REQUIRED IMPORTED_TARGET glib-2.0 yajl)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(IGRAPH REQUIRED IMPORTED_TARGET igraph)
pkg_check_modules(GSL REQUIRED IMPORTED_TARGET gsl)

include(cmake/Generate.cmake)
add_subdirectory(core)
add_subdirectory(rules)
add_subdirectory(viz)
add_subdirectory(cli)
if(LIFEGRAPH_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(LIFEGRAPH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
