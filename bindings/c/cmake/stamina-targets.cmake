# Defines stamina::stamina (static) and stamina::shared, in a build and in an installation alike.
function(stamina_import libraries headers)
  # Before 1.0, any minor release may change the ABI.
  set(abi "${stamina_VERSION_MAJOR}")
  if(abi EQUAL 0)
    set(abi "0.${stamina_VERSION_MINOR}")
  endif()
  set(shared "libstamina.so.${abi}")
  if(APPLE)
    set(shared "libstamina.${abi}.dylib")
  endif()

  add_library(stamina::stamina STATIC IMPORTED ${ARGN})
  add_library(stamina::shared SHARED IMPORTED ${ARGN})
  set_target_properties(stamina::stamina stamina::shared PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${headers}")
  set_target_properties(stamina::stamina PROPERTIES
    IMPORTED_LOCATION "${libraries}/libstamina.a"
    INTERFACE_LINK_LIBRARIES "pthread;dl;m")
  set_target_properties(stamina::shared PROPERTIES IMPORTED_LOCATION "${libraries}/${shared}")
  if(MSVC)
    set_target_properties(stamina::stamina PROPERTIES
      IMPORTED_LOCATION "${libraries}/stamina.lib"
      INTERFACE_LINK_LIBRARIES "ntdll;userenv;ws2_32;dbghelp")
    set_target_properties(stamina::shared PROPERTIES
      IMPORTED_LOCATION "${libraries}/stamina.dll"
      IMPORTED_IMPLIB "${libraries}/stamina.dll.lib")
  endif()
endfunction()
