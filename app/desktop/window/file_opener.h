#pragma once

#include "app/desktop/state/workbench.h"
#include "core/import/corpus_reader.h"

namespace subsume {

/// Opens corpora and projects, and makes sure that no work is dropped on the way.
class FileOpener : public QObject {
    Q_OBJECT

public:
    FileOpener(Workbench& bench, QWidget* window);

    /// A project replaces the open one; a corpus is added to it. `pairId` is then selected.
    void open(const QString& path, const QString& pairId = {});
    void openCorpus(const CorpusSource& source, const QString& pairId = {});
    void askHowToRead(const CorpusSource& source);
    /// With what the project remembers of it.
    [[nodiscard]] CorpusSource sourceAt(const QString& path) const;
    void startAfresh();
    /// Opens the newest untitled project that was never closed, else the project that was open last.
    void recover();

    void save();
    /// Each returns false if the user backed out or the work could not be saved.
    bool saveAs(QString path = {});
    bool releaseProject();

    /// Waits for the files that are being exported, unless the user gives them up.
    void finishExports();

    /// From now on nothing is written or asked: for exporting with no display.
    void setUnattended() { m_unattended = true; }

    /// Puts a file first among the recent ones.
    void remember(const QString& path) const;
    [[nodiscard]] static QStringList recentFiles();

signals:
    void lessonChosen(const QString& path);
    /// A folder, which is taken to hold answer files.
    void answersChosen(const QString& folder);

private:
    void openProject(const QString& path, const QString& pairId);
    void selectPair(const QString& pairId);

    Workbench& m_bench;
    QWidget* m_window;
    bool m_unattended = false;
};

} // namespace subsume
