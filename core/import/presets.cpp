#include "core/import/presets.h"

#include "core/support/input_file.h"
#include "core/support/messages.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace subsume {
namespace {

constexpr auto presets = std::to_array<Preset>({
    {"ChaosNLI", "majority_label example.premise", "example.premise example.hypothesis majority_label"},
    {"FraCaS", "fracas_answer p h", "p h fracas_answer"},
    {"Label Studio", "annotations.result.value.choices", "- - annotations.result.value.choices"},
    {"Prodigy", "answer _view_id accept", "- - accept"},
    {"Prodigy", "answer _task_hash accept", "- - accept"},
    {"Prodigy", "answer _view_id label", "- - label"},
    {"Prodigy", "answer _task_hash label", "- - label"},
    {"zero-shot", "sequence score.entailment", "sequence - -"},
    {"doccano", "text label Comments"},
    {"GLUE QNLI", "question sentence idx", "sentence question -", "yes,no"},
    {"GLUE QNLI", "question sentence", "sentence question -"},
    {"GLUE QQP", "question1 question2", "question1 question2 -", "no,yes"},
});

/// The class names on each data set's card, in our words.
constexpr auto datasetOrders = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"mrpc", "no,yes"},
    {"qqp", "no,yes"},
    {"wnli", "no,yes"},
    {"paws", "no,yes"},
    {"rte", "yes,no"},
    {"qnli", "yes,no"},
    {"hans", "yes,no"},
    {"axb", "yes,no"},
    {"axg", "yes,no"},
    {"snli", "e,n,c"},
    {"mnli", "e,n,c"},
    {"multinli", "e,n,c"},
    {"anli", "e,n,c"},
    {"xnli", "e,n,c"},
    {"sick", "e,n,c"},
    {"cb", "e,c,n"},
});

/// Nothing if it names none, or several that differ.
std::optional<KnownOrder> orderOfDatasetIn(const QString& name, const QString& source) {
    static const QRegularExpression gaps("[^a-z0-9]+");
    const QStringList words = name.toLower().replace("multi_nli", "multinli").split(gaps);
    std::optional<KnownOrder> found;
    for (const auto& [dataset, order] : datasetOrders) {
        if (!words.contains(toQString(dataset)))
            continue;
        const LabelOrder own = parseLabelOrder(order).value_or(LabelOrder());
        if (found && found->order != own)
            return KnownOrder{};
        found = {own, source.arg(toQString(dataset).toUpper())};
    }
    return found;
}

std::optional<Label> classNamed(const QString& name) {
    static const QRegularExpression paraphrase("^(not?n?[ _-]?)?(equivalent|duplicate|paraphrase)$",
                                               QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = paraphrase.match(name); match.hasMatch())
        return match.hasCaptured(1) ? Label::NonEntailment : Label::Entailment;
    return labelFromWord(name.toStdString());
}

} // namespace

const Preset* findPreset(const Table& table) {
    const auto* const found = std::ranges::find_if(presets, [&](const Preset& preset) {
        return std::ranges::all_of(toQString(preset.columns).split(u' '), [&](const QString& name) {
            return table.names.contains(name, Qt::CaseInsensitive);
        });
    });
    return found == presets.end() ? nullptr : found;
}

std::optional<KnownOrder> orderFromDatasetInfo(const QString& file, const QString& column) {
    const QString path = QFileInfo(file).dir().filePath("dataset_info.json");
    if (!QFileInfo(path).isFile())
        return std::nullopt;
    const QJsonDocument info = QJsonDocument::fromJson(QByteArray::fromStdString(readTextFile(path)));
    const QJsonArray names = info["features"][column]["names"].toArray();
    LabelOrder order;
    for (const QJsonValue name : names)
        if (const std::optional<Label> label = classNamed(name.toString()))
            order.push_back(*label);
    if (order.size() >= 2 && std::ssize(order) == names.size())
        return KnownOrder{order, Tr::tr("as dataset_info.json says")};
    const std::optional<KnownOrder> named =
        orderOfDatasetIn(info["dataset_name"].toString() + u' ' + info["builder_name"].toString() + u' ' +
                             info["config_name"].toString(),
                         Tr::tr("as in %1, which dataset_info.json names"));
    return named && !named->order.empty() ? named : std::nullopt;
}

std::optional<KnownOrder> orderFromPath(const QString& file) {
    QStringList parts = QFileInfo(file).absoluteFilePath().split(u'/');
    while (!parts.isEmpty())
        if (std::optional<KnownOrder> named =
                orderOfDatasetIn(parts.takeLast(), Tr::tr("as in %1, which the path names")))
            return named->order.empty() ? std::nullopt : named;
    return std::nullopt;
}

} // namespace subsume
