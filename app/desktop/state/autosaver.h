#pragma once

#include "app/desktop/state/document.h"
#include "core/project/project_file.h"

#include <future>

namespace subsume {

/// Writes every change to the project's file as it is made, in the background. Work in an untitled
/// project goes to a file in the user's data folder, which is found again after a crash.
class Autosaver : public QObject {
    Q_OBJECT

public:
    enum class State {
        NothingToSave,
        Saving,
        Saved, ///< Every change so far is on the disk.
        Failed,
    };

    explicit Autosaver(Document& document, QObject* parent = nullptr);
    ~Autosaver() override;

    [[nodiscard]] State state() const { return m_state; }
    /// Empty for an untitled project.
    [[nodiscard]] QString path() const;

    /// Takes over the file of a project that was just opened; null starts an untitled one.
    void adopt(std::shared_ptr<ProjectFile> file);
    /// Waits until all is saved, and says whether it is.
    bool flush();
    /// Goes on in a new file, or writes its own again if that was lost. Throws InputError.
    void saveAs(const QString& path);
    /// Hands the file over, for another window to go on in.
    [[nodiscard]] std::shared_ptr<ProjectFile> release() { return std::exchange(m_file, nullptr); }
    /// Lets go of the file, and deletes it if the project is untitled.
    void discard();

    /// Nothing is written from now on.
    void stop() { disconnect(&m_document, nullptr, this, nullptr); }

    /// Untitled projects that were never closed, the newest first.
    static QStringList abandonedProjects();

signals:
    void stateChanged();
    void failed(const subsume::Problem& problem);
    /// From the thread that wrote.
    void written(int number, QPrivateSignal);

private:
    struct Outcome {
        std::shared_ptr<ProjectFile> file;
        std::optional<Problem> failure;
    };

    [[nodiscard]] bool isWriting() const { return m_write.valid(); }
    void saveSoon();
    /// Tries again after a failure, and finds out if the file has gone from under a saved project.
    void saveIfLost();
    void collect();
    void setState(State state);

    Document& m_document;
    std::shared_ptr<ProjectFile> m_file;
    std::future<Outcome> m_write;
    int m_writesBegun = 0;
    State m_state = State::NothingToSave;
    bool m_changedMeanwhile = false;
    bool m_lastWriteFailed = false;
};

} // namespace subsume
