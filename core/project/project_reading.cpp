#include "core/project/project_tables.h"
#include "core/support/messages.h"

#include <QJsonDocument>
#include <QtEndian>

#include <SQLiteCpp/SQLiteCpp.h>

#include <cmath>

namespace subsume {
namespace {

void requireSound(bool condition, const char* table) {
    if (!condition)
        throw InputError(fill(Tr::tr("its table “%1” is incomplete or does not fit the rest"), table));
}

/// Valid until the statement moves on.
std::string_view bytesAt(SQLite::Statement& row, int column) {
    const SQLite::Column value = row.getColumn(column);
    const auto* bytes = static_cast<const char*>(value.getBlob());
    return {bytes, static_cast<std::size_t>(value.getBytes())};
}

QJsonDocument jsonAt(SQLite::Statement& row, int column, const char* table) {
    const std::string_view text = bytesAt(row, column);
    QJsonDocument json = QJsonDocument::fromJson(QByteArray(text.data(), std::ssize(text)));
    requireSound(!json.isNull(), table);
    return json;
}

std::optional<Label> labelWithKey(std::string_view key, const char* table) {
    for (const Label label : {Label::Entailment, Label::Neutral, Label::Contradiction, Label::NonEntailment})
        if (labelKey(label) == key)
            return label;
    requireSound(key.empty(), table);
    return std::nullopt;
}

QMap<QString, PartialClass> classesAt(SQLite::Statement& row, int column) {
    QMap<QString, PartialClass> classes;
    const QJsonObject stored = jsonAt(row, column, "annotations").object();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        const std::optional<PartialClass> read = partialClassFrom(entry->toString().toStdString());
        requireSound(read.has_value(), "annotations");
        classes[entry.key()] = *read;
    }
    return classes;
}

class DatasetReader {
public:
    DatasetReader(SQLite::Database& database, const Work& work) : m_database(database), m_work(work) {}

    Dataset read(const QString& key) {
        SQLite::Statement row(m_database, "SELECT number, name, pairs, origin FROM datasets WHERE key = ?");
        row.bind(1, key.toStdString());
        requireSound(row.executeStep() && !QUuid(key).isNull(), "datasets");
        m_number = row.getColumn(0).getInt64();
        m_corpus->name = toQString(bytesAt(row, 1));
        const QJsonDocument origin = jsonAt(row, 3, "datasets");
        m_corpus->graphFiles = {origin["premise_file"].toString(), origin["hypothesis_file"].toString()};
        m_corpus->join.graphCount = std::max(0, origin["graph_count"].toInt());
        for (const auto label : origin["integer_labels"].toArray())
            m_corpus->integerLabels.push_back(
                labelWithKey(label.toString().toStdString(), "datasets").value_or(Label::NonEntailment));

        readPairs(row.getColumn(2).getInt64());
        readColumns();
        Dataset dataset{QUuid(key), m_corpus};
        forEachRow("edits", [&](SQLite::Statement& edit, int position) {
            requireSound(position >= 0 && position <= dataset.size(), "edits");
            dataset.edits.insert(position, pairAt(edit));
        });
        requireSound(dataset.size() > 0, "pairs");
        forEachRow("annotations", [&](SQLite::Statement& note, int position) {
            requireSound(position >= 0 && position < dataset.size(), "annotations");
            dataset.setAnnotation(position, {jsonAt(note, 2, "annotations").toVariant().toStringList(),
                                             toQString(bytesAt(note, 3)), note.getColumn(4).getInt() != 0,
                                             classesAt(note, 5)});
        });
        forEachRow("imports",
                   [&](SQLite::Statement& import, int) { dataset.imports.push_back(importAt(import)); });
        return dataset;
    }

private:
    template <typename Visit>
    void forEachRow(const std::string& table, Visit visit) {
        SQLite::Statement row(m_database, "SELECT * FROM " + table + " WHERE dataset = ? ORDER BY position");
        row.bind(1, m_number);
        while (row.executeStep()) {
            m_work.throwIfStopped();
            visit(row, row.getColumn(1).getInt());
        }
    }

    Pair pairAt(SQLite::Statement& row) {
        const auto kept = [&](int column) { return m_corpus->store->copy(bytesAt(row, column)); };
        const auto statementAt = [&](int first) {
            return Statement{kept(first), kept(first + 1), kept(first + 2),
                             row.getColumn(first + 3).getInt()};
        };
        return {{statementAt(4), statementAt(8)}, kept(2), labelWithKey(bytesAt(row, 3), "pairs")};
    }

