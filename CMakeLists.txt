cmake_minimum_required(VERSION 4.4)
project(rayreel VERSION 0.2.0 DESCRIPTION "Batch raycasting frame renderer" LANGUAGES CXX)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "rayreel needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Set CXX to a newer one, and remove ${PROJECT_BINARY_DIR}.")
endif()

option(RAYREEL_TESTS "Build the tests" OFF)
option(RAYREEL_WERROR "Treat warnings as errors" OFF)
option(RAYREEL_AVX2 "Choose AVX2 code at run time where the CPU has it" ON)
option(RAYREEL_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(RAYREEL_FUZZ "Build the libFuzzer targets; needs Clang and RAYREEL_SANITIZE" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, and would make pixels depend on the CPU.
add_compile_options(-ffp-contract=off)
# These change no result, and let loops with comparisons and square roots be vectorised.
add_compile_options(-fno-trapping-math -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${RAYREEL_WERROR}>:-Werror>)
# Otherwise Clang 22 leaves out a constructor that only a RAYREEL_VECTORISED function calls.
add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -mno-constructor-aliases>")

if(NOT RAYREEL_AVX2)
  add_compile_definitions(RAYREEL_NO_AVX2)
endif()
if(RAYREEL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -O1 -g1 -UNDEBUG $<$<BOOL:${RAYREEL_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_compile_definitions(RAYREEL_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_path(HIGHWAY_HEADERS hwy/highway.h REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Libraries REQUIRED IMPORTED_TARGET libisal libzstd pugixml sleef spng)

# The pages' markup, style and script are compiled in as strings.
file(GLOB page_files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src" src/*/page/*)
foreach(name IN LISTS page_files)
  file(READ src/${name} text)
  file(CONFIGURE OUTPUT generated/${name}.inc CONTENT "R\"page(@text@)page\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/${name})
endforeach()

# Compiles the target's sources as one unit for each folder of `root`, since most of the time goes
# into templates that each unit instantiates again.
function(unite_folders target root)
  set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    # stb and CLI11 bring their whole implementation, and Highway includes its file several times.
    file(STRINGS "${source}" stays_apart REGEX "^#include <(stb|CLI|hwy)/")
    file(RELATIVE_PATH path "${root}" "${source}")
    if(NOT stays_apart AND path MATCHES "^([^/]+)/")
      set_property(SOURCE "${source}" PROPERTY UNITY_GROUP ${CMAKE_MATCH_1})
    endif()
  endforeach()
endfunction()

add_library(rayreel_core STATIC)
target_include_directories(rayreel_core PUBLIC src)
target_link_libraries(rayreel_core PUBLIC fmt::fmt nlohmann_json::nlohmann_json)

# Adds folders of src/ to rayreel_core. A release build optimises them at `level`.
function(add_folders target level)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} OBJECT ${sources})
  unite_folders(${target} "${PROJECT_SOURCE_DIR}/src")
  target_include_directories(${target} PRIVATE src)
  target_include_directories(${target} SYSTEM PRIVATE
    "${PROJECT_BINARY_DIR}/generated" "${HIGHWAY_HEADERS}")
  target_link_libraries(${target} PRIVATE
    CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json TBB::tbb PkgConfig::Libraries)
  # Each level has its own, since a header must be precompiled with the options of its users.
  target_precompile_headers(${target} PRIVATE
    <algorithm> <filesystem> <functional> <map> <mutex> <set> <fmt/format.h> <fmt/ranges.h>
    <nlohmann/json.hpp>)
  if(NOT RAYREEL_SANITIZE)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  endif()
  target_link_libraries(rayreel_core PRIVATE ${target})
endfunction()

add_folders(rayreel_cold -O1 cli dataset preview report scene schema sweep)
add_folders(rayreel_hot -O3 base batch check codec image mapfile motion output render video world)
if(RAYREEL_SANITIZE AND NOT RAYREEL_FUZZ)
  # Optimising them takes longer than the tests spend in them.
  target_compile_options(rayreel_cold PRIVATE -O0)
endif()
# After a precompiled header, an unoptimised GCC rejects Highway's AVX-512 code.
set_property(SOURCE src/codec/row_residuals.cpp src/render/texel_tiles.cpp
             PROPERTY SKIP_PRECOMPILE_HEADERS ON)
# Otherwise, without AVX-512, GCC copies Highway 1.0's table to the stack for every Compress.
set_property(SOURCE src/codec/row_residuals.cpp PROPERTY COMPILE_OPTIONS -fmerge-all-constants)
set_property(SOURCE src/cli/command_line.cpp PROPERTY COMPILE_DEFINITIONS
             RAYREEL_VERSION="${PROJECT_VERSION}")

add_executable(rayreel src/cli/main.cpp)
target_link_libraries(rayreel PRIVATE rayreel_core)
# So that the installed program also runs where the system's C++ library is older than the compiler's.
target_link_options(rayreel PRIVATE -static-libstdc++)

if(RAYREEL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(RAYREEL_TESTS OR RAYREEL_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

include(GNUInstallDirs)
install(TARGETS rayreel)
# Side by side, as in the checkout, since the scenes name the schema in docs/.
install(DIRECTORY scenes docs DESTINATION "${CMAKE_INSTALL_DATADIR}/rayreel" PATTERN rayreel.1 EXCLUDE)
install(DIRECTORY scripts/examples DESTINATION "${CMAKE_INSTALL_DATADIR}/rayreel/scripts"
        USE_SOURCE_PERMISSIONS)
install(FILES README.md CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DATADIR}/rayreel")
install(FILES docs/rayreel.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The rayreel maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Renders JSON scenes to numbered PNG frames, videos and sweeps.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
