#include "widgets/layouts.h"

#include <QWidget>

namespace subsume {

QWidget* fillWith(QWidget* parent, std::initializer_list<Placed> children, QBoxLayout::Direction direction) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (const Placed& child : children) {
        if (child.widget == nullptr)
            layout->addStretch(child.stretch);
        else
            layout->addWidget(child.widget, child.stretch);
    }
    return parent;
}

QWidget* rowOf(std::initializer_list<Placed> children) {
    return fillWith(new QWidget, children, QBoxLayout::LeftToRight);
}

QWidget* columnOf(std::initializer_list<Placed> children) {
    return fillWith(new QWidget, children);
}

} // namespace subsume
