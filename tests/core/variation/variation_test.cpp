#include "core/models/parser/parser.h"
#include "core/variation/morphology.h"
#include "core/variation/variations.h"
#include "tests/support/helpers.h"

using namespace subsume;
using namespace subsume::testing;
using namespace subsume::variation;

class VariationTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList editsOf(const QString& text, const QString& kind) const {
        const std::string written = text.toStdString();
        const std::array views{std::string_view(written)};
        const Parse parse = m_parser->parse(views, {}, Parser::Detail::GraphAndWords).front();
        QStringList found;
        for (const auto editsIn : {phraseEdits, clauseEdits})
            for (const Edit& edit : editsIn(Sentence(written, parse.words, m_lexicon)))
                if (kind == editKeys.at(static_cast<std::size_t>(edit.kind)))
                    found << toQString(edit.sentence);
        return found;
    }

private slots:
    void wordsAreInflected() {
        QStringList forms;
        for (const char* verb :
             {"stop", "carry", "tie", "see", "visit", "prefer", "overtake", "panic", "push"})
            for (const VerbForm form :
                 {VerbForm::ThirdPerson, VerbForm::Past, VerbForm::Participle, VerbForm::Gerund})
                forms << toQString(inflected(verb, form, m_wordNet));
        QCOMPARE(forms.join(u' '),
                 "stops stopped stopped stopping carries carried carried carrying ties tied tied tying sees "
                 "saw seen "
                 "seeing visits visited visited visiting prefers preferred preferred preferring overtakes "
                 "overtook "
                 "overtaken overtaking panics panicked panicked panicking pushes pushed pushed pushing");
        forms.clear();
        for (const char* noun :
             {"knife", "roof", "policewoman", "human", "puppy", "toy", "sheep", "bus", "person"})
            forms << toQString(pluralOf(noun, m_wordNet));
        QCOMPARE(forms.join(u' '), "knives roofs policewomen humans puppies toys sheep buses people");
    }

    void editsAreGrammatical_data() {
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* kind, const char* sentence, const char* expected) {
            QTest::addRow("%s: %s", kind, sentence) << sentence << expected;
        };
        row("more-general", "A dog is barking.", "An animal is barking.");
        row("more-general", "Two girls are dancing.", "Two people are dancing.");
        row("more-general", "Ann is eating a hot dog.", "");
        row("more-general", "A little boy is sleeping.", "");
        row("more-specific", "An animal is running.", "A horse is running.");
        row("opposite", "A young dog is happy.", "An old dog is happy.|A young dog is unhappy.");
        row("modifier-added", "An elephant is walking.", "A hungry elephant is walking.");
        row("modifier-dropped", "An old teacher sang.", "A teacher sang.");
        row("modifier-dropped", "Small dogs bark.", "Dogs bark.");
        row("negation", "The girl saw a dog.", "The girl did not see a dog.");
        row("negation", "The girl doesn't carry a bag.", "The girl carries a bag.");
        row("negation", "The boys can't swim.", "The boys can swim.");
        row("negation", "Ann did not see anything.", "");
        row("quantifier", "An actor sings.", "No actor sings.|Every actor sings.");
        row("quantifier", "There is no elephant in the room.", "There is an elephant in the room.");
        row("swapped-arguments", "The dogs are chasing a cat.", "A cat is chasing the dogs.");
        row("swapped-arguments", "Ann helps the lawyers.", "The lawyers help Ann.");
        row("voice", "A woman is cutting two onions.", "Two onions are being cut by a woman.");
        row("voice", "The doctor was seen by the lawyers.", "The lawyers saw the doctor.");
    }

    void editsAreGrammatical() {
        QFETCH(QString, sentence);
        QFETCH(QString, expected);
        QCOMPARE(editsOf(sentence, QString(QTest::currentDataTag()).section(u':', 0, 0)).join(u'|'),
                 expected);
    }

    void labelsAreCoversAndTurnUnderNegation() {
        const std::array pairs{
            Pair{{{"No dog is barking."}, {"No puppy is barking."}}, "down", Label::Entailment},
            Pair{{{"A dog is barking."}, {"A dog is noisy."}}, "paraphrase", Label::Entailment}};
        Scorer scorer;
        const Variations made = vary(pairs, "varied", {{EditKind::MoreGeneral}}, scorer);
        QCOMPARE(made.misjudged, 1);
        QStringList rows;
        for (std::size_t index = 0; const Pair& pair : made.corpus.pairs) {
            QStringList cells{toQString(pair.premise.sentence), toQString(pair.hypothesis.sentence),
                              toQString(labelKey(required(pair.label)))};
            for (const ExtraColumn& column : made.corpus.columns)
                cells << toQString(column.at(index));
            rows << cells.join(u'|');
            ++index;
        }
        rows.sort();
        QCOMPARE(
            rows,
            (QStringList{"No animal is barking.|No puppy is "
                         "barking.|entailment|down|more-general|premise|dog|animal|Cover|proved",
                         "No dog is barking.|No animal is "
                         "barking.|neutral|down|more-general|hypothesis|puppy|animal|Cover|counter-model"}));
    }

private:
    logic::Lexicon m_lexicon = logic::Lexicon::usual();
    const WordNet& m_wordNet = m_lexicon.wordNet();
    std::shared_ptr<const Parser> m_parser = Parser::make({});
};

SUBSUME_TEST(VariationTest)
#include "variation_test.moc"
