find_package(GTest REQUIRED)
find_package(PNG REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(rayreel_tests ${test_sources})
unite_folders(rayreel_tests "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(rayreel_tests PRIVATE .)
target_link_libraries(rayreel_tests PRIVATE rayreel_core GTest::gmock_main PNG::PNG rapidcheck)
target_compile_definitions(rayreel_tests PRIVATE
  RAYREEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RAYREEL_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Optimising the tests themselves takes far longer than it saves.
target_compile_options(rayreel_tests PRIVATE -O0)
# Clang reports RapidCheck's own use of std::aligned_storage.
target_compile_options(rayreel_tests PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
target_precompile_headers(rayreel_tests PRIVATE
  <gmock/gmock.h> <rapidcheck.h> <nlohmann/json.hpp> <fmt/format.h> <filesystem>)
add_dependencies(rayreel_tests rayreel)

include(GoogleTest)
gtest_discover_tests(rayreel_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

add_test(NAME Goldens COMMAND "${PROJECT_SOURCE_DIR}/scripts/goldens")
set_tests_properties(Goldens PROPERTIES ENVIRONMENT "RAYREEL=$<TARGET_FILE:rayreel>")
