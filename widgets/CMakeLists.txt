add_library(subsume_widgets STATIC)
subsume_add_sources(subsume_widgets .)
set_target_properties(subsume_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(subsume_widgets
    PUBLIC subsume_core Qt6::Widgets
    PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 PkgConfig::Graphviz)
