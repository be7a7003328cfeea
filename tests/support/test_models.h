#pragma once

#include "core/models/runtime/network.h"
#include "tests/support/helpers.h"

namespace subsume::testing {

using FileContents = QMap<QString, QByteArray>;

// Two synthetic models whose outputs can be worked out on paper. They know the words dog, puppy, cat
// and no, and take at most 16 tokens.

/// Gives dog (1, 0, 0), puppy (0.8, 0.6, 0), cat (0, 1, 0) and all other tokens (0, 0, 1).
FileContents tinyEncoder();
/// The same with its weights in a file beside the network, which names it by `location`.
FileContents tinyEncoderWithWeightsIn(const QByteArray& location);
/// Its logits are the sum of those vectors, for the classes in this order.
FileContents tinyClassifier(const QStringList& classes = {"neutral", "ENTAILMENT", "contradiction"});

/// Returns the folder.
QString writeFiles(const QString& folder, const FileContents& files);
/// Puts the files in the model store under a name.
void installModel(const QString& name, const FileContents& files);
/// Removes all models, data sets and cached results of the test's temporary home.
void emptyStore();

/// A path among the real files that scripts/test fetches.
QString fetchedPath(const QString& relative);
QString realEncoderFolder();
std::vector<QJsonObject> jsonLines(const QString& path);

} // namespace subsume::testing

/// Skips a test for lack of something that scripts/test fetches, except in CI, where it fails.
#define REQUIRE_FETCHED(condition, what)                                                                     \
    if (!(condition)) {                                                                                      \
        QVERIFY2(qgetenv("CI") != "true", what " is missing");                                               \
        QSKIP(what " is missing; scripts/test fetches it");                                                  \
    }
#define REQUIRE_RUNTIME() REQUIRE_FETCHED(subsume::missingRuntime().isEmpty(), "ONNX Runtime")
#define REQUIRE_REAL_ENCODER()                                                                               \
    REQUIRE_RUNTIME()                                                                                        \
    REQUIRE_FETCHED(QFile::exists(subsume::testing::realEncoderFolder()), "The default encoder")