    void readPairs(std::int64_t expected) {
        forEachRow("pairs", [&](SQLite::Statement& row, int position) {
            const int graph = row.getColumn(12).getInt();
            requireSound(position == std::ssize(m_corpus->pairs) &&
                             graph < static_cast<int>(m_corpus->join.graphCount),
                         "pairs");
            m_corpus->pairs.push_back(pairAt(row));
            m_corpus->join.positions.push_back(graph);
            m_work.report(position, expected);
        });
        requireSound(std::ssize(m_corpus->pairs) == expected, "pairs");
    }

    void readColumns() {
        forEachRow("columns", [&](SQLite::Statement& row, int) {
            auto cells = std::make_shared<std::vector<std::string_view>>();
            for (std::string_view rest = m_corpus->store->copy(bytesAt(row, 3)); !rest.empty();) {
                constexpr std::size_t prefix = sizeof(quint32);
                requireSound(rest.size() >= prefix &&
                                 qFromBigEndian<quint32>(rest.data()) <= rest.size() - prefix,
                             "columns");
                cells->push_back(rest.substr(prefix, qFromBigEndian<quint32>(rest.data())));
                rest.remove_prefix(prefix + cells->back().size());
            }
            requireSound(cells->size() == m_corpus->pairs.size(), "columns");
            m_corpus->columns.push_back({toQString(bytesAt(row, 2)), cells});
        });
    }

    std::shared_ptr<const ImportedColumn> importAt(SQLite::Statement& row) {
        const std::size_t pairs = m_corpus->pairs.size();
        auto import = std::make_shared<ImportedColumn>();
        ScoreColumn& scores =
            import->original = {toQString(bytesAt(row, 2)), pairs, ScoreStatus::NotImported};
        scores.provenance = toQString(bytesAt(row, 3));
        const std::optional<Scaling> scaling = scalingFromKey(toQString(bytesAt(row, 4)));
        const std::string_view values = bytesAt(row, 5);
        const std::string_view labels = bytesAt(row, 6);
        requireSound(scaling && values.size() == pairs * sizeof(double) && labels.size() == pairs, "imports");
        import->scaling = scaling.value_or(Scaling::None);
        for (std::size_t pair = 0; pair < pairs; ++pair) {
            const auto value = qFromBigEndian<double>(&values[pair * sizeof(double)]);
            const std::size_t label = storedLabelLetters.find(labels[pair]);
            if (std::isfinite(value))
                scores.set(pair, value, ScoreStatus::Exact,
                           label == std::string_view::npos ? std::nullopt
                                                           : std::optional(static_cast<Label>(label)));
        }
        for (const auto entry : jsonAt(row, 7, "imports").array()) {
            const QJsonObject again = entry.toObject();
            import->rescored.insert(again["position"].toInt(),
                                    {again["fingerprint"].toString().toULongLong(nullptr, 16),
                                     again["score"].toDouble(),
                                     labelWithKey(again["label"].toString().toStdString(), "imports")});
        }
        return import;
    }

    SQLite::Database& m_database;
    const Work& m_work;
    std::int64_t m_number = 0;
    std::shared_ptr<Corpus> m_corpus = std::make_shared<Corpus>();
};

QJsonDocument projectContent(SQLite::Database& database) {
    SQLite::Statement row(database, "SELECT content FROM project");
    requireSound(row.executeStep(), "project");
    return jsonAt(row, 0, "project");
}

Project settingsIn(const QJsonDocument& content) {
    return {{},
            {},
            settingsFromJson(content["metrics"].toObject()),
            content["view"].toObject(),
            partial::Settings::fromJson(content["partial"].toObject())};
}

} // namespace

Project readProjectSettings(SQLite::Database& database) {
    return settingsIn(projectContent(database));
}

Project readProjectTables(SQLite::Database& database, const Work& work) {
    const QJsonDocument content = projectContent(database);
    Project project = settingsIn(content);
    for (const auto key : content["datasets"].toArray()) {
        requireSound(std::ranges::count(project.datasets, QUuid(key.toString()), &Dataset::key) == 0,
                     "project");
        project.datasets.push_back(DatasetReader(database, work).read(key.toString()));
    }
    requireSound(!project.datasets.empty(), "project");
    const QJsonObject filters = content["filters"].toObject();
    for (auto filter = filters.begin(); filter != filters.end(); ++filter)
        project.savedFilters.insert(filter.key(), filterFromJson(filter->toArray()));
    return project;
}

} // namespace subsume
