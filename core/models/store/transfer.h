#pragma once

#include <QMap>
#include <QUrl>

#include <functional>
#include <stop_token>

namespace subsume {

/// One attempt at an HTTP GET.
struct Transfer {
    QUrl url;
    std::stop_token stop;
    /// Takes each part of a successful answer's body, with its position in the whole; false ends the
    /// transfer. It must not throw.
    std::function<bool(const QByteArray& part, qint64 position)> receive;
    qint64 from = 0; ///< The first byte that is wanted. A server may start from 0 all the same.

    int status = 0;                            ///< Of the last answer, after redirects; 0 if there was none.
    QString error = {};                        ///< Empty if the whole body arrived.
    QMap<QByteArray, QByteArray> headers = {}; ///< Of the last answer, by their names in lower case.

    /// Blocks until the transfer has ended, failed or been stopped.
    void run();
};

} // namespace subsume
