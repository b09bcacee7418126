# Tests an installed package with any system's own compiler, against both kinds of library.
cmake_minimum_required(VERSION 3.20)
project(installed LANGUAGES C CXX)
find_package(stamina REQUIRED)
enable_testing()

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)

function(add_programs name source)
  foreach(library stamina shared)
    set(program ${name}-${library})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE stamina::${library})
    add_test(NAME ${program} COMMAND ${program})
  endforeach()
  # Windows looks for a library beside the program.
  add_custom_command(TARGET ${name}-shared POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy_if_different
    $<TARGET_FILE:stamina::shared> $<TARGET_FILE_DIR:${name}-shared>)
endfunction()

add_programs(wrapper ../wrapper.cpp)
if(UNIX) # It uses POSIX threads.
  find_package(Threads REQUIRED)
  link_libraries(Threads::Threads)
  add_programs(contract ../contract.c)
endif()
