#pragma once

#include "core/corpus/corpus.h"
#include "core/corpus/imported_column.h"
#include "core/corpus/partial_class.h"

#include <QMap>
#include <QStringList>
#include <QUuid>

namespace subsume {

/// What the user has recorded about a pair.
struct Annotation {
    QStringList tags = {};
    QString note = {};
    bool disputed = false;                    ///< The user doubts the gold label.
    QMap<QString, PartialClass> classes = {}; ///< By the person who gave them.

    bool operator==(const Annotation&) const = default;
};

/// A corpus as it was read, with the user's work laid over it. A copy costs next to nothing, so
/// background jobs work on copies while the user goes on editing.
struct Dataset {
    QUuid key = QUuid::createUuid();
    std::shared_ptr<const Corpus> corpus;
    QMap<int, Pair> edits = {}; ///< Changed pairs, and added ones after the corpus's last.
    QMap<int, Annotation> annotations = {};
    std::vector<std::shared_ptr<const ImportedColumn>> imports = {};

    static Dataset of(Corpus corpus);

    [[nodiscard]] const QString& name() const { return corpus->name; }
    [[nodiscard]] int size() const;
    [[nodiscard]] const Pair& pair(int index) const;
    /// The pair as it was read, or null if it was added or is unchanged.
    [[nodiscard]] const Pair* original(int index) const;
    [[nodiscard]] std::optional<int> findPair(std::string_view id) const;
    [[nodiscard]] const ImportedColumn* findImport(const QString& importName) const;
    [[nodiscard]] bool hasLabels() const;
    /// Whether it holds anything that reading its files again would not bring back.
    [[nodiscard]] bool hasWork() const {
        return !edits.isEmpty() || !annotations.isEmpty() || !imports.empty();
    }
    /// The corpus with the edits applied.
    [[nodiscard]] Corpus current() const;

    /// `index` may be size(), which adds the pair. With no `pair`, the last added one is taken away.
    void setPair(int index, const std::optional<Pair>& pair);
    void setAnnotation(int index, const Annotation& annotation);
    /// Replaces the import of the same name, if there is one.
    void setImport(const std::shared_ptr<const ImportedColumn>& import);
    /// Reads the file's integer labels in another order. Labels that the user changed stay.
    void reorderLabels(const LabelOrder& order);

    /// `statement` with other text, which the corpus's store keeps. A new graph is taken to be for the
    /// present sentence.
    [[nodiscard]] Statement withSentence(Statement statement, std::string_view sentence) const;
    [[nodiscard]] Statement withGraph(Statement statement, std::string_view penman) const;
    /// A pair with an id that no other has.
    [[nodiscard]] Pair newPair() const;
};

/// Whether two pairs have the same sentences and graphs.
bool sameTexts(const Pair& left, const Pair& right);
/// Also in their annotation, and so in all that a metric is given.
bool sameStatements(const Pair& left, const Pair& right);

} // namespace subsume
