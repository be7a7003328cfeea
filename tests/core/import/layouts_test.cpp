#include "core/import/score_import.h"
#include "core/support/strings.h"
#include "tests/support/helpers.h"
#include "tests/support/workbook_writer.h"

#include <numeric>
#include <random>

using namespace subsume;
using namespace subsume::testing;

/// One model's predictions, written in every layout that is read.
class PredictionLayoutsTest : public QObject {
    Q_OBJECT

    enum Gives { Verdicts = 1, Probabilities = 2, Confidence = 4, Both = Verdicts | Probabilities };
    enum class Rows { InOrder, Shuffled, ShuffledWithoutIds };

    struct Layout {
        const char* name;
        const char* header;
        const char* row; ///< With <fields> to fill in.
        Gives gives;
        Rows rows = Rows::InOrder;
        bool needsOrder = false;
        const char* between = "\n";
        const char* end = "\n";
    };

    struct Prediction {
        std::array<double, 3> probabilities; ///< Of entailment, neutral and contradiction.
        Label gold;

        [[nodiscard]] Label verdict() const {
            return static_cast<Label>(std::ranges::max_element(probabilities) - probabilities.begin());
        }
    };

    static const std::vector<Layout>& layouts() {
        using enum Rows;
        static const std::vector<Layout> all{
            {"scores under their class", "entailment\n", "<e>", Probabilities},
            {"numbered rows and classes", "", "<index>,<number>", Verdicts, Shuffled, true},
            {"with bookkeeping", "id,model,correct,loss\n", "<id>,<word>,True,<n>", Verdicts, Shuffled},
            {"one of two models", "id,m_score,other_score\n", "<id>,<e>,<n>", Probabilities, Shuffled},
            {"by id in one object", "{", "\"<id>\": \"<word>\"", Verdicts, Shuffled, false, ", ", "}"},
            {"both sentences in one", "text,score\n", "<premise> [SEP] <hypothesis>,<e>", Probabilities,
             Shuffled},
            {"scores", "", "<e>", Probabilities},
            {"words", "", "<word>", Verdicts},
            {"class numbers", "", "<number>", Verdicts, InOrder, true},
            {"LABEL_n", "", "LABEL_<number>", Verdicts, InOrder, true},
            {"no header", "", "<p0>\t<p1>\t<p2>", Both, InOrder, true},
            {"savetxt", "", "<l0> <l1> <l2>", Both, InOrder, true},
            {"ids and no header", "", "<id>,<e>", Probabilities, Shuffled},
            {"pandas of an array", ",0,1,2\n", "<index>,<l0>,<l1>,<l2>", Both, Shuffled, true},
            {"lists", "", "[<p0>, <p1>, <p2>]", Both, InOrder, true},
            {"array of lists", "[", "[<l0>, <l1>, <l2>]", Both, InOrder, true, ",\n", "]"},
            {"array of scores", "[", "<e>", Probabilities, InOrder, false, ", ", "]"},
            {"any names", "id,alpha,beta,gamma\n", "<id>,<l0>,<l1>,<l2>", Both, Shuffled, true},
            {"named classes", "id;P(contradiction);P(entailment);P(neutral)\n", "<id>;<c>;<e>;<n>", Both,
             Shuffled},
            {"tensors", "example_id,output\n", "<example>,\"tensor([<l0>, <l1>, <l2>])\"", Both, Shuffled,
             true},
            {"beside the gold", "premise\thypothesis\tlabel\tmine\n",
             "<premise>\t<hypothesis>\t<gold>\t<word>", Verdicts, Shuffled},
            {"gold under any name", "id,answer,guess\n", "<id>,<gold>,<word>", Verdicts, Shuffled},
            {"sentences", "sentence1,sentence2,score\n", "<premise>,<hypothesis>,<e>", Probabilities,
             Shuffled},
            {"an index made after shuffling", "idx,premise,hypothesis,score\n",
             "<place>,<premise>,<hypothesis>,<e>", Probabilities, ShuffledWithoutIds},
            {"rows from 0", "idx,score\n", "<index>,<e>", Probabilities, ShuffledWithoutIds},
            {"submission", "pairID,gold_label\n", "<id>,<word>", Verdicts, Shuffled},
            {"Trainer", "index\tprediction\n", "<index>\t<word>", Verdicts, Shuffled},
            {"Trainer's arrays", "", R"({"label_ids": <goldNumber>, "predictions": [<l0>, <l1>, <l2>]})",
             Both},
            {"AllenNLP", "",
             R"({"label_logits": [<l0>, <l1>, <l2>], "label_probs": [<p0>, <p1>, <p2>], "label": "<word>"})",
             Both},
            {"pipeline", "", R"({"label": "LABEL_<number>", "score": <top>})", Confidence, InOrder, true},
            {"pipeline, one by one", "", R"([{"label": "<word>", "score": <top>}])", Confidence},
            {"pipeline's scores", "[",
             R"([{"label": "NEUTRAL", "score": <n>}, {"label": "ENTAILMENT", "score": <e>}, {"label": "CONTRADICTION", "score": <c>}])",
             Both, InOrder, false, ",", "]"},
            {"nested pipeline", "",
             R"({"id": "<id>", "out": [{"label": "LABEL_2", "score": <p2>}, {"label": "LABEL_0", "score": <p0>}, {"label": "LABEL_1", "score": <p1>}]})",
             Both, Shuffled, true},
            {"zero-shot", "",
             R"({"sequence": "<premise>", "labels": ["contradiction", "entailment", "neutral"], "scores": [<c>, <e>, <n>]})",
             Both, Shuffled},
            {"workbook", "<row><c ><v>id</v></c><c ><v>score</v></c></row>",
             "<row><c ><v><id></v></c><c ><v><e></v></c></row>", Probabilities, Shuffled},
        };
        return all;
    }

