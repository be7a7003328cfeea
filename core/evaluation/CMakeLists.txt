subsume_add_layer(evaluation
    USES support amr text lexicon annotation corpus tokenizer runtime logic metrics
    SOURCES
        alpha_sweep.cpp analyses.cpp chart.cpp comparison.cpp confusion.cpp curves.cpp decision_rule.cpp
        evaluation.cpp filter.cpp grounds.cpp html_report.cpp pair_lists.cpp ranking.cpp report.cpp
        report_tables.cpp slices.cpp)
