#include "tests/support/browser.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>
#include <QUrl>

namespace subsume::testing {
namespace {

QString elementAt(const QString& selector) {
    return "document.querySelector(..." + QJsonDocument(QJsonArray{selector}).toJson() + u')';
}

} // namespace

bool Browser::isInstalled() {
    return !QStandardPaths::findExecutable("chromium").isEmpty();
}

Browser::Browser(const QString& downloads) {
    // It reads descriptor 3 and writes 4. Its sandbox cannot start as root, and no name can be looked up.
    m_process.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1)", "sh", "--headless",
                           "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                           "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
                           "--remote-debugging-pipe", "--user-data-dir=" + m_profile.path()});
    call("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", downloads}});
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})
                    .value("sessionId")
                    .toString();
    call("Emulation.setDeviceMetricsOverride",
         {{"width", phoneWidth}, {"height", 700}, {"deviceScaleFactor", 1}, {"mobile", true}});
}

Browser::~Browser() {
    m_process.closeWriteChannel();
    m_process.waitForFinished(5000);
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
    QJsonObject request{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\0');
    for (;;) {
        const qsizetype end = m_output.indexOf('\0');
        if (end < 0) {
            if (!m_process.waitForReadyRead(60'000))
                throw std::runtime_error("Chromium did not answer " + method.toStdString());
            m_output += m_process.readAll();
            continue;
        }
        const QByteArray message = m_output.left(end);
        m_output.remove(0, end + 1);
        const QJsonDocument reply = QJsonDocument::fromJson(message);
        if (reply["id"] != m_calls)
            continue;
        if (reply["error"].isObject() || reply["result"]["exceptionDetails"].isObject())
            throw std::runtime_error(message.toStdString());
        return reply["result"].toObject();
    }
}

QJsonValue Browser::evaluate(const QString& script) {
    return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
        .value("result")
        .toObject()
        .value("value");
}

void Browser::open(const QString& path) {
    evaluate("window.isOldPage = true");
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)}});
    if (!QTest::qWaitFor(
            [this] { return evaluate("!window.isOldPage && document.readyState === 'complete'").toBool(); },
            60'000))
        throw std::runtime_error("the page did not load");
}

void Browser::tap(const QString& selector) {
    const QJsonValue box =
        evaluate("{ const it = " + elementAt(selector) +
                 "; it.scrollIntoView({block: 'center'}); it.getBoundingClientRect().toJSON() }");
    for (const char* type : {"mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"button", "left"},
                                          {"clickCount", 1},
                                          {"x", box["x"].toDouble() + box["width"].toDouble() / 2},
                                          {"y", box["y"].toDouble() + box["height"].toDouble() / 2}});
}

void Browser::type(const QString& selector, const QString& text) {
    tap(selector);
    evaluate("document.activeElement.select()");
    call("Input.insertText", {{"text", text}});
}

QString Browser::textOf(const QString& selector) {
    return evaluate(elementAt(selector) + ".innerText").toString();
}

} // namespace subsume::testing
