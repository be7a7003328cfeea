#include "app/desktop/state/jobs.h"

#include <algorithm>

namespace subsume {

Jobs::Jobs(QObject* parent) : QObject(parent) {
    connect(this, &Jobs::ended, this, &Jobs::deliverOne, Qt::QueuedConnection);
}

Jobs::~Jobs() {
    cancelAll();
}

void Jobs::launch(const QString& lane, const QString& activity, std::function<Delivery(const Work&)> run) {
    cancel(lane);
    const auto job = m_jobs.emplace(m_jobs.end());
    job->lane = lane;
    job->activity = activity;
    job->thread = std::jthread([this, job, run = std::move(run)](const std::stop_token& stop) {
        Delivery& deliver = job->deliver;
        try {
            deliver = run({0, stop, [&percent = job->percent](std::size_t done, std::size_t total) {
                               percent = static_cast<int>(100 * done / std::max<std::size_t>(total, 1));
                           }});
        } catch (const Cancelled&) {
            deliver = [] {};
        } catch (const InputError& error) {
            deliver = [this, problem = error.problem()] { emit failed(problem); };
        } catch (const std::exception& error) {
            deliver = [this, cause = QString::fromUtf8(error.what())] {
                emit failed({Severity::Error, cause});
            };
        }
        job->hasEnded = true;
        emit ended({});
    });
}

void Jobs::deliverOne() {
    const auto job = std::ranges::find_if(m_jobs, [](const Job& one) { return one.hasEnded.load(); });
    const Delivery deliver = job->isWanted() ? std::move(job->deliver) : nullptr;
    m_jobs.erase(job);
    if (deliver)
        deliver();
}

void Jobs::cancel(const QString& lane) {
    for (Job& job : m_jobs)
        if (job.lane == lane)
            job.thread.request_stop();
}

void Jobs::cancelActivities() {
    emit aboutToCancel();
    for (Job& job : m_jobs)
        if (!job.activity.isEmpty())
            job.thread.request_stop();
}

void Jobs::cancelAll() {
    for (Job& job : m_jobs)
        job.thread.request_stop();
}

bool Jobs::isRunning(const QString& lane) const {
    return std::ranges::any_of(m_jobs, [&](const Job& job) { return job.lane == lane && job.isWanted(); });
}

std::optional<Jobs::Activity> Jobs::activity() const {
    for (const Job& job : m_jobs)
        if (!job.activity.isEmpty() && job.isWanted())
            return Activity{job.activity, job.percent};
    return std::nullopt;
}

} // namespace subsume
