# The layers are linked into one shared library, which finds the parser and the other data beside itself.
add_library(subsume_core SHARED)
set_target_properties(subsume_core PROPERTIES OUTPUT_NAME subsume EXPORT_NAME core VERSION "${PROJECT_VERSION}"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
target_compile_features(subsume_core PUBLIC cxx_std_20)
target_include_directories(subsume_core INTERFACE "$<INSTALL_INTERFACE:include/subsume>")
target_link_libraries(subsume_core PUBLIC Qt6::Core Threads::Threads)
target_link_options(subsume_core PRIVATE LINKER:-Bsymbolic-functions)
set(resources examples.tsv homework.html homework.js partial-examples.tsv)
list(TRANSFORM resources PREPEND "${PROJECT_SOURCE_DIR}/resources/")
qt_add_resources(subsume_core core_resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})

# From the bottom up: a layer may use only those before it.
foreach(layer IN ITEMS support amr text lexicon annotation corpus import logic
        models/tokenizer models/runtime models/store models/parser metrics variation evaluation partial lessons project)
    add_subdirectory(${layer})
endforeach()
