# The entry for FetchContent and add_subdirectory. docs/c.md explains how to use it.
cmake_minimum_required(VERSION 3.20)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(stamina VERSION ${version} DESCRIPTION "Stamina house rules for d20 games" LANGUAGES C)

add_subdirectory(bindings/c)
