subsume_add_layer(lessons
    USES support amr text lexicon annotation corpus tokenizer runtime parser logic metrics evaluation partial
    LIBRARIES PkgConfig::Md4c
    SOURCES
        answer_sheets.cpp entailment_map.cpp homework_page.cpp lesson.cpp lesson_check.cpp lesson_draft.cpp
        lesson_reader.cpp mark_book.cpp markdown.cpp marking.cpp moodle.cpp overrides.cpp questions.cpp reveal.cpp
        step_html.cpp task.cpp worked_step.cpp)
