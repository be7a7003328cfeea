#pragma once

#include "core/support/problem.h"
#include "core/support/work.h"

#include <QObject>

#include <atomic>
#include <list>
#include <thread>

namespace subsume {

/// Runs work in the background. Each job has a lane; a new job supersedes the one in its lane,
/// whose result is dropped.
class Jobs : public QObject {
    Q_OBJECT

public:
    enum class Kind {
        Plain,
        /// Its result changes what a dialog acts on, or opens one, so it waits until none is open.
        Opening,
        /// It writes a file, so it is cancelled only when it is the activity that is shown.
        Export,
    };

    struct Activity {
        QString text;
        int percent = -1; ///< -1 while unknown.
    };

    explicit Jobs(QObject* parent = nullptr);
    ~Jobs() override;

    /// Calls `run(work)` on another thread, then `done(result)` on this one. `run` must own all that
    /// it uses. With an `activity` text the job shows in the status bar, where it can be cancelled.
    template <typename Run, typename Done>
    void start(Kind kind, const QString& lane, const QString& activity, Run run, Done done) {
        launch(kind, lane, activity,
               [run = std::move(run), done = std::move(done)](const Work& work) mutable -> Delivery {
                   return [result = std::make_shared<decltype(run(work))>(run(work)), done]() mutable {
                       done(std::move(*result));
                   };
               });
    }

    template <typename Run, typename Done>
    void start(const QString& lane, const QString& activity, Run run, Done done) {
        start(Kind::Plain, lane, activity, std::move(run), std::move(done));
    }

    void cancel(const QString& lane);
    /// Unlike cancel(), for work with effects of its own: if it is too late to stop, its result is delivered.
    void askToStop(const QString& lane);
    void cancelActivities();
    void cancelAll();
    [[nodiscard]] bool isRunning(const QString& lane) const;
    [[nodiscard]] bool isExporting() const;
    [[nodiscard]] bool isIdle() const { return m_jobs.empty(); }
    [[nodiscard]] std::optional<Activity> activity() const;

signals:
    void failed(const subsume::Problem& problem);
    /// A job has heeded askToStop().
    void stopped();
    /// The user has asked to cancel the activities, which are still running.
    void aboutToCancel();
    /// From a job's own thread.
    void ended(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    struct Job {
        Kind kind = Kind::Plain;
        QString lane;
        QString activity;
        std::atomic<int> percent = -1;
        Delivery deliver;
        bool isWanted = true;
        std::atomic<bool> hasEnded = false;
        std::jthread thread;

        void drop() {
            isWanted = false;
            thread.request_stop();
        }
    };

    void launch(Kind kind, const QString& lane, const QString& activity,
                std::function<Delivery(const Work&)> run);

    void deliverOne();

    std::list<Job> m_jobs;
};

} // namespace subsume
