#include "tests/support/loopback_server.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>
#include <QUrl>

#include <future>

namespace subsume::testing {

LoopbackServer::LoopbackServer() {
    std::promise<int> port;
    std::future<int> isListening = port.get_future();
    m_thread = std::jthread([this, port = std::move(port)](const std::stop_token& stop) mutable {
        QEventLoop loop;
        QTcpServer server;
        QObject::connect(&server, &QTcpServer::newConnection, &server, [&] {
            while (QTcpSocket* socket = server.nextPendingConnection())
                QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
        port.set_value(server.listen(QHostAddress::LocalHost) ? server.serverPort() : 0);
        QTimer wake;
        wake.start(10);
        while (!stop.stop_requested())
            loop.processEvents(QEventLoop::WaitForMoreEvents);
    });
    m_port = isListening.get();
}

QString LoopbackServer::address() const {
    return QStringLiteral("http://127.0.0.1:%1").arg(m_port);
}

void LoopbackServer::serve(const QString& path, const Answer& answer) {
    const std::scoped_lock lock(m_mutex);
    m_answers[path] = answer;
}

void LoopbackServer::serveFirst(const QString& path, const QList<Answer>& answers) {
    const std::scoped_lock lock(m_mutex);
    m_firstAnswers[path] = answers;
}

QString LoopbackServer::modelFilePath(const QString& name, const QString& file) {
    return "/storage/" + name + u'/' + file;
}

void LoopbackServer::serveModel(const QString& name, const QMap<QString, QByteArray>& files) {
    const auto digest = [](const QByteArray& bytes, QCryptographicHash::Algorithm algorithm) {
        return QString::fromLatin1(QCryptographicHash::hash(bytes, algorithm).toHex());
    };
    QJsonArray listing;
    for (const auto& [file, bytes] : files.toStdMap()) {
        const QByteArray blob = "blob " + QByteArray::number(bytes.size()) + '\0' + bytes;
        QJsonObject entry{
            {"path", file}, {"size", bytes.size()}, {"oid", digest(blob, QCryptographicHash::Sha1)}};
        if (file.endsWith(".onnx"))
            entry["lfs"] = QJsonObject{{"oid", digest(bytes, QCryptographicHash::Sha256)}};
        listing << entry;
        serve(u'/' + name + "/resolve/" + revision() + u'/' + file,
              {{}, Fault::None, modelFilePath(name, file)});
        serve(modelFilePath(name, file), {bytes});
    }
    const QJsonObject card{{"sha", revision()},
                           {"cardData", QJsonObject{{"license", "mit"}}},
                           {"config", QJsonDocument::fromJson(files["config.json"]).object()}};
    serve("/api/models/" + name, {QJsonDocument(card).toJson()});
    serve("/api/models/" + name + "/tree/" + revision(), {QJsonDocument(listing).toJson()});
}

QStringList LoopbackServer::requests() const {
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

QList<qsizetype> LoopbackServer::ranges() const {
    const std::scoped_lock lock(m_mutex);
    return m_ranges;
}

void LoopbackServer::answer(QTcpSocket& socket) {
    if (!socket.peek(socket.bytesAvailable()).contains("\r\n\r\n"))
        return;
    const std::scoped_lock lock(m_mutex);
    const QString request = QString::fromUtf8(socket.readAll());
    m_requests << request.section(u' ', 1, 1);
    const QString path = QUrl(m_requests.back()).path();
    Answer reply = m_firstAnswers[path].isEmpty()
                       ? m_answers.value(path, {.body = "no such file", .status = 404})
                       : m_firstAnswers[path].takeFirst();
    if (!reply.redirect.isEmpty()) {
        reply.status = 302;
        reply.headers += "Location: " + reply.redirect.toUtf8() + "\r\n";
    } else if (const qsizetype from = request.section("bytes=", 1).section(u'-', 0, 0).toInt(); from > 0) {
        m_ranges << from;
        if (reply.honoursRange && reply.status == 200) {
            reply.status = 206;
            reply.headers += QStringLiteral("Content-Range: bytes %1-%2/%3\r\n")
                                 .arg(from)
                                 .arg(reply.body.size() - 1)
                                 .arg(reply.body.size())
                                 .toUtf8();
            reply.body.remove(0, from);
        }
    }
    socket.write("HTTP/1.1 " + QByteArray::number(reply.status) + " Status\r\n" + reply.headers +
                 "Connection: close\r\nContent-Length: " + QByteArray::number(reply.body.size()) +
                 "\r\n\r\n" +
                 (reply.fault == Fault::None ? reply.body : reply.body.left(reply.body.size() / 2)));
    if (reply.fault != Fault::Stalls)
        socket.disconnectFromHost();
}

} // namespace subsume::testing
