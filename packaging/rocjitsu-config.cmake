# find_package(rocjitsu) gives the library as rocjitsu::rocjitsu, and the command as rocjitsu::command.

if(NOT TARGET rocjitsu::rocjitsu)
  get_filename_component(_rocjitsu "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(rocjitsu::rocjitsu STATIC IMPORTED)
  set_target_properties(rocjitsu::rocjitsu PROPERTIES
    IMPORTED_LOCATION "${_rocjitsu}/lib/librocjitsu.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_rocjitsu}/include")
  add_executable(rocjitsu::command IMPORTED)
  set_target_properties(rocjitsu::command PROPERTIES IMPORTED_LOCATION "${_rocjitsu}/bin/rocjitsu")
  unset(_rocjitsu)
endif()