    static QString filled(QString text, int pair, int place, const Prediction& prediction,
                          const LabelOrder& order) {
        const auto set = [&](const QString& field, const QString& value) {
            text.replace(u'<' + field + u'>', value);
        };
        const auto setNumber = [&](const QString& field, double value) {
            set(field, QString::number(value, 'g', 15));
        };
        const auto numberOf = [&](Label label) {
            return static_cast<double>(std::ranges::find(order, label) - order.begin());
        };
        for (int index = 0; index < 3; ++index) {
            const double probability = prediction.probabilities.at(static_cast<std::size_t>(order[index]));
            setNumber(QString("enc"[index]), prediction.probabilities.at(index));
            setNumber(u'p' + QString::number(index), probability);
            setNumber(u'l' + QString::number(index), std::log(probability) + 2);
        }
        setNumber("top", std::ranges::max(prediction.probabilities));
        setNumber("number", numberOf(prediction.verdict()));
        setNumber("goldNumber", numberOf(prediction.gold));
        setNumber("index", pair);
        setNumber("place", place);
        set("word", toQString(labelKey(prediction.verdict())));
        set("gold", toQString(labelKey(prediction.gold)));
        set("id", u'k' + QString::number(pair));
        set("example", QString::number(7 * pair + 100));
        set("premise", QStringLiteral("Owl %1 hoots.").arg(pair));
        set("hypothesis", QStringLiteral("Bird %1 calls.").arg(pair % 4));
        return text;
    }

private slots:
    void everyLayoutGivesTheSamePredictions_data() {
        QTest::addColumn<int>("layout");
        for (int layout = 0; layout < std::ssize(layouts()); ++layout)
            QTest::newRow(layouts()[layout].name) << layout;
    }

    void everyLayoutGivesTheSamePredictions() {
        QFETCH(const int, layout);
        const Layout& form = layouts()[layout];
        std::mt19937 random(layout); // NOLINT(cert-msc51-cpp): seeded, so that a failure repeats.
        LabelOrder order{Label::Entailment, Label::Neutral, Label::Contradiction};
        for (int trial = 0; trial < 6; ++trial, std::ranges::next_permutation(order)) {
            std::vector<Prediction> model(20 + random() % 20);
            const bool hasIds = form.rows != Rows::ShuffledWithoutIds;
            QString pairs = QString(hasIds ? "id," : "") + "example_id,premise,hypothesis,label\n";
            for (int pair = 0; Prediction & prediction : model) {
                std::ranges::generate(prediction.probabilities, [&] {
                    return std::exp(static_cast<double>(random() % 100000) / 25000);
                });
                const double total =
                    std::reduce(prediction.probabilities.begin(), prediction.probabilities.end());
                for (double& probability : prediction.probabilities)
                    probability /= total;
                prediction.gold = random() % 2 == 0 ? prediction.verdict() : static_cast<Label>(random() % 3);
                pairs += filled(QString(hasIds ? "<id>," : "") + "<example>,<premise>,<hypothesis>,<gold>\n",
                                pair++, 0, prediction, order);
            }
            const Corpus corpus = corpusAt(m_folder.write("pairs.csv", pairs.toUtf8()));

            std::vector<int> pairOfRow(model.size());
            std::iota(pairOfRow.begin(), pairOfRow.end(), 0);
            if (form.rows != Rows::InOrder)
                std::ranges::shuffle(pairOfRow, random);
            QStringList rows;
            for (const int pair : pairOfRow)
                rows << filled(form.row, pair, static_cast<int>(rows.size()), model[pair], order);
            const QByteArray text = (form.header + rows.join(form.between) + form.end).toUtf8();
            const QString path = m_folder.write("predictions", text);
            if (text.startsWith("<row>"))
                writeWorkbook(path, {{"one", text}});

            Problems problems;
            if (form.needsOrder)
                QVERIFY(!refusalOf([&] { importPredictions("m", path, corpus, problems); }).isEmpty());
            const ScoreColumn read = importPredictions(
                "m", path, corpus, problems, {.classOrder = form.needsOrder ? order : LabelOrder()});
            QVERIFY2(!hasErrors(problems), qPrintable(allMessages(problems)));
            for (std::size_t pair = 0; pair < model.size(); ++pair) {
                const bool isYes = model[pair].verdict() == Label::Entailment;
                const double top = std::ranges::max(model[pair].probabilities);
                QCOMPARE(read.verdicts[pair],
                         form.gives == Probabilities ? std::nullopt : std::optional(model[pair].verdict()));
                VERIFY_NEAR(required(read.at(pair)),
                            form.gives == Verdicts     ? static_cast<double>(isYes)
                            : form.gives == Confidence ? (isYes ? top : 1 - top)
                                                       : model[pair].probabilities[0],
                            1e-9);
            }
        }
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(PredictionLayoutsTest)
#include "layouts_test.moc"
