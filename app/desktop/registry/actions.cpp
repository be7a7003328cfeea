#include "app/desktop/registry/actions.h"

#include <QAction>
#include <QMetaEnum>

namespace subsume {

QAction* Actions::add(Id id, QAction* action) {
    const QString name = QMetaEnum::fromType<Id>().valueToKey(id);
    action->setObjectName(name.front().toLower() + name.mid(1));
    return m_actions[id] = action;
}

} // namespace subsume
