#include "core/metrics/live_model.h"

#include "core/metrics/hybrid.h"
#include "core/metrics/registry.h"
#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace subsume {
namespace {

using Probabilities = std::map<Label, double>;

std::optional<Label> labelIn(const QJsonValue& value) {
    return labelFromWord(value.toString().toStdString());
}

std::optional<Prediction> likeliest(const Probabilities& classes) {
    double total = 0;
    for (const auto& [label, probability] : classes)
        total += probability < 0 ? HUGE_VAL : probability;
    if (!classes.contains(Label::Entailment) || std::abs(total - 1) > 0.02)
        return std::nullopt;
    return Prediction{classes.at(Label::Entailment),
                      std::ranges::max_element(classes, {}, &Probabilities::value_type::second)->first};
}

std::optional<Prediction> predictionIn(const QJsonObject& answer) {
    Probabilities classes;
    const QJsonObject named = answer["probabilities"].toObject(answer);
    for (auto entry = named.begin(); entry != named.end(); ++entry)
        if (const std::optional<Label> label = labelIn(entry.key()); label && entry->isDouble())
            classes[*label] = entry->toDouble();
    if (!classes.empty())
        return likeliest(classes);
    const QJsonValue written = answer.contains("label") ? answer["label"] : answer["prediction"];
    const std::optional<Label> label = labelIn(written);
    const bool hasLabel = !written.isUndefined() && !written.isNull();
    const double score = answer["score"].toDouble(label && !answer.contains("score") ? 1 : -1);
    if (hasLabel != label.has_value() || score < 0 || score > 1)
        return std::nullopt;
    // Beside another label, a score is entailment's or that label's. Either way entailment's is at most this.
    return Prediction{
        label.value_or(Label::Entailment) == Label::Entailment ? score : std::min(score, 1 - score), label};
}

/// What a transformers pipeline gives: a label and a score for its best class, or for each.
std::optional<Prediction> predictionIn(const QJsonArray& answer) {
    if (answer.size() == 1)
        return predictionIn(answer.first().toObject());
    Probabilities classes;
    for (const auto entry : answer)
        if (const std::optional<Label> label = labelIn(entry.toObject().value("label")))
            classes[*label] = entry.toObject().value("score").toDouble();
    return likeliest(classes);
}

} // namespace

std::optional<Prediction> readPrediction(std::string_view line) {
    static const QRegularExpression attempt(
        R"(^(?:\{|\[\s*[-{\[\d][^:]*\]$|\[\s*\{|label_\d+$|nan$|[-+.,\de\s]+$))",
        QRegularExpression::CaseInsensitiveOption);
    line = trimmed(line);
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray(line.data(), std::ssize(line)));
    std::optional<Prediction> prediction;
    if (const std::optional<double> number = parseNumber(line))
        prediction = predictionIn(QJsonObject{{"score", *number}});
    else if (json.isNull())
        prediction = predictionIn(QJsonObject{{"label", toQString(line).remove(u'"')}});
    else
        prediction = json.isArray() ? predictionIn(json.array()) : predictionIn(json.object());
    if (!prediction && toQString(line).contains(attempt))
        throw InputError(
            fill(Tr::tr("%1 is no prediction. Write a label's name, the probability of entailment, or "
                        "JSON with a probability for each label's name"),
                 inQuotes(line)));
    return prediction;
}

Prediction LiveModel::predict(const Pair& pair, const Work& work) const {
    const QJsonObject question{{"id", toQString(pair.id)},
                               {"premise", toQString(pair.premise.sentence)},
                               {"hypothesis", toQString(pair.hypothesis.sentence)}};
    std::optional<Prediction> prediction;
    QByteArray passedOver;
    const auto take = [&](const QByteArray& line) {
        passedOver = line;
        prediction = readPrediction({line.data(), static_cast<std::size_t>(line.size())});
        return prediction.has_value();
    };
    if (m_program.ask(QJsonDocument(question).toJson(QJsonDocument::Compact).toStdString(), take, work))
        return *prediction;
    const QString cause =
        fill(Tr::tr("no prediction for pair %1 came within %2 s. The program must write and flush "
                    "one after each line that it reads"),
             pair.id, m_choice.seconds);
    throw InputError(passedOver.isEmpty() ? cause
                                          : fill(Tr::tr("%1. Its last message was: %2"), cause,
                                                 inQuotes(passedOver.toStdString())),
                     LineProgram::nameOf(m_choice.command));
}

ScoreColumn LiveModel::score(std::span<const Pair> pairs, const Work& work) const {
    ScoreColumn column(m_choice.name, pairs.size(), ScoreStatus::NoSentence);
    column.provenance = Tr::tr("your own model's answers");
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        work.throwIfStopped();
        const Pair& pair = pairs[index];
        if (!trimmed(pair.premise.sentence).empty() && !trimmed(pair.hypothesis.sentence).empty()) {
            const Prediction prediction = predict(pair, work);
            column.set(index, prediction.score, ScoreStatus::Exact, prediction.label);
        }
        work.report(index + 1, pairs.size());
    }
    return column;
}

bool isMetricName(const QString& name) {
    return findMetric(name) || name.compare(hybridName, Qt::CaseInsensitive) == 0;
}

} // namespace subsume
