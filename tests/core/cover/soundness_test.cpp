#include "core/logic/printing.h"
#include "core/logic/proof/decision.h"
#include "core/logic/proof/evaluation.h"
#include "core/logic/semantics/form_builder.h"
#include "core/metrics/cover/cover.h"
#include "core/support/random.h"
#include "tests/core/cover/cover_support.h"

#include <QProcess>

using namespace subsume;
using namespace subsume::logic;
using namespace subsume::testing;

namespace {

/// Small forms over so few words that many pairs are entailments or contradictions.
class FormGenerator {
public:
    FormGenerator(const Lexicon& lexicon, std::uint64_t seed) : m_lexicon(lexicon), m_random(seed) {}

    Form form() && {
        std::vector<Referent> named;
        for (const char* name : {"ann", "bo"}) {
            named.push_back(m_builder.introduce(BoxId::Top, {.name = name}));
            m_builder.add(BoxId::Top,
                          Predicate{named.back(), {&m_lexicon.word(name, Usage::Noun), WordClass::Name}});
        }
        fill(BoxId::Top, named, 2);
        return std::move(m_builder).finish();
    }

private:
    std::size_t below(std::size_t limit) { return m_random.next() % limit; }

    void describe(BoxId box, Referent referent) {
        constexpr std::array nouns{"poodle", "dog", "singer"};
        m_builder.add(box,
                      Predicate{referent, {&m_lexicon.word(nouns.at(below(nouns.size())), Usage::Noun)}});
    }

    std::vector<Referent> withNew(BoxId box, std::vector<Referent> known) {
        known.push_back(m_builder.introduce(box));
        describe(box, known.back());
        return known;
    }

    void fill(BoxId box, std::vector<Referent> known, int depth) {
        if (below(3) == 0)
            known = withNew(box, known);
        for (std::size_t conditions = 1 + below(2); conditions > 0; --conditions)
            addCondition(box, known, depth);
    }

    void addCondition(BoxId box, const std::vector<Referent>& known, int depth) {
        const Referent one = known[known.size() - 1 - below(2)];
        const Referent other = known[below(known.size())];
        switch (below(depth > 0 ? 13 : 6)) {
        case 0:
            return m_builder.add(box, Role{one, other, {{}, Function::Possessor}});
        case 1:
            return m_builder.add(box, Order{"height", {one}, {other}, one != other && below(2) == 0});
        case 2:
            return m_builder.add(box, Equality{one, other});
        case 6:
        case 7:
            return fill(m_builder.negation(box), known, depth - 1);
        case 8: {
            const Or either{{m_builder.open(BoxKind::Disjunct, box), m_builder.open(BoxKind::Disjunct, box)}};
            for (const BoxId disjunct : either.boxes)
                fill(disjunct, known, depth - 1);
            return m_builder.add(box, either);
        }
        case 9:
        case 10: {
            const If all = m_builder.implication(box);
            return fill(all.consequent, withNew(all.antecedent, known), depth - 1);
        }
        case 11: {
            const BoxId restrictor = m_builder.open(BoxKind::Restrictor, box);
            const Set set{withNew(restrictor, known).back(), restrictor,
                          m_builder.open(BoxKind::Scope, restrictor)};
            describe(set.scope, set.variable);
            const bool isShare = below(3) == 0;
            return m_builder.add(box,
                                 Quantifier{set,
                                            {static_cast<Bound>(1 + below(5)),
                                             isShare ? 0.5 : 1.0 + static_cast<double>(below(2)), isShare}});
        }
        case 12: {
            const BoxId inner = m_builder.open(BoxKind::Modal, box);
            describe(inner, one);
            return m_builder.add(box, Modal{below(2) == 0, "knowledge", inner});
        }
        default:
            return describe(box, one);
        }
    }

    const Lexicon& m_lexicon;
    StableRandom m_random;
    FormBuilder m_builder;
};

} // namespace

class SoundnessTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<const WordNet> m_wordNet = MetricResources({}).wordNet();
    const RuleSet m_rules = RuleSet::all().withoutAssumptions();
    const Lexicon m_lexicon{m_wordNet, std::make_shared<English>(), nullptr, {}, m_rules};

    [[nodiscard]] BySide<Form> randomForms(std::uint64_t seed) const {
        return {FormGenerator(m_lexicon, 2 * seed).form(), FormGenerator(m_lexicon, 2 * seed + 1).form()};
    }

    static QByteArray shown(const BySide<Form>& forms) {
        return (folText(forms.premise) + " | " + folText(forms.hypothesis)).toUtf8();
    }

