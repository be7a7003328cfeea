#include "core/models/tokenizer/steps.h"

#include "core/support/messages.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace subsume::tokenizer {

void refuseStep(const QJsonValue& step) {
    throw Unsupported{fill(Tr::tr("its step %1 is not supported with these options"),
                           inQuotes(step["type"].toString().toStdString()))};
}

QRegularExpression patternOf(const QJsonValue& step) {
    const QJsonValue pattern = step["pattern"];
    const QJsonValue regex = pattern["Regex"].isObject() ? pattern["Regex"]["pattern"] : pattern["Regex"];
    QRegularExpression compiled(regex.toString(QRegularExpression::escape(pattern["String"].toString())),
                                QRegularExpression::UseUnicodePropertiesOption);
    if (!compiled.isValid() || compiled.pattern().isEmpty())
        refuseStep(step);
    return compiled;
}

std::vector<QJsonValue> flattenSteps(const QJsonValue& step, const QString& key) {
    if (!step.isObject())
        return {};
    if (step["type"] != "Sequence")
        return {step};
    std::vector<QJsonValue> steps;
    for (const auto inner : step[key].toArray())
        std::ranges::move(flattenSteps(inner, key), std::back_inserter(steps));
    return steps;
}

} // namespace subsume::tokenizer
