#pragma once

#include <QBoxLayout>

#include <initializer_list>

// Rows and columns of widgets without margins, in one expression.
namespace subsume {

struct Placed {
    Placed(QWidget* placed, int share = 0) : widget(placed), stretch(share) {}

    QWidget* widget; ///< Null is empty space.
    int stretch;
};

QWidget* fillWith(QWidget* parent, std::initializer_list<Placed> children,
                  QBoxLayout::Direction direction = QBoxLayout::TopToBottom);
QWidget* rowOf(std::initializer_list<Placed> children);
QWidget* columnOf(std::initializer_list<Placed> children);

} // namespace subsume
