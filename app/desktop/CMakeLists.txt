# The window is a library, so that tests and benchmarks drive the same code as the program.
add_library(subsume_desktop STATIC)
subsume_add_view(subsume_desktop PUBLIC)
subsume_add_sources(subsume_desktop
    dialogs/condition_dialog.cpp dialogs/file_dialogs.cpp dialogs/import_dialog.cpp
    dialogs/figure_dialog.cpp dialogs/form_dialog.cpp dialogs/label_order_dialog.cpp
    dialogs/program_dialogs.cpp dialogs/report_dialog.cpp
    dialogs/scaling_dialog.cpp dialogs/settings_dialog.cpp dialogs/tag_dialog.cpp
    dialogs/word_link_dialog.cpp
    evaluate/alpha_panel.cpp evaluate/analysis_tab.cpp evaluate/classes_tab.cpp evaluate/compare_tab.cpp
    evaluate/evaluate_page.cpp evaluate/grounds_tab.cpp evaluate/slices_tab.cpp
    evaluate/artefacts_tab.cpp evaluate/baseline_chooser.cpp evaluate/doubtful_labels_tab.cpp
    evaluate/findings_tab.cpp evaluate/profile_tab.cpp evaluate/threshold_panel.cpp
    explore/annotation_panel.cpp explore/argument_tabs.cpp explore/edit_banner.cpp explore/explore_page.cpp
    explore/graph_editing.cpp explore/metrics_tab.cpp explore/node_dialogs.cpp explore/origin_line.cpp
    explore/pair_scores.cpp explore/part_descriptions.cpp explore/statement_editors.cpp
    explore/verdict_panel.cpp
    models/models_dialog.cpp
    panels/control_bar.cpp panels/filter_menu.cpp panels/pair_list_panel.cpp panels/problems_panel.cpp
    panels/rules_panel.cpp panels/status_bar.cpp
    partial/agreement_tab.cpp partial/classifiers_tab.cpp partial/label_combo.cpp
    partial/labelling_bar.cpp partial/matrix_panel.cpp partial/partial_dialogs.cpp
    partial/partial_page.cpp partial/scatter_tab.cpp
    registry/actions.cpp registry/exports.cpp
    state/autosaver.cpp state/document.cpp state/evaluator.cpp state/examples.cpp state/jobs.cpp
    state/language.cpp state/listing.cpp state/notices.cpp state/pair_editor.cpp state/parsing.cpp
    state/partial_state.cpp state/scoreboard.cpp state/selection.cpp state/view_state.cpp
    state/workbench.cpp
    teach/handouts.cpp teach/lesson_files.cpp teach/lesson_list.cpp teach/lesson_player.cpp teach/map_view.cpp
    teach/marks_view.cpp teach/notes_window.cpp teach/step_view.cpp teach/teach_page.cpp teach/teach_record.cpp
    teach/editor/exercises_dialog.cpp teach/editor/lesson_document.cpp teach/editor/lesson_editor.cpp
    teach/editor/step_form.cpp teach/editor/step_list.cpp
    window/exporter.cpp window/file_opener.cpp window/help.cpp window/main_window.cpp window/manual.cpp
    window/menus.cpp window/predictions.cpp window/subset.cpp window/varying.cpp)
set_target_properties(subsume_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(subsume_desktop PUBLIC subsume_widgets)
# Nothing here is hot, and it halves the time to build.
target_compile_options(subsume_desktop PRIVATE $<$<CONFIG:Release>:-O1>)
set(resources lesson-page.html subsume.svg)
list(TRANSFORM resources PREPEND "${PROJECT_SOURCE_DIR}/resources/")
qt_add_resources(subsume_desktop resources PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})

add_executable(subsume main.cpp)
target_link_libraries(subsume PRIVATE subsume_desktop)
