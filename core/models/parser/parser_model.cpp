#include "core/models/parser/parser_model.h"

#include "core/models/runtime/model_files.h"
#include "core/support/limits.h"
#include "core/support/messages.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace subsume::parser {
namespace {

constexpr QStringView modelFormat = u"anchored 1";

std::vector<std::string> listIn(const QJsonObject& inventory, const QString& key, const QString& file) {
    std::vector<std::string> texts;
    for (const auto entry : inventory[key].toArray())
        texts.push_back(entry.toString().toStdString());
    if (texts.empty())
        throw damagedModel(fill(Tr::tr("does not list “%1”"), key), file);
    return texts;
}

Inventory::Places placesOf(std::vector<std::string> texts) {
    Inventory::Places places;
    for (std::int64_t place = 0; std::string & text : texts)
        places.emplace(std::move(text), place++);
    return places;
}

} // namespace

std::span<const float> Scores::row(int index) const {
    const auto width = static_cast<std::size_t>(m_tensor.shape.back());
    return m_tensor.floats().subspan(index * width, width);
}

std::span<const float> Scores::row(int child, int head) const {
    return row(child * static_cast<int>(m_tensor.shape[1]) + head);
}

int bestOf(std::span<const float> scores) {
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

double chanceOf(std::span<const float> scores, int answer) {
    double sum = 0;
    for (const float score : scores)
        sum += std::exp(static_cast<double>(score - scores[answer]));
    return 1 / sum;
}

Inventory::Inventory(const QString& file) {
    const QJsonObject lists = readModelJson(file);
    labels = placesOf(listIn(lists, "labels", file));
    rules = placesOf(listIn(lists, "rules", file));
    for (const std::string& set : listIn(lists, "companions", file)) {
        std::vector<std::string>& own = companions.emplace_back();
        for (const QString& label : toQString(set).split(u' ', Qt::SkipEmptyParts))
            own.push_back(label.toStdString());
    }
    roles = listIn(lists, "roles", file);
    tags = listIn(lists, "tags", file);
    features = listIn(lists, "features", file);
    relations = listIn(lists, "relations", file);
    const Places placeOfTag = placesOf(tags);
    const Places placeOfFeatures = placesOf(features);
    for (const std::string& tagging : listIn(lists, "taggings", file)) {
        const std::size_t space = tagging.find(' ');
        const auto tag = placeOfTag.find(tagging.substr(0, space));
        const auto bundle = placeOfFeatures.find(tagging.substr(space + 1));
        if (tag == placeOfTag.end() || bundle == placeOfFeatures.end())
            throw damagedModel(fill(Tr::tr("does not list “%1”"), tagging), file);
        taggings.emplace_back(tag->second, bundle->second);
    }
}

std::int64_t Inventory::numberOfLabel(std::string_view label) const {
    const auto found = labels.find(label);
    return found != labels.end() ? found->second : static_cast<std::int64_t>(label.starts_with('='));
}

QStringList Model::filesIn(const QString& folder) {
    QStringList files;
    for (const char* name : {"config.json", "inventory.json", "lexicon.tsv", "tokenizer.json", "words.onnx",
                             "companions.onnx", "edges.onnx"}) {
        files << folder + u'/' + name;
        if (!QFileInfo::exists(files.back()))
            throw InputError(Tr::tr("this file of the parser is missing"), files.back());
        if (files.size() == 1 && readModelJson(files.back())["format"].toString() != modelFormat)
            throw InputError(Tr::tr("this parser is from another version of Subsume. Train it again with "
                                    "scripts/train-parser, or use the built-in one"),
                             folder);
    }
    return files;
}

Model::Model(const QString& folder)
    : tokenizer(folder + "/tokenizer.json", limits::parsedSentenceTokens),
      lexicon(folder + "/lexicon.tsv"),
      inventory(folder + "/inventory.json"),
      m_folder(folder),
      m_words(folder + "/words.onnx"),
      m_companions(folder + "/companions.onnx"),
      m_edges(folder + "/edges.onnx") {}

Scores Model::take(Tensors& outputs, const std::string& name, const std::vector<std::size_t>& shape) const {
    Tensor& tensor = outputs.at(name);
    const auto isLength = [](std::int64_t one, std::size_t other) { return std::cmp_equal(one, other); };
    if (tensor.shape.empty() || tensor.shape.front() != 1 ||
        !std::ranges::equal(std::span(tensor.shape).subspan(1), shape, isLength) ||
        !std::ranges::all_of(tensor.floats(), [](float score) { return std::isfinite(score); }))
        throw damagedModel(Tr::tr("its output has another size or type"), m_folder);
    return Scores(std::move(tensor));
}

WordScores Model::scoreWords(const SentenceInput& input, const std::stop_token& stop) const {
    constexpr std::int64_t fields = 4;
    const std::size_t count = input.words.size();
    std::size_t width = 0;
    for (const WordCandidates& own : input.candidates)
        width = std::max(width, own.all.size());
    std::vector<std::int64_t> words;
    std::vector<std::int64_t> candidates;
    for (std::size_t word = 0; word < count; ++word) {
        words.insert(words.end(), {input.firstPieces[word], input.lastPieces[word], input.cases[word],
                                   input.touching[word]});
        for (const Candidate& candidate : input.candidates[word].all) {
            const auto rule = inventory.rules.find(candidate.rule);
            candidates.insert(candidates.end(), {inventory.numberOfLabel(candidate.label),
                                                 rule == inventory.rules.end() ? 0 : rule->second,
                                                 candidate.count, input.candidates[word].uses});
        }
        candidates.resize((word + 1) * width * fields, -1);
    }
    const std::int64_t length = std::ssize(input.words);
    Tensors outputs =
        m_words.run({{"pieces", Tensor::ofIntegers({1, std::ssize(input.pieces)}, input.pieces)},
                     {"words", Tensor::ofIntegers({1, length, fields}, std::move(words))},
                     {"candidates", Tensor::ofIntegers({1, length, static_cast<std::int64_t>(width), fields},
                                                       std::move(candidates))}},
                    {"vectors", "tags", "features", "heads", "relations", "labels"}, stop);
    return {Scores(outputs.at("vectors")),
            take(outputs, "tags", {count, inventory.tags.size()}),
            take(outputs, "features", {count, inventory.features.size()}),
            take(outputs, "heads", {count, count}),
            take(outputs, "relations", {count, count, inventory.relations.size()}),
            take(outputs, "labels", {count, width})};
}

Scores Model::scoreCompanions(const WordScores& words, std::span<const std::string_view> labels) const {
    std::vector<std::int64_t> chosen;
    for (const std::string_view label : labels)
        chosen.push_back(inventory.numberOfLabel(label));
    Tensors outputs =
        m_companions.run({{"vectors", words.vectors.tensor()},
                          {"chosen", Tensor::ofIntegers({1, std::ssize(labels)}, std::move(chosen))}},
                         {"companions"}, {});
    return take(outputs, "companions", {labels.size(), inventory.companions.size()});
}

EdgeScores Model::scoreEdges(const WordScores& words, std::span<const NodeInput> nodes) const {
    std::vector<std::int64_t> described;
    for (const NodeInput& node : nodes)
        described.insert(described.end(), {node.word, inventory.numberOfLabel(node.label),
                                           static_cast<std::int64_t>(node.isCompanion)});
    Tensors outputs =
        m_edges.run({{"vectors", words.vectors.tensor()},
                     {"heads", words.heads.tensor()},
                     {"nodes", Tensor::ofIntegers({1, std::ssize(nodes), 3}, std::move(described))}},
                    {"parents", "joined", "roles"}, {});
    const std::size_t count = nodes.size();
    return {take(outputs, "parents", {count, count}), take(outputs, "joined", {count, count}),
            take(outputs, "roles", {count, count, inventory.roles.size()})};
}

} // namespace subsume::parser
