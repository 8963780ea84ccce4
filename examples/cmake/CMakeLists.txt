# A HIP test that ctest runs on two simulated GPUs, and a program that links the library.
# docs/guides/ci.md has the commands.
cmake_minimum_required(VERSION 3.16)
project(example C CXX)
find_package(rocjitsu 0.1 REQUIRED)
enable_testing()

add_executable(square_test square_test.hip)
set_source_files_properties(square_test.hip PROPERTIES LANGUAGE CXX COMPILE_OPTIONS -xhip)
target_link_libraries(square_test amdhip64)
foreach(gpu gfx90a gfx1030)
  target_compile_options(square_test PRIVATE --offload-arch=${gpu})
  add_test(NAME square_${gpu} COMMAND rocjitsu::command run --gpu ${gpu} --check all -- $<TARGET_FILE:square_test>)
endforeach()

add_executable(saxpy ../saxpy.c)
target_link_libraries(saxpy rocjitsu::rocjitsu)
add_test(NAME saxpy COMMAND saxpy WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/../..")
