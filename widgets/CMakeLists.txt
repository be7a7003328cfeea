add_library(subsume_widgets STATIC)
subsume_add_view(subsume_widgets PUBLIC)
# Widgets show values, so the layers that read and write the user's files are not among these.
subsume_use_layers(subsume_widgets support amr lexicon annotation corpus tokenizer runtime parser logic metrics evaluation partial lessons)
subsume_add_sources(subsume_widgets
    column_chooser.cpp empty_notice.cpp figures.cpp layouts.cpp marks.cpp pair_export.cpp portion_text.cpp
    svg_icon.cpp theme.cpp
    argument/logic_html.cpp argument/logic_view.cpp argument/reason_list.cpp argument/situation_picture.cpp
    argument/stage_picture.cpp
    editors/marked_text_edit.cpp editors/sentence_marks.cpp
    graph/arrow_diagram.cpp graph/graph_layout.cpp graph/graph_view.cpp graph/pair_figure.cpp
    graph/pair_painter.cpp graph/scene.cpp graph/shown_graph.cpp graph/tikz.cpp
    plots/curve_plot.cpp plots/lesson_plot.cpp plots/plot.cpp plots/scatter_plot.cpp
    tables/grid_view.cpp tables/ledger_view.cpp tables/matrix_view.cpp tables/pair_list_model.cpp
    tables/pair_list_view.cpp tables/score_bars.cpp)
set_target_properties(subsume_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(subsume_widgets
    PUBLIC Qt6::Widgets
    INTERFACE subsume_core
    PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 PkgConfig::Graphviz)
