#pragma once

#include <QMap>
#include <QStringList>

#include <mutex>
#include <thread>

class QTcpSocket;

namespace subsume::testing {

/// A web server on 127.0.0.1 that can misbehave. It has its own thread, so a test may block on it.
class LoopbackServer {
public:
    enum class Fault { None, CutsConnection, Stalls };
    struct Answer {
        QByteArray body;
        Fault fault = Fault::None; ///< Strikes after half of the body.
        QString redirect = {};
        int status = 200;
        QByteArray headers = {}; ///< Whole lines, each with its "\r\n".
        bool honoursRange = true;
    };

    LoopbackServer();
    ~LoopbackServer() = default;
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    [[nodiscard]] QString address() const;
    /// Every other path gets status 404.
    void serve(const QString& path, const Answer& answer);
    /// Given once each, in turn, before the path's lasting answer.
    void serveFirst(const QString& path, const QList<Answer>& answers);
    /// Answers as the Hugging Face hub does for a model with these files, its redirects included.
    void serveModel(const QString& name, const QMap<QString, QByteArray>& files);
    static QString modelFilePath(const QString& name, const QString& file);
    static QString revision() { return QString(40, u'a'); }
    /// As the client wrote them: whole addresses if it took this server for a proxy.
    [[nodiscard]] QStringList requests() const;
    /// The first byte of each Range that was asked for.
    [[nodiscard]] QList<qsizetype> ranges() const;

private:
    void answer(QTcpSocket& socket);

    int m_port = 0;
    mutable std::mutex m_mutex;
    QMap<QString, Answer> m_answers;
    QMap<QString, QList<Answer>> m_firstAnswers;
    QStringList m_requests;
    QList<qsizetype> m_ranges;
    std::jthread m_thread; ///< Last, so that it ends first.
};

/// Sets an environment variable until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const QString& value) : m_name(name), m_before(qgetenv(name)) {
        qputenv(name, value.toUtf8());
    }
    ~ScopedVariable() { m_before.isNull() ? qunsetenv(m_name) : qputenv(m_name, m_before); }
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char* m_name;
    QByteArray m_before;
};

} // namespace subsume::testing
