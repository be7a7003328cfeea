subsume_add_layer(evaluation
    USES support amr text lexicon annotation corpus tokenizer runtime logic metrics
    SOURCES
        alpha_sweep.cpp analyses.cpp answers.cpp artefacts.cpp chart.cpp comparison.cpp confusion.cpp curves.cpp
        decision_rule.cpp doubtful_labels.cpp evaluation.cpp filter.cpp findings.cpp grounds.cpp html_report.cpp
        pair_lists.cpp pattern_index.cpp profile.cpp ranking.cpp report.cpp report_tables.cpp slices.cpp
        discovery/constructions.cpp discovery/group_search.cpp discovery/pair_traits.cpp
        discovery/selector_wording.cpp discovery/selectors.cpp discovery/traits.cpp discovery/vocabulary.cpp)
