#include "core/models/runtime/result_cache.h"

#include "core/support/messages.h"
#include "core/support/output_file.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QHash>
#include <QStandardPaths>
#include <QUuid>
#include <SQLiteCpp/SQLiteCpp.h>

#include <atomic>
#include <cstring>

namespace subsume {
namespace {

QByteArray shortDigest(const QByteArray& bytes) {
    constexpr int keyBytes = 16;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(keyBytes);
}

QString cacheFileFor(const QString& modelFolder) {
    return ResultCache::folder() + u'/' + shortDigest(modelFolder.toUtf8()).toHex() + ".sqlite";
}

/// Runs `use` on a statement, in one transaction. The cache only saves time, so a failure is just logged.
void withCache(const QString& file, const char* sql, const std::function<void(SQLite::Statement&)>& use) {
    constexpr int busyMilliseconds = 5000;
    try {
        makePrivateFolder(ResultCache::folder());
        SQLite::Database database(file.toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                  busyMilliseconds);
        QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
        database.exec("PRAGMA synchronous = OFF;"
                      "CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, value BLOB NOT NULL)");
        SQLite::Transaction transaction(database);
        SQLite::Statement statement(database, sql);
        use(statement);
        transaction.commit();
    } catch (const SQLite::Exception& error) {
        static std::atomic_flag warned;
        const Problem problem{
            Severity::Warning,
            fill(Tr::tr("results are not being cached (%1). Delete the file or make it writable"),
                 QString::fromUtf8(error.what())),
            file};
        if (!warned.test_and_set())
            qWarning("%s", qUtf8Printable(problem.toString()));
    }
}

void bindBytes(SQLite::Statement& statement, int index, const QByteArray& bytes) {
    statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
}

/// Unlike the time of modification, the time of the last change cannot be carried over by a copy.
QString markOfFile(const QFileInfo& file) {
    return fill(QStringLiteral("%1 %2 %3 %4"), file.canonicalFilePath(), file.size(),
                file.lastModified().toMSecsSinceEpoch(), file.metadataChangeTime().toMSecsSinceEpoch());
}

} // namespace

ResultCache::ResultCache(const ModelFiles& model, const QByteArray& task)
    : ResultCache(model.folder, model.fingerprint, task) {}

ResultCache::ResultCache(const QString& owner, const QByteArray& fingerprint, const QByteArray& task,
                         std::function<bool(const QByteArray&)> isPassing)
    : m_file(cacheFileFor(owner)),
      m_salt(shortDigest(fingerprint + task)),
      m_isPassing(std::move(isPassing)) {}

bool ResultCache::isLasting(const QByteArray& result) const {
    return !result.isEmpty() && !(m_isPassing && m_isPassing(result));
}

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

    withCache(m_file, "SELECT value FROM results WHERE key = ?", [&](SQLite::Statement& lookUp) {
        for (std::size_t place = 0; place < keys.size(); ++place) {
            bindBytes(lookUp, 1, keys[place]);
            if (lookUp.executeStep())
                if (QByteArray kept = QByteArray::fromStdString(lookUp.getColumn(0).getString());
                    isLasting(kept))
                    results[place] = std::move(kept);
            lookUp.reset();
        }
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
    withCache(m_file, "INSERT OR REPLACE INTO results VALUES (?, ?)", [&](SQLite::Statement& insert) {
        for (std::size_t turn = 0; turn < missing.size(); ++turn)
            if (isLasting(computed[turn])) {
                bindBytes(insert, 1, keys[missing[turn]]);
                bindBytes(insert, 2, computed[turn]);
                insert.exec();
                insert.reset();
            }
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
    constexpr qsizetype mostEntries = 20'000;
    QStringList marks;
    qsizetype entries = 0;
    for (const QString& path : paths) {
        if (QFileInfo(path).isFile())
            marks << markOfFile(QFileInfo(path));
        if (!QFileInfo(path).isDir())
            continue;
        for (QDirIterator entry(path, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             entry.hasNext();) {
            if (++entries > mostEntries)
                return QUuid::createUuid().toByteArray();
            if (const QFileInfo file = entry.nextFileInfo(); file.isFile())
                marks << markOfFile(file);
        }
    }
    marks.sort();
    return marks.join(u'\n').toUtf8();
}

void ResultCache::forget(const QString& modelFolder) {
    QFile::remove(cacheFileFor(modelFolder));
}

} // namespace subsume
