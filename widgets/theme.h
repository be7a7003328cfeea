#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

class QLabel;
class QStyle;

/// The colours and small drawings that all views share. Hues are Okabe and Ito's.
namespace subsume::theme {

QPalette palette(bool dark);
/// For QApplication::setStyle, which takes it over.
QStyle* makeStyle();
bool isDark(const QPalette& palette);

/// Vermilion, which means "unsupported" and nothing else.
inline constexpr QColor unsupported(0xd5, 0x5e, 0x00);
QColor hue(int index);
/// The background of the parts that carry badge `number`.
QColor tint(int number, const QPalette& palette);
/// The background of a heat map's cell, from the usual one at 0. Text stays readable on it.
QColor heat(double share, const QPalette& palette);
/// The text colour, faded towards the background but still readable.
QColor faded(const QPalette& palette);
QColor blend(const QColor& from, const QColor& to, double share);

/// Qt guesses whether a tooltip is HTML, so user's text has to be escaped to stay text.
QString plainTooltip(const QString& text);
/// In a menu or button, a lone ampersand would underline the next letter.
QString plainMenuText(QString text);
QFont bold(QFont font);
QFont scaled(QFont font, double factor);
/// A wrapping label that never interprets markup.
QLabel* plainLabel(const QString& text = {});

} // namespace subsume::theme
