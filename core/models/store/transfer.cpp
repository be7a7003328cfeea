#include "core/models/store/transfer.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace subsume {

void Transfer::run() {
    constexpr int silenceMilliseconds = 60'000;
    // By default Qt 6 takes the system's proxies and follows redirects, though never from https to http.
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, "subsume/" SUBSUME_VERSION);
    request.setTransferTimeout(silenceMilliseconds);
    if (from > 0) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(from) + '-');
        request.setRawHeader("Accept-Encoding", "identity"); // Else the range would be of the packed file.
    }
    QNetworkReply* reply = network.get(request);

    const auto statusSoFar = [&] {
        return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    };
    qint64 received = 0;
    bool isEnded = false;
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, [&] {
        constexpr int whole = 200;
        constexpr int range = 206;
        const QByteArray part = reply->readAll();
        if (isEnded || (statusSoFar() != whole && statusSoFar() != range))
            return;
        isEnded = !receive(part, (statusSoFar() == range ? from : 0) + received);
        received += part.size();
        if (isEnded)
            loop.quit();
    });
    const std::stop_callback interrupt(
        stop, [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();

    status = statusSoFar();
    for (const auto& [name, value] : reply->rawHeaderPairs())
        headers[name.toLower()] = value;
    if (reply->error() == QNetworkReply::OperationCanceledError)
        error = qt_error_string(ETIMEDOUT);
    else if (reply->error() != QNetworkReply::NoError || !reply->isFinished())
        error = reply->errorString();
}

} // namespace subsume
