#include "app/desktop/window/manual.h"

#include "core/support/installation.h"
#include "widgets/layouts.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>

namespace subsume {
namespace {

constexpr int manualWidth = 980;

class FittingBrowser : public QTextBrowser {
public:
    /// Screenshots are wider than the page.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        QImage image =
            type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray()) : QImage();
        if (image.isNull())
            return resource;
        image =
            image.scaledToWidth(qRound((manualWidth - 70) * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }
};

/// As links name a heading: "Why this classifier" is "why-this-classifier".
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w -])");
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

} // namespace

Manual::Manual(QWidget* parent) : QWidget(parent, Qt::Window), m_text(new FittingBrowser) {
    setWindowTitle(tr("Manual (in English)"));
    resize(manualWidth, 680);
    m_text->setObjectName("manualText");
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(18);
    auto* back = new QPushButton(tr("Back"));
    auto* contents = new QPushButton(tr("Contents"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    search->setMinimumWidth(manualWidth / 4);
    fillWith(this, {rowOf({back, contents, {nullptr, 1}, search}), {m_text, 1}});
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(back, &QPushButton::clicked, m_text, &QTextBrowser::backward);
    connect(m_text, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(contents, &QPushButton::clicked, this, [this] { showPage("README.md#manual"); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (m_text->find(search->text()))
            return;
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(search->text());
    });
    new QShortcut(QKeySequence::Find, this, search, qOverload<>(&QWidget::setFocus));
    new QShortcut(Qt::Key_Escape, this, this, &QWidget::close);
}

void Manual::showPage(const QString& page) {
    show();
    activateWindow();
    follow(QUrl::fromLocalFile(installedPath("share/subsume/manual/README.md")).resolved(QUrl(page)));
}

void Manual::follow(const QUrl& link) {
    const QUrl target = m_text->source().resolved(link);
    if (!target.isLocalFile()) {
        QDesktopServices::openUrl(target);
        return;
    }
    m_text->setSource(target.adjusted(QUrl::RemoveFragment), QTextDocument::MarkdownResource);
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == target.fragment()) {
            m_text->moveCursor(QTextCursor::End);
            m_text->setTextCursor(QTextCursor(block));
        }
}

} // namespace subsume
