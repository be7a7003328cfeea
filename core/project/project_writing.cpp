#include "core/project/project_tables.h"
#include "core/support/strings.h"

#include <QDataStream>
#include <QFileInfo>
#include <QIODevice>
#include <QJsonDocument>

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>

namespace subsume {
namespace {

/// A prepared statement that is run many times with other values.
class Insertion {
public:
    Insertion(SQLite::Database& database, const std::string& sql) : m_statement(database, sql) {}

    template <typename... Values>
    void run(const Values&... values) {
        int position = 0;
        (bind(++position, values), ...);
        m_statement.exec();
        m_statement.reset();
    }

private:
    void bind(int position, std::integral auto value) {
        m_statement.bind(position, static_cast<std::int64_t>(value));
    }
    void bind(int position, std::string_view text) { m_statement.bind(position, std::string(text)); }
    void bind(int position, const QString& text) { m_statement.bind(position, text.toStdString()); }
    void bind(int position, const QJsonDocument& json) {
        m_statement.bind(position, json.toJson(QJsonDocument::Compact).toStdString());
    }
    void bind(int position, const QByteArray& bytes) {
        m_statement.bind(position, bytes.constData(), static_cast<int>(bytes.size()));
    }

    SQLite::Statement m_statement;
};

std::string_view storedLabel(std::optional<Label> label) {
    return label ? labelKey(*label) : "";
}

/// A project is shared, and the user's folders are nobody's business. ":/" marks the built-in examples.
QString withoutFolders(const QString& path) {
    return path.startsWith(":/") ? path : QFileInfo(path).fileName();
}

Insertion pairInsertion(SQLite::Database& database, const std::string& table) {
    return {database, "INSERT OR REPLACE INTO " + table + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"};
}

void insertPair(Insertion& insertion, std::int64_t dataset, int position, const Pair& pair,
                int graphPosition = -1) {
    insertion.run(dataset, position, pair.id, storedLabel(pair.label), pair.premise.sentence,
                  pair.premise.penman, pair.premise.comments, pair.premise.line, pair.hypothesis.sentence,
                  pair.hypothesis.penman, pair.hypothesis.comments, pair.hypothesis.line, graphPosition);
}

class DatasetWriter {
public:
    DatasetWriter(SQLite::Database& database, const QUuid& key) : m_database(database) {
        Insertion(database, "INSERT OR IGNORE INTO datasets (key) VALUES (?)").run(key.toString());
        SQLite::Statement query(database, "SELECT number FROM datasets WHERE key = ?");
        query.bind(1, key.toString().toStdString());
        query.executeStep();
        m_number = query.getColumn(0).getInt64();
    }

    void remove() {
        for (const char* table : {"pairs", "columns", "edits", "annotations", "imports"})
            clear(table);
        Insertion(m_database, "DELETE FROM datasets WHERE number = ?").run(m_number);
    }

    void write(const Dataset& before, const Dataset& after) {
        // Every time, which takes the folders out of a project that version 0.1 saved.
        writeOrigin(*after.corpus);
        if (before.corpus != after.corpus)
            writeCorpus(*after.corpus);
        Insertion edit = pairInsertion(m_database, "edits");
        writeChanges("edits", before.edits, after.edits,
                     [&](int position, const Pair& pair) { insertPair(edit, m_number, position, pair); });
        Insertion annotate(m_database, "INSERT OR REPLACE INTO annotations VALUES (?, ?, ?, ?, ?, ?)");
        writeChanges("annotations", before.annotations, after.annotations,
                     [&](int position, const Annotation& annotation) {
                         QJsonObject classes;
                         for (const auto& [person, given] : annotation.classes.asKeyValueRange())
                             classes[person] = partialClassKey(given);
                         annotate.run(m_number, position,
                                      QJsonDocument(QJsonArray::fromStringList(annotation.tags)),
                                      annotation.note, annotation.disputed, QJsonDocument(classes));
                     });
        if (before.imports != after.imports) {
            clear("imports");
            for (int position = 0; const auto& import : after.imports)
                writeImport(position++, *import);
        }
    }

private:
    void clear(const std::string& table) {
        Insertion(m_database, "DELETE FROM " + table + " WHERE dataset = ?").run(m_number);
    }

    template <typename Value, typename Write>
    void writeChanges(const std::string& table, const QMap<int, Value>& before, const QMap<int, Value>& after,
                      Write write) {
        if (before == after)
            return;
        Insertion erase(m_database, "DELETE FROM " + table + " WHERE dataset = ? AND position = ?");
        for (auto entry = before.begin(); entry != before.end(); ++entry)
            if (!after.contains(entry.key()))
                erase.run(m_number, entry.key());
        for (auto entry = after.begin(); entry != after.end(); ++entry)
            if (const auto old = before.find(entry.key()); old == before.end() || !(*old == *entry))
                write(entry.key(), *entry);
    }

    void writeOrigin(const Corpus& corpus) {
        QJsonArray order;
        for (const Label label : corpus.integerLabels)
            order << toQString(labelKey(label));
        const QJsonObject origin{{"premise_file", withoutFolders(corpus.graphFiles.premise)},
                                 {"hypothesis_file", withoutFolders(corpus.graphFiles.hypothesis)},
                                 {"graph_count", static_cast<qint64>(corpus.join.graphCount)},
                                 {"integer_labels", order}};
        Insertion(m_database, "UPDATE datasets SET name = ?, pairs = ?, origin = ? WHERE number = ?")
            .run(corpus.name, corpus.pairs.size(), QJsonDocument(origin), m_number);
    }

    void writeCorpus(const Corpus& corpus) {
        clear("pairs");
        Insertion insertion = pairInsertion(m_database, "pairs");
        for (int position = 0; position < std::ssize(corpus.pairs); ++position)
            insertPair(insertion, m_number, position, corpus.pairs[position],
                       corpus.join.positions.empty() ? -1 : corpus.join.positions[position]);

        clear("columns");
        for (int position = 0; const ExtraColumn& column : corpus.columns) {
            QByteArray cells;
            QDataStream stream(&cells, QIODevice::WriteOnly);
            for (const std::string_view cell : *column.cells)
                stream.writeBytes(cell.data(), static_cast<uint>(cell.size()));
            Insertion(m_database, "INSERT INTO columns VALUES (?, ?, ?, ?)")
                .run(m_number, position++, column.name, cells);
        }
    }

    void writeImport(int position, const ImportedColumn& import) {
        const ScoreColumn& scores = import.original;
        QByteArray values;
        QDataStream stream(&values, QIODevice::WriteOnly);
        for (std::size_t pair = 0; pair < scores.size(); ++pair)
            stream << scores.at(pair).value_or(qQNaN());
        std::string labels;
        for (const std::optional<Label> label : scores.verdicts)
            labels += label ? storedLabelLetters[static_cast<std::size_t>(*label)] : '-';
        QJsonArray rescored;
        for (auto entry = import.rescored.begin(); entry != import.rescored.end(); ++entry)
            rescored << QJsonObject{{"position", entry.key()},
                                    {"fingerprint", QString::number(entry->fingerprint, 16)},
                                    {"score", entry->score},
                                    {"label", toQString(storedLabel(entry->label))}};
        Insertion(m_database, "INSERT INTO imports VALUES (?, ?, ?, ?, ?, ?, ?, ?)")
            .run(m_number, position, scores.name, scores.provenance, scalingKey(import.scaling), values,
                 std::string_view(labels), QJsonDocument(rescored));
    }

    SQLite::Database& m_database;
    std::int64_t m_number = 0;
};

} // namespace

void createProjectTables(SQLite::Database& database) {
    const std::string pairColumns = R"((dataset INTEGER, position INTEGER, id TEXT, label TEXT,
        premise TEXT, premise_amr TEXT, premise_comments TEXT, premise_line INTEGER,
        hypothesis TEXT, hypothesis_amr TEXT, hypothesis_comments TEXT, hypothesis_line INTEGER,
        graph_position INTEGER, PRIMARY KEY (dataset, position));)";
    database.exec("CREATE TABLE pairs " + pairColumns + "CREATE TABLE edits " + pairColumns + R"(
        CREATE TABLE datasets (number INTEGER PRIMARY KEY, key TEXT UNIQUE, name TEXT, pairs INTEGER, origin TEXT);
        CREATE TABLE columns (dataset INTEGER, position INTEGER, name TEXT, cells BLOB, PRIMARY KEY (dataset, position));
        CREATE TABLE annotations (dataset INTEGER, position INTEGER, tags TEXT, note TEXT, disputed INTEGER,
            classes TEXT, PRIMARY KEY (dataset, position));
        CREATE TABLE imports (dataset INTEGER, position INTEGER, name TEXT, provenance TEXT, scaling TEXT,
            scores BLOB, labels TEXT, rescored TEXT, PRIMARY KEY (dataset, position));
        CREATE TABLE project (id INTEGER PRIMARY KEY CHECK (id = 1), content TEXT);)");
}

void writeProjectTables(SQLite::Database& database, const Project& before, const Project& after) {
    for (const Dataset& dataset : before.datasets)
        if (std::ranges::count(after.datasets, dataset.key, &Dataset::key) == 0)
            DatasetWriter(database, dataset.key).remove();
    QJsonArray order;
    for (const Dataset& dataset : after.datasets) {
        const auto old = std::ranges::find(before.datasets, dataset.key, &Dataset::key);
        DatasetWriter(database, dataset.key).write(old == before.datasets.end() ? Dataset() : *old, dataset);
        order << dataset.key.toString();
    }

    QJsonObject filters;
    for (auto filter = after.savedFilters.begin(); filter != after.savedFilters.end(); ++filter)
        filters[filter.key()] = filterToJson(*filter);
    const QJsonObject content{{"datasets", order},
                              {"filters", filters},
                              {"metrics", settingsToJson(after.metricSettings)},
                              {"partial", after.partialSettings.toJson()},
                              {"view", after.view}};
    Insertion(database, "INSERT OR REPLACE INTO project VALUES (1, ?)").run(QJsonDocument(content));
}

} // namespace subsume
