#pragma once

#include "core/project/project.h"
#include "core/project/project_lock.h"

#include <memory>

namespace SQLite {
class Database;
}

namespace subsume {

/// A project open for writing, which no other window can open meanwhile. It is one SQLite file;
/// docs/projects.md has the format. Every failure is an InputError and leaves the file as it was.
class ProjectFile {
public:
    static constexpr int formatVersion = 1;
    static constexpr QStringView suffix = u".subsume";

    /// Throws UnwritableProject for one that only read() can read.
    static std::unique_ptr<ProjectFile> open(const QString& path, const Work& work = {});
    /// Replaces the file that `path` leads to, but only once the new one is complete. Its permissions stay.
    static std::unique_ptr<ProjectFile> create(const QString& path, const Project& project);
    /// Reads a project without claiming it, even while a window has it open.
    static Project read(const QString& path, const Work& work = {});
    /// Only its settings, which takes no time however large it is.
    static Project readSettings(const QString& path);
    /// By its name or, failing that, its first bytes.
    static bool looksLikeProject(const QString& path);
    static bool isOpenElsewhere(const QString& path);

    ~ProjectFile();
    Q_DISABLE_COPY_MOVE(ProjectFile)

    [[nodiscard]] const QString& path() const { return m_path; }
    /// What the file holds.
    [[nodiscard]] const Project& saved() const { return m_saved; }
    /// Writes what differs from saved() in one transaction, which is on the disk when this returns.
    void save(const Project& project);
    /// False once the file has been deleted, moved or replaced. Only rewrite() can then save.
    [[nodiscard]] bool isInPlace() const;
    /// Writes the whole project again, as create() does.
    void rewrite(const Project& project);
    /// May be called while another thread saves.
    void renewLock() const { m_lock.renew(); }

private:
    explicit ProjectFile(const QString& path);

    QString m_path;
    ProjectLock m_lock;
    std::unique_ptr<SQLite::Database> m_database;
    Project m_saved;
};

} // namespace subsume
