#include "core/amr/plain_words.h"

#include "core/amr/graph.h"
#include "core/support/messages.h"

#include <QRegularExpression>

#include <algorithm>

namespace subsume::amr {
namespace {

constexpr auto describedRoles = std::to_array<PlainRole>({
    {"arg0", QT_TRANSLATE_NOOP("Tr", "doer"), QT_TRANSLATE_NOOP("Tr", "Who does it?")},
    {"arg1", QT_TRANSLATE_NOOP("Tr", "theme"), QT_TRANSLATE_NOOP("Tr", "Whom or what does it concern?")},
    {"arg2", QT_TRANSLATE_NOOP("Tr", "other party"), QT_TRANSLATE_NOOP("Tr", "Who or what else takes part?")},
    {"mod", QT_TRANSLATE_NOOP("Tr", "quality"), QT_TRANSLATE_NOOP("Tr", "What is it like?")},
    {"poss", QT_TRANSLATE_NOOP("Tr", "owner"), QT_TRANSLATE_NOOP("Tr", "Whose is it?")},
    {"part", QT_TRANSLATE_NOOP("Tr", "part"), QT_TRANSLATE_NOOP("Tr", "What part does it have?")},
    {"quant", QT_TRANSLATE_NOOP("Tr", "amount"), QT_TRANSLATE_NOOP("Tr", "How many, or how much?")},
    {"location", QT_TRANSLATE_NOOP("Tr", "place"), QT_TRANSLATE_NOOP("Tr", "Where?")},
    {"source", QT_TRANSLATE_NOOP("Tr", "origin"), QT_TRANSLATE_NOOP("Tr", "From where?")},
    {"destination", QT_TRANSLATE_NOOP("Tr", "goal"), QT_TRANSLATE_NOOP("Tr", "To where?")},
    {"time", QT_TRANSLATE_NOOP("Tr", "time"), QT_TRANSLATE_NOOP("Tr", "When?")},
    {"duration", QT_TRANSLATE_NOOP("Tr", "duration"), QT_TRANSLATE_NOOP("Tr", "For how long?")},
    {"manner", QT_TRANSLATE_NOOP("Tr", "manner"), QT_TRANSLATE_NOOP("Tr", "How?")},
    {"instrument", QT_TRANSLATE_NOOP("Tr", "instrument"), QT_TRANSLATE_NOOP("Tr", "With what?")},
    {"accompanier", QT_TRANSLATE_NOOP("Tr", "company"), QT_TRANSLATE_NOOP("Tr", "Together with whom?")},
    {"beneficiary", QT_TRANSLATE_NOOP("Tr", "beneficiary"), QT_TRANSLATE_NOOP("Tr", "For whom?")},
    {"purpose", QT_TRANSLATE_NOOP("Tr", "purpose"), QT_TRANSLATE_NOOP("Tr", "What for?")},
    {"topic", QT_TRANSLATE_NOOP("Tr", "topic"), QT_TRANSLATE_NOOP("Tr", "About what?")},
    {"condition", QT_TRANSLATE_NOOP("Tr", "condition"), QT_TRANSLATE_NOOP("Tr", "If what is so?")},
});

} // namespace

QString PlainRole::word() const {
    return Tr::tr(untranslatedWord);
}

QString PlainRole::question() const {
    return Tr::tr(untranslatedQuestion);
}

std::span<const PlainRole> commonRoles() {
    return describedRoles;
}

QString plainRole(std::string_view role) {
    const auto isNumbered = [&](std::string_view stem) {
        return role.size() > stem.size() && role.starts_with(stem) && isAsciiDigit(role[stem.size()]);
    };
    if (const auto* const known =
            std::ranges::find_if(describedRoles,
                                 [&](const PlainRole& it) {
                                     return it.role == (role > "arg2" && isNumbered("arg") ? "arg2" : role);
                                 });
        known != describedRoles.end())
        return known->word();
    if (isNumbered("op"))
        return Tr::tr("member");
    if (isNumbered("snt"))
        return Tr::tr("sentence");
    if (role == "consist-of")
        return Tr::tr("made of");
    return toQString(role.starts_with("prep-") ? role.substr(role.find('-') + 1) : role).replace(u'-', u' ');
}

QString plainConcept(std::string_view written) {
    static const QRegularExpression framing("^(have|be)-|-(entity|quantity)$");
    if (written.size() > 1 && written.front() == '"' && written.back() == '"')
        return toQString(written.substr(1, written.size() - 2));
    if (written.empty() || (isAsciiDigit(written.back()) && withoutSense(written) == written))
        return toQString(written);
    if (written == "i")
        return QStringLiteral("I");
    if (written == "amr-unknown")
        return QStringLiteral("?");
    if (written == "have-quant-91")
        return Tr::tr("amount");
    if (written == "have-rel-role-91" || written == "have-org-role-91")
        return Tr::tr("has the role");
    QString words = toQString(withoutSense(written));
    if (written.ends_with("-91") || withoutSense(written) == written)
        words.remove(framing);
    return words.size() > 1 ? words.replace(u'-', u' ') : words;
}

} // namespace subsume::amr
