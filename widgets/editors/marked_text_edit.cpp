#include "widgets/editors/marked_text_edit.h"

#include "core/support/limits.h"
#include "core/support/messages.h"
#include "widgets/graph/scene.h"
#include "widgets/theme.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolTip>

namespace subsume {
namespace {

constexpr int badgeRadius = 7;

/// For each byte offset of UTF-8 text, and its end, the position in UTF-16.
std::vector<int> utf16Positions(std::string_view text) {
    std::vector<int> positions{0};
    for (const char byte : text) {
        const auto bits = static_cast<unsigned char>(byte);
        positions.push_back(positions.back() + static_cast<int>((bits & 0xc0) != 0x80) +
                            static_cast<int>(bits >= 0xf0));
    }
    return positions;
}

/// Qt seeks a word's end anew for each line that the word fills, which takes seconds for a very long one.
QTextOption::WrapMode wrapModeFor(const QString& text) {
    constexpr qsizetype longestWord = 1000;
    qsizetype letters = 0;
    for (const QChar c : text) {
        letters = c == u' ' ? 0 : letters + 1;
        if (letters > longestWord)
            return QTextOption::WrapAnywhere;
    }
    return QTextOption::WrapAtWordBoundaryOrAnywhere;
}

} // namespace

bool isUndoOverride(const QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

MarkedTextEdit::MarkedTextEdit(Kind kind, QWidget* parent) : QTextEdit(parent), m_kind(kind) {
    setAcceptRichText(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setMouseTracking(true);
    QFont chosen = kind == Kind::Penman ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : font();
    chosen.setPointSizeF(font().pointSizeF() + (kind == Kind::Sentence ? 1.5 : 0));
    setFont(chosen);
    if (kind == Kind::Penman)
        setLineWrapMode(QTextEdit::NoWrap);
    else if (kind == Kind::Sentence)
        setFixedHeight(heightOfLines(2));
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (!m_showing)
            emit edited();
    });
}

int MarkedTextEdit::heightOfLines(int lines) const {
    return lines * (fontMetrics().height() + (m_kind == Kind::Sentence ? 2 * badgeRadius : 0)) + 12;
}

int MarkedTextEdit::heightOfText() const {
    return std::max(heightOfLines(1), qCeil(document()->size().height()) + 2 * frameWidth());
}

std::string MarkedTextEdit::text() const {
    // toPlainText() would turn no-break spaces into plain ones and shift every span after them.
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').toStdString();
}

std::size_t MarkedTextEdit::mostBytes() const {
    return m_kind == Kind::Sentence ? limits::sentenceBytes : limits::editedGraphBytes;
}

void MarkedTextEdit::showText(std::string_view shown, bool readOnly) {
    // Laying megabytes out would hold the window up for a minute.
    const bool isTooLong = shown.size() > mostBytes();
    setReadOnly(readOnly || isTooLong);
    constexpr std::size_t shownStart = 2000;
    const std::string start =
        isTooLong ? (toQString(shown.substr(0, shownStart)).chopped(1) + u'…').toStdString() : "";
    if (isTooLong)
        shown = start;
    if ((!shown.empty() || document()->isUndoAvailable()) && shown == text())
        return;
    const QScopedValueRollback showing(m_showing, true);
    m_marks.clear();
    m_faults.clear();
    setExtraSelections({});
    const int position = hasFocus() ? textCursor().position() : 0;
    const QString plain = toQString(shown);
    setPlainText({});
    setWordWrapMode(wrapModeFor(plain));
    setPlainText(plain);
    QTextCursor cursor(document());
    if (m_kind == Kind::Sentence) {
        // Each line gets room beneath it for the badges.
        QTextBlockFormat spacing;
        spacing.setLineHeight(2 * badgeRadius, QTextBlockFormat::LineDistanceHeight);
        cursor.select(QTextCursor::Document);
        cursor.mergeBlockFormat(spacing);
    }
    document()->clearUndoRedoStacks();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
}

void MarkedTextEdit::setMarks(const std::vector<TextMark>& marks, const amr::Diagnostics& faults) {
    const std::vector<int> positions = utf16Positions(text());
    const auto rangeOf = [&](Span span) {
        const auto at = [&](int offset) {
            return positions[std::min<std::size_t>(offset, positions.size() - 1)];
        };
        QTextCursor range(document());
        range.setPosition(at(span.offset));
        range.setPosition(at(span.end()), QTextCursor::KeepAnchor);
        return range;
    };
    constexpr std::size_t mostMarks = 3000;
    m_marks.clear();
    // Placing or painting a mark takes Qt a walk along its line, and PENMAN may be all on one.
    int lettersLeft = 2'000'000;
    for (const TextMark& mark : std::span(marks).first(std::min(marks.size(), mostMarks))) {
        m_marks.push_back({rangeOf(mark.span), mark.part, mark.mark});
        lettersLeft -= m_marks.back().range.block().length();
        if (m_kind == Kind::Penman && lettersLeft < 0)
            break;
    }
    m_faults.clear();
    for (const amr::Diagnostic& fault : faults)
        m_faults.push_back(rangeOf(fault.span));
    m_pointed.clear();
    m_lit.clear();
    applyFormats();
}

void MarkedTextEdit::setLit(std::set<Part> lit) {
    m_lit = std::move(lit);
    viewport()->update();
}

QStringList MarkedTextEdit::litWords() const {
    QMap<int, QString> words;
    for (const PlacedMark& placed : m_marks)
        if (m_lit.contains(placed.part))
            words[placed.range.selectionStart()] = placed.range.selectedText();
    return words.values();
}

void MarkedTextEdit::applyFormats() {
    QList<ExtraSelection> selections;
    for (const auto& [range, part, mark] : m_marks) {
        QTextCharFormat format;
        if (mark.badge > 0)
            format.setBackground(theme::tint(mark.badge, palette()));
        else if (mark.unused)
            format.setForeground(theme::faded(palette()));
        format.setFontStrikeOut(mark.struck);
        if (mark.badge > 0 || mark.unused)
            selections.push_back({range, format});
    }
    for (const QTextCursor& range : m_faults) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(Qt::red);
        format.setBackground(theme::blend(palette().color(QPalette::Base), Qt::red, 0.25));
        selections.push_back({range, format});
    }
    setExtraSelections(selections);
    viewport()->update();
}

