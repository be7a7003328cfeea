# The layers are linked into one shared library, which finds the parser and the other data beside itself.
add_library(subsume_core SHARED)
set_target_properties(subsume_core PROPERTIES OUTPUT_NAME subsume EXPORT_NAME core VERSION "${PROJECT_VERSION}"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
target_compile_features(subsume_core PUBLIC cxx_std_20)
target_include_directories(subsume_core INTERFACE "$<INSTALL_INTERFACE:include/subsume>")
target_link_libraries(subsume_core PUBLIC Qt6::Core Threads::Threads)
target_link_options(subsume_core PRIVATE LINKER:-Bsymbolic-functions)

# From the bottom up: a layer may use only those before it.
foreach(layer IN ITEMS support amr text lexicon annotation corpus import logic
        models/tokenizer models/runtime models/store models/parser metrics variation evaluation partial lessons project)
    add_subdirectory(${layer})
endforeach()
