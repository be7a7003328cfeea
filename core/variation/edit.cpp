#include "core/variation/edit.h"

#include "core/support/messages.h"

namespace subsume::variation {

QString editName(EditKind kind) {
    constexpr std::array<const char*, editKeys.size()> names{
        QT_TRANSLATE_NOOP("Tr", "A more general word"),
        QT_TRANSLATE_NOOP("Tr", "A more specific word"),
        QT_TRANSLATE_NOOP("Tr", "An opposite word"),
        QT_TRANSLATE_NOOP("Tr", "A modifier added"),
        QT_TRANSLATE_NOOP("Tr", "A modifier dropped"),
        QT_TRANSLATE_NOOP("Tr", "Negation added or removed"),
        QT_TRANSLATE_NOOP("Tr", "Another quantifier"),
        QT_TRANSLATE_NOOP("Tr", "Arguments swapped"),
        QT_TRANSLATE_NOOP("Tr", "Active for passive, or the reverse")};
    return Tr::tr(names.at(static_cast<std::size_t>(kind)));
}

} // namespace subsume::variation
