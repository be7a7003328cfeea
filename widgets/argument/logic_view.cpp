#include "widgets/argument/logic_view.h"

#include "core/support/messages.h"
#include "widgets/argument/logic_html.h"
#include "widgets/theme.h"

#include <QTextBlock>

namespace subsume {

LogicView::LogicView(Side side, QWidget* parent) : QTextBrowser(parent), m_side(side) {
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WordWrap);
    setAccessibleName(side == Side::Premise ? tr("The premise's logical form")
                                            : tr("The hypothesis's logical form"));
    connect(this, &QTextBrowser::highlighted, this, &LogicView::pointAt);
}

void LogicView::pointAt(const QUrl& link) {
    const auto index = static_cast<std::size_t>(link.fragment().toUInt());
    emit pointedAt(link.isEmpty() || index >= m_links.size() ? std::vector<Part>() : m_links[index]);
}

/// The Tab key selects one link after another, and Qt does not say so.
bool LogicView::focusNextPrevChild(bool next) {
    const bool hasMoved = QTextBrowser::focusNextPrevChild(next);
    pointAt(textCursor().hasSelection() ? QUrl(textCursor().charFormat().anchorHref()) : QUrl());
    return hasMoved;
}

void LogicView::setForm(const ShownForm& form, Notation notation) {
    // Qt takes seconds over tables by the hundred.
    constexpr std::size_t mostSignsInBoxes = 600;
    constexpr std::size_t mostSigns = 6000;
    m_links.clear();
    const SignsMarkup markup = [this](const QString& html, const logic::Origin& origin) {
        if (m_links.emplace_back(partsOf(m_side, origin)).empty())
            return html;
        return fill("<a href='#%1' style='color:%2; text-decoration:none'>%3</a>", m_links.size() - 1,
                    palette().color(QPalette::Text).name(), html);
    };
    if (form.formula.size() > mostSigns)
        setPlainText(tr("This form is too large to show. “subsume-cli logic” prints it."));
    else if (notation != Notation::Formula && form.formula.size() > mostSignsInBoxes)
        setHtml("<p>" + tr("This form is too large for boxes.") + "</p>" +
                formulaAsHtml(form.formula, markup));
    else
        setHtml(notation != Notation::Formula
                    ? boxesAsHtml(notation == Notation::Boxes ? form.boxes.withoutAsides() : form.boxes,
                                  theme::faded(palette()), markup)
                    : formulaAsHtml(form.formula, markup));
    setExtraSelections({});
}

void LogicView::setLit(const std::set<Part>& lit) {
    QTextCharFormat tinted;
    tinted.setBackground(
        theme::blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.3));
    QList<ExtraSelection> selections;
    for (QTextBlock block = document()->begin(); block.isValid() && !lit.empty(); block = block.next())
        for (const QTextLayout::FormatRange& range : block.textFormats())
            if (range.format.isAnchor() &&
                std::ranges::any_of(m_links.at(range.format.anchorHref().mid(1).toUInt()),
                                    [&](const Part& it) { return lit.contains(it); })) {
                QTextCursor cursor(block);
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
                selections.push_back({cursor, tinted});
            }
    setExtraSelections(selections);
}

} // namespace subsume