private slots:
    void theTableauAgreesWithZ3() {
        std::map<Search::Outcome, int> compared;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const BySide<Form> forms = randomForms(seed);
            const Theory theory = theoryOf(forms.premise, forms.hypothesis, {}, m_lexicon);
            for (const Query::Goal goal : {Query::Goal::Entailment, Query::Goal::Contradiction}) {
                const Search::Outcome quick = searchByTableau(theory, {goal, m_rules}).outcome;
                const Search::Outcome full = searchByZ3(theory, {goal, m_rules}).outcome;
                if (quick == Search::Outcome::Unknown || full == Search::Outcome::Unknown)
                    continue;
                QVERIFY2(quick == full, shown(forms));
                ++compared[quick];
            }
        }
        QCOMPARE_GT(compared[Search::Outcome::Refuted], 50);
        QCOMPARE_GT(compared[Search::Outcome::Satisfied], 300);
    }

    void aCounterModelMakesThePremiseTrueAndTheHypothesisFalse() {
        int checked = 0;
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            const BySide<Form> forms = randomForms(seed);
            const Decision decision = decide(forms.premise, forms.hypothesis, {}, m_lexicon, m_rules, true);
            QCOMPARE(decision.counterModel.has_value(), decision.basis == Basis::CounterModel);
            if (!decision.counterModel)
                continue;
            QVERIFY2(isTrueIn(forms.premise, decision.theory, *decision.counterModel) == true, shown(forms));
            QVERIFY2(isTrueIn(forms.hypothesis, decision.theory, *decision.counterModel) == false,
                     shown(forms));
            ++checked;
        }
        QVERIFY(checked > 300);
    }

    /// The evaluator shares no code with the translation, so this checks the axioms for counting too.
    void noRandomModelRefutesAProof() {
        int proofs = 0;
        StableRandom random(1);
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            const BySide<Form> forms = randomForms(seed);
            const Theory theory = theoryOf(forms.premise, forms.hypothesis, {}, m_lexicon);
            const bool isEntailed = searchByTableau(theory, {Query::Goal::Entailment, m_rules}).isRefuted();
            const bool isExcluded =
                searchByTableau(theory, {Query::Goal::Contradiction, m_rules}).isRefuted();
            if (theory.hasWorlds || !(isEntailed || isExcluded))
                continue;
            ++proofs;
            for (int round = 0; round < 30; ++round)
                if (const Model model = randomModel(theory, random);
                    isTrueIn(forms.premise, theory, model) == true)
                    QVERIFY2(isTrueIn(forms.hypothesis, theory, model) == isEntailed &&
                                 isEntailed != isExcluded,
                             shown(forms));
        }
        QVERIFY(proofs > 100);
    }

    void cvc5ConfirmsExportedProofs() {
        const CoverMetric metric(m_wordNet, nullptr, {});
        const Corpus corpus = coverFixture("minimal-pairs.tsv");
        int confirmed = 0;
        for (std::size_t index = 0; index < corpus.pairs.size(); index += 3) {
            const Pair& pair = corpus.pairs[index];
            const BySide<amr::Graph> graphs{graphOf(pair.premise.penman), graphOf(pair.hypothesis.penman)};
            MetricInput input{{pair.premise.sentence, pair.hypothesis.sentence}};
            input.graphs = {&graphs.premise, &graphs.hypothesis};
            if (metric.explain(input, Direction::P).verdict == Label::Neutral)
                continue;
            QProcess solver;
            solver.start("cvc5",
                         {"--lang=smt2", "--strict-parsing", "--full-saturate-quant", "--rlimit=2000000"});
            solver.write(metric.logicOf(input, LogicFormat::SmtLib).toUtf8());
            solver.closeWriteChannel();
            QVERIFY2(solver.waitForFinished(-1), "cvc5 must be installed");
            const QByteArray answer = solver.readAllStandardOutput().trimmed();
            QVERIFY2(answer == "unsat", answer + ' ' + QByteArray::number(index + 1));
            ++confirmed;
        }
        QVERIFY(confirmed > 100);
    }

    void wordsStayTextInEveryFormat() {
        const CoverMetric metric(m_wordNet, nullptr, {});
        const amr::Graph graph = graphOf(
            "(s / sing-01 :ARG0 (p / person :name (n / name :op1 \"|)(assert false)\\\\input{x}%$&\")))");
        const amr::Graph other = graphOf("(d / dance-01)");
        MetricInput input;
        input.graphs = {&graph, &other};
        QVERIFY(!metric.logicOf(input, LogicFormat::SmtLib).contains("(assert false)"));
        const QString latex = metric.logicOf(input, LogicFormat::Latex);
        QVERIFY(!latex.contains("\\input"));
        VERIFY_CONTAINS(latex, "\\%\\$\\&");
    }

private:
    /// Three things, of which the first two may be Ann and Bo, and in which every poodle is a dog.
    static Model randomModel(const Theory& theory, StableRandom& random) {
        Model model{3};
        const std::array bearers{random.next() % 3, random.next() % 3};
        for (Term thing = 0; thing < static_cast<Term>(model.size); ++thing) {
            const std::uint64_t kind = random.next() % 3;
            const bool sings = random.next() % 2 == 0;
            for (std::size_t index = 1; index < theory.symbols.size(); ++index) {
                const auto id = static_cast<SymbolId>(index);
                if (const auto* word = theory[id].as<Lexeme>()) {
                    const std::map<std::string, bool> holds{{"ann", std::cmp_equal(bearers[0], thing)},
                                                            {"bo", std::cmp_equal(bearers[1], thing)},
                                                            {"poodle", kind == 2},
                                                            {"dog", kind > 0},
                                                            {"singer", sings}};
                    if (holds.at(word->text()))
                        model.facts.insert(theory.atom(id, {thing}, 0));
                } else if (theory[id].as<RoleName>() != nullptr) {
                    for (Term other = 0; other < static_cast<Term>(model.size); ++other)
                        if (random.next() % 2 == 0)
                            model.facts.insert(theory.atom(id, {thing, other}, 0));
                } else if (theory[id].arity == 1) {
                    model.values[theory.atom(id, {thing}, 0)] = 1 + static_cast<double>(random.next() % 2);
                }
            }
        }
        return model;
    }
};

SUBSUME_TEST(SoundnessTest)
#include "soundness_test.moc"
