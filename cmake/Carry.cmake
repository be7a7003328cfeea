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
