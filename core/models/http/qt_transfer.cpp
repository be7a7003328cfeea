#include "core/models/http/transfer.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

void subsumeRunTransfer(subsume::Transfer& transfer) {
    constexpr int silenceMilliseconds = 60'000;
    // By default Qt 6 takes the system's proxies and follows redirects, though never from https to http.
    QNetworkAccessManager network;
    QNetworkRequest request(transfer.url);
    request.setHeader(QNetworkRequest::UserAgentHeader, "subsume/" SUBSUME_VERSION);
    request.setTransferTimeout(silenceMilliseconds);
    QNetworkReply* reply = network.get(request);

    const auto status = [&] { return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); };
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, [&] {
        constexpr int ok = 200;
        if (const QByteArray part = reply->readAll(); status() == ok && !transfer.receive(part))
            loop.quit();
    });
    const std::stop_callback interrupt(
        transfer.stop, [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();

    transfer.status = status();
    if (reply->error() == QNetworkReply::OperationCanceledError)
        transfer.error = qt_error_string(ETIMEDOUT);
    else if (reply->error() != QNetworkReply::NoError || !reply->isFinished())
        transfer.error = reply->errorString();
}
