#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace subsume::testing {

/// Headless Chromium as a phone, driven through its DevTools pipe. Any failure throws.
class Browser {
public:
    static constexpr int phoneWidth = 360;

    /// Files are downloaded into `downloads`.
    explicit Browser(const QString& downloads);
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    static bool isInstalled();

    void open(const QString& path);
    QJsonValue evaluate(const QString& script);
    /// Scrolls to the element, and presses whatever is then at its centre.
    void tap(const QString& selector);
    /// In place of the field's text.
    void type(const QString& selector, const QString& text);
    QString textOf(const QString& selector);
    /// The result of a DevTools method.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});

private:
    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_output;
    QString m_session;
    int m_calls = 0;
};

} // namespace subsume::testing

#define REQUIRE_BROWSER()                                                                                    \
    if (!subsume::testing::Browser::isInstalled()) {                                                         \
        QVERIFY2(qgetenv("CI") != "true", "chromium is not installed");                                      \
        QSKIP("chromium is not installed");                                                                  \
    }
