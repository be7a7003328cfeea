#pragma once

#include "core/support/problem.h"
#include "core/support/work.h"

#include <QMap>
#include <QUrl>

namespace subsume {

/// By their names in lower case.
using HttpHeaders = QMap<QByteArray, QByteArray>;

/// The server answered, but with an error status.
class HttpError : public InputError {
public:
    HttpError(int status, const QUrl& url, HttpHeaders headers);
    [[nodiscard]] int status() const { return m_status; }
    [[nodiscard]] const HttpHeaders& headers() const { return m_headers; }

private:
    int m_status;
    HttpHeaders m_headers;
};

/// Takes a part of a body. The position falls back to 0 if a server cannot resume.
using BodyReceiver = std::function<void(const QByteArray& part, qint64 position)>;

/// Blocks, follows redirects and uses the system's proxies. As huggingface_hub does, it tries five more times
/// after the statuses 408, 429 and 5xx, and resumes a broken transfer. Throws InputError or Cancelled.
HttpHeaders httpGet(const QUrl& url, const Work& work, const BodyReceiver& receive);

/// Without any password that the address holds.
QString shownUrl(const QUrl& url);

} // namespace subsume
