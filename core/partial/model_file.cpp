#include "core/partial/trained_model.h"
#include "core/support/input_file.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

// A trained model as JSON; docs/partial.md has the format.
namespace subsume::partial {
namespace {

constexpr auto modelFormatName = "subsume-partial-model";

template <typename Number>
QJsonArray numbersToJson(const std::vector<Number>& numbers) {
    QJsonArray array;
    for (const Number number : numbers)
        array << number;
    return array;
}

template <typename Number>
std::vector<Number> numbersIn(const QJsonValue& array) {
    std::vector<Number> numbers;
    for (const auto value : array.toArray())
        numbers.push_back(std::integral<Number> ? static_cast<Number>(value.toInt(-1))
                                                : static_cast<Number>(value.toDouble()));
    return numbers;
}

bool isBelow(int index, std::size_t count) {
    return index >= 0 && std::cmp_less(index, count);
}

bool isSoundTree(const std::vector<Fitted::Node>& tree, std::size_t width) {
    for (int index = 0; const Fitted::Node& node : tree) {
        const auto follows = [&](int next) { return next > index && isBelow(next, tree.size()); };
        if (node.feature < 0 ? !isBelow(node.low, allPartialClasses.size())
                             : !isBelow(node.feature, width) || !follows(node.low) || !follows(node.high))
            return false;
        ++index;
    }
    return !tree.empty();
}

bool isSoundModel(const TrainedModel& model) {
    const Fitted& fitted = model.fitted;
    const std::size_t width = model.inputs.size();
    const auto isSoundSum = [&](const Fitted::Sum& sum) {
        return isBelow(sum.positive, allPartialClasses.size()) &&
               sum.negative < std::ssize(allPartialClasses) &&
               sum.weights.size() == 1 + (sum.negative < 0 ? width : sum.vectors.size()) &&
               std::ranges::all_of(sum.vectors,
                                   [&](int vector) { return isBelow(vector, fitted.supportVectors.size()); });
    };
    return width > 0 && fitted.trees.empty() != fitted.sums.empty() &&
           std::ranges::all_of(fitted.sums, isSoundSum) &&
           std::ranges::all_of(model.inputs,
                               [](const TrainedModel::Input& input) { return input.deviation > 0; }) &&
           std::ranges::all_of(fitted.trees, [&](const auto& tree) { return isSoundTree(tree, width); }) &&
           std::ranges::all_of(fitted.supportVectors,
                               [&](const auto& vector) { return vector.size() == width; });
}

} // namespace

void TrainedModel::save(const QString& path) const {
    QJsonArray features;
    for (const auto& [feature, mean, deviation] : inputs)
        features << QJsonObject{{"name", featureKey(feature)}, {"mean", mean}, {"deviation", deviation}};
    QJsonArray trees;
    for (const std::vector<Fitted::Node>& tree : fitted.trees) {
        QJsonArray nodes;
        for (const Fitted::Node& node : tree)
            nodes << QJsonArray{node.feature, node.threshold, node.low, node.high};
        trees << nodes;
    }
    QJsonArray sums;
    for (const Fitted::Sum& sum : fitted.sums)
        sums << QJsonObject{{"positive", sum.positive},
                            {"negative", sum.negative},
                            {"vectors", numbersToJson(sum.vectors)},
                            {"weights", numbersToJson(sum.weights)}};
    QJsonArray vectors;
    for (const std::vector<float>& vector : fitted.supportVectors)
        vectors << numbersToJson(vector);
    const QJsonObject json{{"format", modelFormatName},
                           {"version", formatVersion},
                           {"classifier", learnerKey(learner)},
                           {"resources", provenance},
                           {"features", features},
                           {"trees", trees},
                           {"sums", sums},
                           {"vectors", vectors},
                           {"gamma", fitted.gamma}};
    writeFile(path,
              [&](QIODevice& out) { out.write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n'); });
}

TrainedModel TrainedModel::load(const QString& path) {
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(readTextFile(path)));
    const auto damaged = [&] {
        return InputError(Tr::tr("this is not a partial entailment model, or it is damaged"), path);
    };
    if (json["format"] == modelFormatName && json["version"].toInt() > formatVersion)
        throw InputError(Tr::tr("this file was saved by a newer version of Subsume"), path);
    const std::optional<Learner> learner = learnerFromKey(json["classifier"].toString());
    if (json["format"] != modelFormatName || !learner)
        throw damaged();
    TrainedModel model{*learner, {}, {}, json["resources"].toString()};
    for (const QJsonValue input : json["features"].toArray()) {
        const std::optional<Feature> feature = featureFromKey(input["name"].toString());
        if (!feature)
            throw damaged();
        model.inputs.push_back({*feature, input["mean"].toDouble(), input["deviation"].toDouble()});
    }
    for (const auto tree : json["trees"].toArray())
        for (auto& nodes = model.fitted.trees.emplace_back(); const QJsonValue node : tree.toArray())
            nodes.push_back(
                {node[0].toInt(), static_cast<float>(node[1].toDouble()), node[2].toInt(), node[3].toInt()});
    for (const QJsonValue sum : json["sums"].toArray())
        model.fitted.sums.push_back({sum["positive"].toInt(-1), sum["negative"].toInt(),
                                     numbersIn<int>(sum["vectors"]), numbersIn<double>(sum["weights"])});
    for (const auto vector : json["vectors"].toArray())
        model.fitted.supportVectors.push_back(numbersIn<float>(vector));
    model.fitted.gamma = json["gamma"].toDouble();
    if (!isSoundModel(model))
        throw damaged();
    return model;
}

} // namespace subsume::partial
