#include "core/models/result_cache.h"

#include "core/support/messages.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QStandardPaths>
#include <QUuid>

#include <atomic>
#include <cstring>
#include <optional>

namespace subsume {
namespace {

QByteArray shortDigest(const QByteArray& bytes) {
    constexpr int keyBytes = 16;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(keyBytes);
}

QString cacheFileFor(const QString& modelFolder) {
    return ResultCache::folder() + u'/' + shortDigest(modelFolder.toUtf8()).toHex() + ".sqlite";
}

/// Qt ties a connection to its thread, so each use opens its own.
class CacheConnection {
public:
    explicit CacheConnection(const QString& file) : m_file(file) {
        QDir().mkpath(ResultCache::folder());
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", m_name);
        database.setDatabaseName(file);
        if (!database.open()) {
            warn(database.lastError());
            return;
        }
        m_query.emplace(database);
        check(
            m_query->exec("PRAGMA synchronous = OFF") &&
            m_query->exec("CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, value BLOB NOT NULL)"));
    }
    ~CacheConnection() {
        m_query.reset();
        QSqlDatabase::removeDatabase(m_name);
    }
    Q_DISABLE_COPY_MOVE(CacheConnection)

    /// Runs a statement `count` times in one transaction, stopping at the first failure.
    void repeat(const QString& statement, std::size_t count,
                const std::function<bool(QSqlQuery&, std::size_t)>& run) {
        bool fine = m_query && check(m_query->exec("BEGIN") && m_query->prepare(statement));
        for (std::size_t index = 0; fine && index < count; ++index)
            fine = check(run(*m_query, index));
        if (fine)
            check(m_query->exec("COMMIT"));
    }

private:
    bool check(bool succeeded) {
        if (!succeeded) {
            warn(m_query->lastError());
            m_query.reset();
        }
        return succeeded;
    }

    void warn(const QSqlError& error) const {
        static std::atomic_flag warned;
        const Problem problem{
            Severity::Warning,
            fill(Tr::tr("results are not being cached (%1). Delete the file or make it writable"),
                 error.text()),
            m_file};
        if (!warned.test_and_set())
            qWarning("%s", qUtf8Printable(problem.toString()));
    }

    QString m_file;
    QString m_name = QUuid::createUuid().toString();
    std::optional<QSqlQuery> m_query;
};

} // namespace

ResultCache::ResultCache(const ModelFiles& model, const QByteArray& task)
    : ResultCache(model.folder, model.fingerprint, task) {}

ResultCache::ResultCache(const QString& owner, const QByteArray& fingerprint, const QByteArray& task)
    : m_file(cacheFileFor(owner)), m_salt(shortDigest(fingerprint + task)) {}

std::vector<ResultCache::Result> ResultCache::resultsFor(std::span<const std::string> texts,
                                                         const Compute& compute) const {
    const auto computeBytes = [&](std::span<const std::size_t> places) {
        std::vector<QByteArray> computed;
        for (const Result& result : compute(places))
            computed.emplace_back(reinterpret_cast<const char*>(result.data()),
                                  result.size() * sizeof(float));
        return computed;
    };
    std::vector<Result> results;
    for (const QByteArray& bytes : bytesFor(texts, computeBytes))
        if (Result& result = results.emplace_back(bytes.size() / sizeof(float)); !result.empty())
            std::memcpy(result.data(), bytes.data(), result.size() * sizeof(float));
    return results;
}

std::vector<QByteArray> ResultCache::bytesFor(
    std::span<const std::string> texts,
    const std::function<std::vector<QByteArray>(std::span<const std::size_t>)>& compute) const {
    std::vector<QByteArray> results(texts.size());
    if (texts.empty())
        return results;
    std::vector<QByteArray> keys;
    for (const std::string& text : texts)
        keys.push_back(shortDigest(m_salt + QByteArray::fromStdString(text)));

    CacheConnection connection(m_file);
    connection.repeat("SELECT value FROM results WHERE key = ?", keys.size(),
                      [&](QSqlQuery& query, std::size_t place) {
                          query.bindValue(0, keys[place]);
                          if (!query.exec())
                              return false;
                          if (query.next())
                              results[place] = query.value(0).toByteArray();
                          return true;
                      });

    std::vector<std::size_t> missing;
    QHash<QByteArray, std::size_t> turnOfKey;
    for (std::size_t place = 0; place < keys.size(); ++place)
        if (results[place].isEmpty() && !turnOfKey.contains(keys[place])) {
            turnOfKey.insert(keys[place], missing.size());
            missing.push_back(place);
        }
    if (missing.empty())
        return results;

    const std::vector<QByteArray> computed = compute(missing);
    for (std::size_t place = 0; place < keys.size(); ++place)
        if (results[place].isEmpty())
            results[place] = computed[turnOfKey.value(keys[place])];
    connection.repeat("INSERT OR REPLACE INTO results VALUES (?, ?)", missing.size(),
                      [&](QSqlQuery& query, std::size_t turn) {
                          query.bindValue(0, keys[missing[turn]]);
                          query.bindValue(1, computed[turn]);
                          return computed[turn].isEmpty() || query.exec();
                      });
    return results;
}

std::string ResultCache::pairText(std::string_view first, std::string_view second) {
    return (std::to_string(first.size()) + ' ').append(first).append(second);
}

QString ResultCache::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/subsume/results";
}

QByteArray fingerprintOfFiles(const QStringList& paths) {
    QByteArray marks;
    for (const QFileInfo& file : QFileInfoList(paths.begin(), paths.end()))
        marks += QByteArray::number(file.size()) + ' ' +
                 QByteArray::number(file.lastModified().toMSecsSinceEpoch()) + '\n';
    return marks;
}

void ResultCache::forget(const QString& modelFolder) {
    QFile::remove(cacheFileFor(modelFolder));
}

} // namespace subsume
