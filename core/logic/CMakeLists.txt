subsume_add_layer(logic
    USES support amr text lexicon annotation corpus import
    LIBRARIES PkgConfig::Z3
    SOURCES
        form.cpp notation.cpp printing.cpp rule.cpp
        words/definition.cpp words/english.cpp words/lemma.cpp words/lexicon.cpp words/role_support.cpp
        words/word_support.cpp
        phrases/appearance.cpp phrases/clauses.cpp phrases/contrasts.cpp phrases/corrected.cpp
        phrases/determiners.cpp phrases/ellipsis.cpp
        phrases/garden_paths.cpp
        phrases/graph_adjuncts.cpp phrases/graph_clauses.cpp phrases/graph_nouns.cpp phrases/graph_reader.cpp
        phrases/graph_tree.cpp phrases/graph_values.cpp phrases/nouns.cpp phrases/phrase.cpp
        phrases/syntax_clauses.cpp phrases/syntax_nouns.cpp phrases/syntax_reader.cpp phrases/syntax_tree.cpp
        phrases/tree_repair.cpp
        semantics/compose_amounts.cpp semantics/compose_anaphora.cpp semantics/compose_clauses.cpp
        semantics/compose_nouns.cpp semantics/compose_predicates.cpp semantics/form_builder.cpp
        semantics/meaning.cpp semantics/mentions.cpp
        proof/axioms.cpp proof/counting_axioms.cpp proof/decision.cpp proof/differences.cpp proof/evaluation.cpp
        proof/formula.cpp proof/lexical_axioms.cpp proof/order_axioms.cpp proof/pair_theory.cpp
        proof/proof_core.cpp proof/relational_axioms.cpp proof/smtlib.cpp proof/tableau.cpp proof/translator.cpp
        proof/z3_search.cpp)
