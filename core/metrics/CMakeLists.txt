subsume_add_layer(metrics
    USES support amr text lexicon annotation corpus logic tokenizer runtime store parser
    LIBRARIES Eigen3::Eigen PkgConfig::Cbc PkgConfig::Lemon
    SOURCES
        availability.cpp bert_score.cpp explanation.cpp graph_check.cpp hybrid.cpp ledger_reasons.cpp nli.cpp
        node_mover.cpp node_vectors.cpp overlap.cpp registry.cpp resources.cpp scorer.cpp token_overlap.cpp
        live_model.cpp transport.cpp
        cover/alignment.cpp cover/coreference.cpp cover/cover.cpp cover/cover_rules.cpp cover/cover_settings.cpp
        cover/fitting.cpp cover/judgement.cpp cover/ledger.cpp cover/weights.cpp cover/word_matrix.cpp
        cover/wording.cpp cover/counter_example.cpp cover/failure_reasons.cpp cover/proof_reasons.cpp
        cover/assumptions.cpp cover/certainty.cpp cover/quoter.cpp cover/readings.cpp
        smatch/alignment_problem.cpp smatch/assignment.cpp smatch/integer_program.cpp smatch/search.cpp
        smatch/smatch.cpp)
