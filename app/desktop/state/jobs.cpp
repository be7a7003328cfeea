#include "app/desktop/state/jobs.h"

#include <QApplication>
#include <QTimer>

#include <algorithm>

namespace subsume {

Jobs::Jobs(QObject* parent) : QObject(parent) {
    connect(this, &Jobs::ended, this, &Jobs::deliverOne, Qt::QueuedConnection);
}

Jobs::~Jobs() {
    cancelAll();
}

void Jobs::launch(Kind kind, const QString& lane, const QString& activity,
                  std::function<Delivery(const Work&)> run) {
    cancel(lane);
    const auto job = m_jobs.emplace(m_jobs.end());
    job->kind = kind;
    job->lane = lane;
    job->activity = activity;
    job->thread = std::jthread([this, job, run = std::move(run)](const std::stop_token& stop) {
        Delivery& deliver = job->deliver;
        try {
            deliver = run({0, stop, [&percent = job->percent](std::size_t done, std::size_t total) {
                               percent = static_cast<int>(100 * done / std::max<std::size_t>(total, 1));
                           }});
        } catch (const Cancelled&) {
            deliver = [this] { emit stopped(); };
        } catch (const InputError& error) {
            deliver = [this, problem = error.problem()] { emit failed(problem); };
        } catch (const std::bad_alloc&) {
            deliver = [this] { emit failed({Severity::Error, tr("there is not enough memory")}); };
        } catch (const std::exception& error) {
            deliver = [this, cause = QString::fromUtf8(error.what())] {
                emit failed({Severity::Error, cause});
            };
        }
        job->hasEnded = true;
        emit ended(QPrivateSignal());
    });
}

void Jobs::deliverOne() {
    const auto job = std::ranges::find_if(m_jobs, [](const Job& one) {
        const bool mustWait =
            one.kind == Kind::Opening && one.isWanted && QApplication::activeModalWidget() != nullptr;
        return one.hasEnded && !mustWait;
    });
    if (job == m_jobs.end()) {
        QTimer::singleShot(50, this, &Jobs::deliverOne);
        return;
    }
    const Delivery deliver = job->isWanted ? std::move(job->deliver) : nullptr;
    m_jobs.erase(job);
    if (deliver)
        deliver();
}

void Jobs::cancel(const QString& lane) {
    for (Job& job : m_jobs)
        if (job.lane == lane)
            job.drop();
}

void Jobs::askToStop(const QString& lane) {
    for (Job& job : m_jobs)
        if (job.lane == lane)
            job.thread.request_stop();
}

void Jobs::cancelActivities() {
    const bool onlyExports = isExporting();
    if (!onlyExports)
        emit aboutToCancel();
    for (Job& job : m_jobs)
        if (onlyExports ? job.kind == Kind::Export : !job.activity.isEmpty())
            job.drop();
}

void Jobs::cancelAll() {
    for (Job& job : m_jobs)
        job.drop();
}

bool Jobs::isRunning(const QString& lane) const {
    return std::ranges::any_of(m_jobs, [&](const Job& job) { return job.lane == lane && job.isWanted; });
}

bool Jobs::isExporting() const {
    return std::ranges::any_of(m_jobs,
                               [](const Job& job) { return job.kind == Kind::Export && job.isWanted; });
}

std::optional<Jobs::Activity> Jobs::activity() const {
    for (const Job& job : m_jobs)
        if (!job.activity.isEmpty() && job.isWanted && (job.kind == Kind::Export) == isExporting())
            return Activity{job.activity, job.percent};
    return std::nullopt;
}

} // namespace subsume
