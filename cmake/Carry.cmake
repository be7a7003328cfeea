# Makes a file or folder available to the programs as FOLDER/NAME. The build folder gets a link to it, and
# so has the layout of an installation, which gets a copy.
function(subsume_carry source folder name)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    file(CREATE_LINK "${source}" "${PROJECT_BINARY_DIR}/${folder}/${name}" SYMBOLIC)
    if(IS_DIRECTORY "${source}")
        install(DIRECTORY "${source}/" DESTINATION "${folder}/${name}")
    else()
        install(FILES "${source}" DESTINATION "${folder}" RENAME "${name}")
    endif()
endfunction()

# Puts a module where the library's moduleFunction() looks for it.
function(subsume_place_module target)
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/subsume")
    install(TARGETS ${target} LIBRARY DESTINATION lib/subsume)
    add_dependencies(subsume_core ${target})
endfunction()
