# Builds the C library with Cargo, and installs it as a package that works wherever it is moved.
include(CMakePackageConfigHelpers)
include(cmake/stamina-targets.cmake)

find_program(STAMINA_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED
  DOC "Rust's build tool, from https://rustup.rs")

# Cargo's folder depends on the target, which its environment or its configuration may set. Naming
# the target here overrides both, so the folder is known.
set(rust_target "$ENV{CARGO_BUILD_TARGET}")
if(NOT rust_target)
  execute_process(COMMAND "${STAMINA_CARGO}" --version --verbose OUTPUT_VARIABLE about_cargo
    COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" rust_target "${about_cargo}")
endif()
set(STAMINA_RUST_TARGET "${rust_target}" CACHE STRING "The target triple that Cargo builds for")

set(built "${CMAKE_CURRENT_BINARY_DIR}/cargo/${STAMINA_RUST_TARGET}/release")
stamina_import("${built}" "${CMAKE_CURRENT_SOURCE_DIR}/include" GLOBAL)
get_target_property(static stamina::stamina IMPORTED_LOCATION)
get_target_property(shared stamina::shared IMPORTED_LOCATION)
get_target_property(system_libraries stamina::stamina INTERFACE_LINK_LIBRARIES)

# Rust writes the paths of its sources into panic messages.
file(TO_CMAKE_PATH "$ENV{CARGO_HOME}" cargo_home)
if(NOT cargo_home)
  file(TO_CMAKE_PATH "$ENV{HOME}/.cargo" cargo_home)
endif()
set(remap "'--remap-path-prefix=${cargo_home}=cargo'")

set(link "")
set(name_by_version "")
if(UNIX)
  cmake_path(GET shared FILENAME soname)
  set(unversioned "libstamina${CMAKE_SHARED_LIBRARY_SUFFIX}")
  set(name_by_version
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${unversioned}" "${shared}")
  # Linking with the project's compiler keeps a Rust toolchain's own search paths out of the library.
  set(link "-Clinker=${CMAKE_C_COMPILER}")
  if(APPLE)
    list(APPEND link "-Clink-arg=-Wl,-install_name,@rpath/${soname}")
  else()
    list(APPEND link "-Clink-arg=-Wl,-soname,${soname}")
  endif()
endif()

add_custom_target(stamina-cargo ALL
  COMMAND "${STAMINA_CARGO}" rustc --locked --release --package stamina-c --lib
    --crate-type staticlib,cdylib --target "${STAMINA_RUST_TARGET}"
    --target-dir "${CMAKE_CURRENT_BINARY_DIR}/cargo"
    --config "build.rustflags=[${remap}]" -- ${link}
  ${name_by_version}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  BYPRODUCTS "${static}" "${shared}"
  USES_TERMINAL VERBATIM)
add_dependencies(stamina::stamina stamina-cargo)
add_dependencies(stamina::shared stamina-cargo)

# A game that fetches this project would not want its headers in the game's own installation.
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  list(TRANSFORM system_libraries PREPEND -l)
  list(JOIN system_libraries " " system_libraries)
  configure_file(cmake/stamina.pc.in stamina.pc @ONLY)
  write_basic_package_version_file(stamina-config-version.cmake COMPATIBILITY SameMinorVersion)

  install(DIRECTORY include/ DESTINATION include)
  install(FILES "${static}" "${shared}" $<$<BOOL:${MSVC}>:${shared}.lib> DESTINATION lib)
  if(UNIX)
    file(CREATE_LINK "${soname}" "${CMAKE_CURRENT_BINARY_DIR}/${unversioned}" SYMBOLIC)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${unversioned}" DESTINATION lib)
  endif()
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/stamina.pc" DESTINATION lib/pkgconfig)
  install(FILES cmake/stamina-config.cmake cmake/stamina-targets.cmake
    "${CMAKE_CURRENT_BINARY_DIR}/stamina-config-version.cmake" DESTINATION lib/cmake/stamina)
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" NOTICES.txt DESTINATION share/doc/stamina)
endif()
