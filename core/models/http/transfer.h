#pragma once

#include <QUrl>

#include <functional>
#include <stop_token>

namespace subsume {

/// One HTTP GET, as passed to the module that links QtNetwork.
struct Transfer {
    QUrl url;
    std::stop_token stop;
    /// Takes each part of a successful answer's body; false ends the transfer. It must not throw.
    std::function<bool(const QByteArray&)> receive;

    int status = 0;     ///< Of the last answer, after redirects; 0 if there was none.
    QString error = {}; ///< Empty if the whole body arrived.
};

} // namespace subsume

/// Blocks until the transfer has ended, failed or been stopped.
extern "C" Q_DECL_EXPORT void subsumeRunTransfer(subsume::Transfer& transfer);