QRect MarkedTextEdit::boxOf(const QTextCursor& range) const {
    QTextCursor end = range;
    end.setPosition(range.selectionStart());
    const QRect first = cursorRect(end);
    end.setPosition(range.selectionEnd());
    const QRect last = cursorRect(end);
    return last.top() == first.top()
               ? first.united(last)
               : first.adjusted(0, 0, fontMetrics().horizontalAdvance(range.selectedText()), 0);
}

void MarkedTextEdit::paintEvent(QPaintEvent* event) {
    QTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    std::map<int, int> badgesOnLine;
    for (const auto& [range, part, mark] : m_marks) {
        const QRect box = boxOf(range);
        if (!range.hasSelection() || box.bottom() < -2 * badgeRadius || box.top() > viewport()->height())
            continue;
        if (mark.unsupported || m_lit.contains(part)) {
            painter.setPen(m_lit.contains(part) ? QPen(palette().color(QPalette::Text), 1.6)
                                                : QPen(theme::unsupported, 1.4, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(box).adjusted(-0.5, 0.5, 0.5, -0.5), 3, 3);
        }
        if (mark.badge == 0)
            continue;
        QPointF centre(box.center().x(), box.bottom() + badgeRadius);
        if (m_kind == Kind::Penman) {
            QTextCursor lineEnd = range;
            lineEnd.movePosition(QTextCursor::EndOfBlock);
            centre = QRectF(cursorRect(lineEnd)).center() +
                     QPointF(++badgesOnLine[range.blockNumber()] * (2 * badgeRadius + 7), 0);
        }
        paintBox(painter, Scene::badge(centre, QString::number(mark.badge), theme::hue(mark.badge - 1)));
    }
}

void MarkedTextEdit::pointAt(const std::vector<Part>& parts) {
    if (std::exchange(m_pointed, parts) != parts)
        emit pointedAt(parts);
}

void MarkedTextEdit::mouseMoveEvent(QMouseEvent* event) {
    QTextEdit::mouseMoveEvent(event);
    std::vector<Part> parts;
    for (const PlacedMark& placed : m_marks)
        if (boxOf(placed.range).contains(event->position().toPoint()))
            parts.push_back(placed.part);
    pointAt(parts);
}

bool MarkedTextEdit::event(QEvent* event) {
    if (event->type() == QEvent::Leave)
        pointAt({});
    if (event->type() == QEvent::PaletteChange)
        applyFormats();
    return (isUndoRedoEnabled() || !isUndoOverride(*event)) && QTextEdit::event(event);
}

void MarkedTextEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QTextEdit::keyPressEvent(event);
    } else if (m_kind == Kind::Sentence) {
        if (m_takesLines && !isReadOnly())
            textCursor().insertBlock();
        ensureCursorVisible();
    } else if (!isReadOnly()) {
        const QString line = textCursor().block().text();
        const auto indent = std::ranges::find_if_not(line, [](QChar c) { return c == u' '; }) - line.begin();
        insertPlainText(u'\n' + QString(indent, u' '));
    }
}

bool MarkedTextEdit::canInsertFromMimeData(const QMimeData* source) const {
    // A dropped file is for the window to open.
    return source->hasText() && !source->hasUrls();
}

void MarkedTextEdit::insertFromMimeData(const QMimeData* source) {
    // A line that goes on in small letters, after one that began with a capital, was only wrapped.
    static const QRegularExpression wrap(R"((?<![.!?]) *\n\s*(?=\p{Ll}))");
    QString pasted = source->text();
    if (m_kind == Kind::Sentence) {
        pasted.remove(u'\r');
        if (!m_takesLines)
            pasted.replace(u'\n', u' ');
        else if (pasted.contains(u'\n') && !pasted.trimmed().left(1).isLower())
            pasted.replace(wrap, " ");
    }
    if (text().size() + pasted.toUtf8().size() > mostBytes() + textCursor().selectedText().toUtf8().size()) {
        QToolTip::showText(
            mapToGlobal(cursorRect().bottomLeft()),
            fill(tr("Not pasted: the text would be longer than the limit of %1 bytes."), mostBytes()), this);
        return;
    }
    setWordWrapMode(wrapModeFor(toPlainText() + pasted));
    insertPlainText(pasted);
}

} // namespace subsume
