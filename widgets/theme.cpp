#include "widgets/theme.h"

#include "core/evaluation/curves.h"

#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include <array>

namespace subsume::theme {
namespace {

/// Fusion outlines boxes in a darker shade of the window, which vanishes in a dark theme.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isTickBox = element == PE_IndicatorCheckBox;
        const bool isBox = isTickBox || element == PE_FrameLineEdit || element == PE_Frame;
        if (!isBox || !isDark(option->palette) || option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setPen(isTickBox ? faded(option->palette) : option->palette.color(QPalette::Mid));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element != CE_TabBarTabShape)
            return;
        const QRect tab = option->rect.adjusted(0, 0, -1, -1);
        const bool isCurrent = option->state.testFlag(State_Selected);
        painter->save();
        painter->setPen(option->palette.color(QPalette::Mid));
        if (isDark(option->palette))
            painter->drawPolyline(
                QPolygon({tab.bottomLeft(), tab.topLeft() + QPoint(0, isCurrent ? 0 : 2),
                          tab.topRight() + QPoint(0, isCurrent ? 0 : 2), tab.bottomRight()}));
        if (isCurrent)
            painter->fillRect(tab.left() + 1, tab.top(), tab.width() - 1, 2,
                              option->palette.color(QPalette::Link));
        painter->restore();
    }
};

} // namespace

QStyle* makeStyle() {
    return new OutlinedStyle;
}

QPalette palette(bool dark) {
    QPalette colours =
        dark ? QPalette(QColor(0x3a3d41), QColor(0x2b2d30)) : QPalette(QColor(0xefefef), QColor(0xf4f4f4));
    const QColor base(dark ? 0x1e1f22 : 0xffffff);
    const QColor text(dark ? 0xe6e6e6 : 0x1a1a1a);
    colours.setColor(QPalette::Base, base);
    colours.setColor(QPalette::AlternateBase, blend(base, text, 0.04));
    colours.setColor(QPalette::Mid, blend(base, text, dark ? 0.38 : 0.25));
    colours.setColor(QPalette::Highlight, QColor(0x0072b2));
    colours.setColor(QPalette::HighlightedText, Qt::white);
    colours.setColor(QPalette::PlaceholderText, blend(base, text, 0.65));
    colours.setColor(QPalette::Link, QColor(dark ? 0x56b4e9 : 0x0072b2));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, blend(base, text, 0.45));
    }
    return colours;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor hue(int index) {
    return {plotHues.at(static_cast<std::size_t>(index) % plotHues.size())};
}

QColor tint(int number, const QPalette& palette) {
    return blend(palette.color(QPalette::Base), hue(number - 1), isDark(palette) ? 0.38 : 0.28);
}

QColor heat(double share, const QPalette& palette) {
    return blend(palette.color(QPalette::Base), hue(4), share * (isDark(palette) ? 0.6 : 1));
}

QColor faded(const QPalette& palette) {
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), isDark(palette) ? 0.68 : 0.62);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int left, int right) { return qRound(left + (right - left) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QString plainTooltip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.left(2000).toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QString plainMenuText(QString text) {
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

QFont bold(QFont font) {
    font.setBold(true);
    return font;
}

QFont scaled(QFont font, double factor) {
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

} // namespace subsume::theme
