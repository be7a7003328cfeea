subsume_add_layer(metrics
    USES support amr text lexicon annotation corpus tokenizer runtime store parser
    LIBRARIES Eigen3::Eigen PkgConfig::Cbc PkgConfig::Lemon
    SOURCES
        availability.cpp bert_score.cpp explanation.cpp graph_check.cpp hybrid.cpp nli.cpp node_mover.cpp
        node_vectors.cpp overlap.cpp registry.cpp resources.cpp scorer.cpp token_overlap.cpp transport.cpp
        cover/cover.cpp cover/cover_rules.cpp cover/cover_settings.cpp cover/fitting.cpp cover/ledger.cpp
        cover/weights.cpp cover/word_matrix.cpp cover/wording.cpp
        cover/meaning/amounts.cpp cover/meaning/attitudes.cpp cover/meaning/canonical_order.cpp
        cover/meaning/comparisons.cpp cover/meaning/coordination.cpp cover/meaning/draft.cpp
        cover/meaning/light_verbs.cpp cover/meaning/meaning.cpp cover/meaning/modifiers.cpp
        cover/meaning/negation.cpp cover/meaning/nouns.cpp cover/meaning/prepositions.cpp
        cover/meaning/quantifiers.cpp cover/meaning/reader.cpp cover/meaning/reference.cpp
        cover/meaning/reification.cpp cover/meaning/scope.cpp cover/meaning/sentence.cpp
        cover/proof/alignment.cpp cover/proof/contraries.cpp cover/proof/gaps.cpp cover/proof/inference.cpp
        cover/proof/judgement.cpp cover/proof/prover.cpp cover/proof/relation_support.cpp
        cover/proof/role_comparison.cpp cover/proof/term_support.cpp cover/proof/world.cpp
        cover/words/definition.cpp cover/words/lexicon.cpp cover/words/word.cpp
        smatch/alignment_problem.cpp smatch/assignment.cpp smatch/integer_program.cpp smatch/search.cpp
        smatch/smatch.cpp)
