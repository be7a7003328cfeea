#include "core/metrics/live_model.h"
#include "tests/support/helpers.h"
#include "tests/support/passive_study.h"

#include <QStandardPaths>

using namespace subsume;
using namespace subsume::testing;

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

    CliRun withModel(const QByteArray& script, const QStringList& more = {}) {
        return runCli(QStringList{"score", m_folder.write("one.csv", "premise,hypothesis\nA cat.,A dog.\n"),
                                  "--metric", "model", "--model-command",
                                  "sh " + m_folder.write("model.sh", script)} +
                      more);
    }

private slots:
    void discoverGivesWholeGroupsAsJson() {
        const PassiveStudy study(m_folder);
        const CliRun run =
            runCli({"discover", study.corpus, "--model-command", study.model, "--format", "json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json().array().size(), 1);
        const QJsonObject finding = run.json().array().first().toObject();
        QCOMPARE(finding.keys(), (QStringList{"description", "error_rate", "ids", "p", "rest_error_rate"}));
        QCOMPARE(finding["description"], "Hypothesis is passive");
        QCOMPARE(finding["ids"].toArray().size(), 20);
        QCOMPARE(finding["error_rate"], 1);
        QCOMPARE(finding["rest_error_rate"], 0);
    }

    void variationsOpenAsACorpusWithTheirModelsAnswers() {
        const PassiveStudy study(m_folder);
        const QString pair = m_folder.write(
            "pair.csv", "premise,hypothesis\nA man is chasing a dog.,A dog is being chased by a man.\n");
        const CliRun made =
            runCli({"vary", pair, "--edits", "voice,more-general", "--model-command", study.model});
        QCOMPARE(made.status, 0);
        const QString varied = m_folder.write("varied.tsv", made.out.toUtf8());
        const CliRun profile =
            runCli({"profile", varied, "--metric", "model", "--by", "side", "--format", "csv"});
        QCOMPARE(profile.error, "");
        VERIFY_CONTAINS(profile.out, "hypothesis,2,0.0 (0.0–65.8)");
    }

    void theHardSubsetCanBeEvaluated() {
        REQUIRE_CORPORA()
        const QString sick = corpusPath("data/sick/sick.train.txt");
        const QString hard = m_folder.filePath("hard.csv");
        const QJsonDocument found = runCli({"artefacts", sick, "--hard", hard, "--format", "json"}).json();
        QVERIFY(std::ranges::any_of(found["cues"].toArray().toVariantList(), [](const QVariant& cue) {
            return cue.toMap()["words"].toString().split(u' ').contains("no") &&
                   cue.toMap()["label"] == "contradiction";
        }));
        const CliRun run = runCli({"profile", sick, "--metric", "TokP", "--subset", hard, "--format", "csv"});
        VERIFY_CONTAINS(run.out, u',' + QString::number(found["hard_ids"].toArray().size()) + u',');
    }

    void onlyAProofCastsDoubtOnALabel() {
        const CliRun run =
            runCli({"doubtful-labels", "--parse", "--format", "csv",
                    m_folder.write("doubts.csv", "id,premise,hypothesis,label\n"
                                                 "proved,A dog sleeps.,An animal sleeps.,neutral\n"
                                                 "assumed,A dog sleeps.,A dog does not sleep.,neutral\n"
                                                 "unproved,A dog sleeps.,A cat sleeps.,entailment\n")});
        QCOMPARE(run.out.trimmed().section(u'\n', 1),
                 "A dog sleeps.,An animal sleeps.,neutral,entailment,proved");
    }

    void theReportHoldsTheChosenSections() {
        const PassiveStudy study(m_folder);
        const CliRun run = runCli({"evaluate", study.corpus, "--metric", "model", "--model-command",
                                   study.model, "--format", "html", "--sections", "findings"});
        VERIFY_CONTAINS(run.out, "Hypothesis is passive: wrong on 100% of 20 pairs, against 0% elsewhere");
        QCOMPARE(run.out.count("<table>") + run.out.count("<img"), 1);
        QVERIFY(!run.out.contains("model.sh"));
        QCOMPARE(runCli({"evaluate", study.corpus, "--format", "html", "--sections", "finding"}).status, 2);
    }

    void predictionsAreReadInTheirUsualForms() {
        const auto read = [](const QString& line) {
            QString result;
            const QString refusal = refusalOf([&] {
                const std::optional<Prediction> it = readPrediction(line.toStdString());
                result =
                    it ? QString::number(it->score) + u' ' + labelToJson(it->label).toString() : "skipped";
            });
            return refusal.isEmpty() ? result.trimmed() : "refused";
        };
        for (const QString& row :
             QString(fileContent(sourcePath("tests/fixtures/model_answers.tsv"))).trimmed().split(u'\n'))
            QCOMPARE(row.section(u'\t', 0, 0) + u'\t' + read(row.section(u'\t', 0, 0)), row);
    }

    void aFailingModelIsNamedWithItsCause() {
        VERIFY_CONTAINS(withModel("echo Loading; while read -r pair; do echo 0.25; done").out, "0.250000");
        VERIFY_CONTAINS(withModel("read -r pair; echo no memory >&2; exit 3").error, "no memory");
        VERIFY_CONTAINS(withModel("read -r pair; echo LABEL_2").error, "“LABEL_2” is no prediction");
        const CliRun silent = withModel("echo ready; exec sleep 9", {"--model-seconds", "1"});
        VERIFY_CONTAINS(silent.error, "within 1 s");
        QCOMPARE(silent.status, 1);
    }

    /// tests/bench/transformers_adapter.py runs it against the real library.
    void theTransformersAdapterNamesClassesAndNeverGuessesThem() {
        if (QStandardPaths::findExecutable("python3").isEmpty())
            QSKIP("the adapter needs python3");
        m_folder.write("transformers.py", fileContent(sourcePath("tests/fixtures/mock_transformers.txt")));
        const QByteArray adapter = "PYTHONPATH=" + m_folder.path().toUtf8() + " exec python3 -B " +
                                   sourcePath("scripts/transformers_model.py").toUtf8();
        VERIFY_CONTAINS(withModel(adapter + " CONTRADICTION,ENTAILMENT,NEUTRAL").out, "0.700000");
        VERIFY_CONTAINS(withModel(adapter + " LABEL_0,LABEL_1,LABEL_2").error,
                        "name them in order with --labels");
        VERIFY_CONTAINS(
            withModel(adapter + " LABEL_0,LABEL_1,LABEL_2 --labels entailment,neutral,contradiction").out,
            "0.100000");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(AnalysisCommandsTest)
#include "analysis_test.moc"
