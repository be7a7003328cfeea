subsume_add_layer(lessons
    USES support amr lexicon annotation corpus tokenizer runtime parser logic metrics evaluation partial
    SOURCES
        entailment_map.cpp lesson.cpp lesson_check.cpp lesson_reader.cpp reveal.cpp task.cpp worked_step.cpp)
