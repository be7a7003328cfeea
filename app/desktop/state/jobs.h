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
    struct Activity {
        QString text;
        int percent = -1; ///< -1 while unknown.
    };

    explicit Jobs(QObject* parent = nullptr);
    ~Jobs() override;

    /// Calls `run(work)` on another thread, then `done(result)` on this one. `run` must own all that
    /// it uses. With an `activity` text the job shows in the status bar, where it can be cancelled.
    template <typename Run, typename Done>
    void start(const QString& lane, const QString& activity, Run run, Done done) {
        launch(lane, activity,
               [run = std::move(run), done = std::move(done)](const Work& work) mutable -> Delivery {
                   return [result = std::make_shared<decltype(run(work))>(run(work)), done]() mutable {
                       done(std::move(*result));
                   };
               });
    }

    void cancel(const QString& lane);
    void cancelActivities();
    void cancelAll();
    [[nodiscard]] bool isRunning(const QString& lane) const;
    [[nodiscard]] bool isIdle() const { return m_jobs.empty(); }
    [[nodiscard]] std::optional<Activity> activity() const;

signals:
    void failed(const subsume::Problem& problem);
    /// The user has asked to cancel the activities, which are still running.
    void aboutToCancel();
    /// From a job's own thread.
    void ended(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    struct Job {
        QString lane;
        QString activity;
        std::atomic<int> percent = -1;
        Delivery deliver;
        std::atomic<bool> hasEnded = false;
        std::jthread thread;

        [[nodiscard]] bool isWanted() const { return !thread.get_stop_token().stop_requested(); }
    };

    void launch(const QString& lane, const QString& activity, std::function<Delivery(const Work&)> run);

    void deliverOne();

    std::list<Job> m_jobs;
};

} // namespace subsume
