#include "core/models/store/http_get.h"

#include "core/models/store/transfer.h"
#include "core/support/messages.h"

#include <algorithm>

namespace subsume {
namespace {

constexpr int mostRetries = 5;
constexpr int firstErrorStatus = 400;

Transfer runTransfer(const QUrl& url, qint64 from, const Work& work, const BodyReceiver& receive) {
    std::exception_ptr failure; // An exception must not cross Qt's event loop.
    Transfer transfer{url, work.stop,
                      [&](const QByteArray& part, qint64 position) {
                          try {
                              receive(part, position);
                          } catch (...) {
                              failure = std::current_exception();
                          }
                          return !failure;
                      },
                      from};
    transfer.run();
    transfer.receive = nullptr;
    work.throwIfStopped();
    if (failure)
        std::rethrow_exception(failure);
    return transfer;
}

bool isPassingStatus(int status) {
    return status == 408 || status == 429 || status >= 500;
}

/// What the server asks for, within reason. Else a refusal waits 1, 2, 4, 8 and 8 s, and a broken transfer 1.
std::chrono::seconds delayBefore(int retry, const Transfer& failed) {
    constexpr int longestAsked = 300;
    bool isGiven = false;
    if (const int asked = failed.headers.value("retry-after").toInt(&isGiven); isGiven)
        return std::chrono::seconds(std::clamp(asked, 0, longestAsked));
    return std::chrono::seconds(failed.status >= firstErrorStatus ? std::min(1 << retry, 8) : 1);
}

} // namespace

HttpError::HttpError(int status, const QUrl& url, HttpHeaders headers)
    : InputError(fill(Tr::tr("the server answered with HTTP status %1"), status), shownUrl(url)),
      m_status(status),
      m_headers(std::move(headers)) {}

QString shownUrl(const QUrl& url) {
    return url.toDisplayString(QUrl::RemoveUserInfo);
}

HttpHeaders httpGet(const QUrl& url, const Work& work, const BodyReceiver& receive) {
    if (url.scheme() != "https" && url.scheme() != "http")
        throw InputError(Tr::tr("is not an http or https address"), shownUrl(url));
    qint64 received = 0;
    qint64 furthest = 0;
    bool hasAnswered = false;
    for (int retry = 0;; ++retry) {
        const Transfer transfer =
            runTransfer(url, received, work, [&](const QByteArray& part, qint64 position) {
                receive(part, position);
                received = position + part.size();
            });
        const bool isRefused = transfer.status >= firstErrorStatus;
        if (!isRefused && transfer.error.isEmpty())
            return transfer.headers;
        if (received > std::exchange(furthest, std::max(furthest, received)))
            retry = 0;
        if (isRefused && (retry == mostRetries || !isPassingStatus(transfer.status)))
            throw HttpError(transfer.status, url, transfer.headers);
        // A user who is offline is told so at once.
        hasAnswered |= transfer.status != 0;
        if (retry == mostRetries || !hasAnswered)
            throw InputError(
                fill(Tr::tr("the download failed: %1. Check the connection and try again"), transfer.error),
                shownUrl(url));
        work.pause(delayBefore(retry, transfer));
    }
}

} // namespace subsume
