#include "tests/support/test_models.h"

#include "core/models/runtime/result_cache.h"
#include "core/models/store/catalogue_entries.h"
#include "core/models/store/model_store.h"

namespace subsume::testing {
namespace {

// Just enough of Protocol Buffers to write an ONNX file. The field numbers are those of onnx.proto.

QByteArray varint(quint64 value) {
    QByteArray bytes;
    for (; value >= 0x80; value >>= 7)
        bytes += static_cast<char>(value | 0x80);
    return bytes + static_cast<char>(value);
}

QByteArray numberField(int field, quint64 value) {
    return varint(field << 3) + varint(value);
}

QByteArray bytesField(int field, const QByteArray& bytes) {
    return varint(field << 3 | 2) + varint(bytes.size()) + bytes;
}

enum OnnxType { OnnxFloat = 1, OnnxInt64 = 7 };

QByteArray onnxValue(const QByteArray& name, OnnxType type) {
    return bytesField(1, name) + bytesField(2, bytesField(1, numberField(1, type)));
}

QByteArray tinyWeights() {
    constexpr std::array<float, 21> table{0, 0,    1,    0, 0, 1, 0, 0, 1, 1, 0,
                                          0, 0.8F, 0.6F, 0, 0, 1, 0, 0, 0, 1};
    const auto raw = std::as_bytes(std::span(table));
    return QByteArrayView(raw.data(), std::ssize(raw)).toByteArray();
}

QByteArray tinyNetwork(bool sumsTokens, const QByteArray& location = {}) {
    const QByteArray data =
        location.isEmpty()
            ? bytesField(9, tinyWeights())
            : bytesField(13, bytesField(1, "location") + bytesField(2, location)) + numberField(14, 1);
    const QByteArray weights = numberField(1, tinyWeights().size() / sizeof(float) / 3) + numberField(1, 3) +
                               numberField(2, OnnxFloat) + bytesField(8, "table") + data;
    const QByteArray gather = bytesField(1, "table") + bytesField(1, "input_ids") +
                              bytesField(2, "last_hidden_state") + bytesField(4, "Gather");
    const QByteArray axes = bytesField(1, "axes") + numberField(8, 1) + numberField(20, 7);
    const QByteArray dropsAxis = bytesField(1, "keepdims") + numberField(3, 0) + numberField(20, 2);
    const QByteArray sum = bytesField(1, "last_hidden_state") + bytesField(2, "logits") +
                           bytesField(4, "ReduceSum") + bytesField(5, axes) + bytesField(5, dropsAxis);
    const QByteArray graph =
        bytesField(1, gather) + (sumsTokens ? bytesField(1, sum) : QByteArray()) + bytesField(2, "tiny") +
        bytesField(5, weights) + bytesField(11, onnxValue("input_ids", OnnxInt64)) +
        bytesField(12, onnxValue(sumsTokens ? "logits" : "last_hidden_state", OnnxFloat));
    return numberField(1, 7) + bytesField(7, graph) + bytesField(8, numberField(2, 11));
}

FileContents tinyModel(QJsonObject config, bool isClassifier) {
    config["hidden_size"] = 3;
    config["num_hidden_layers"] = 1;
    config["max_position_embeddings"] = 16;
    return {{"config.json", QJsonDocument(config).toJson()},
            {"onnx/model.onnx", tinyNetwork(isClassifier)},
            {"tokenizer.json", R"({
                "normalizer": {"type": "BertNormalizer", "lowercase": true, "clean_text": true},
                "pre_tokenizer": {"type": "BertPreTokenizer"},
                "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
                "model": {"unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 9,
                    "vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "dog": 3, "puppy": 4, "cat": 5, "no": 6}}})"}};
}

} // namespace

FileContents tinyEncoder() {
    return tinyModel({{"architectures", QJsonArray{"BertModel"}}}, false);
}

FileContents tinyEncoderWithWeightsIn(const QByteArray& location) {
    FileContents files = tinyEncoder();
    files["onnx/model.onnx"] = tinyNetwork(false, location);
    files["onnx/" + location] = tinyWeights();
    return files;
}

FileContents tinyClassifier(const QStringList& classes) {
    QJsonObject labels;
    for (const QString& name : classes)
        labels.insert(QString::number(labels.size()), name);
    return tinyModel({{"architectures", QJsonArray{"BertForSequenceClassification"}}, {"id2label", labels}},
                     true);
}

QString writeFiles(const QString& folder, const FileContents& files) {
    for (const auto& [name, content] : files.toStdMap()) {
        QFile file(folder + u'/' + name);
        QFileInfo(file).dir().mkpath(".");
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            throw InputError(file.errorString(), file.fileName());
    }
    return folder;
}

void installModel(const QString& name, const FileContents& files) {
    const Folder folder;
    addModelFromFolder(writeFiles(folder.path(), files), name);
}

void emptyStore() {
    for (const CatalogueEntry& item : catalogueEntries())
        if (item.isInstalled() || !item.damage.isEmpty())
            removeCatalogueEntry(item.name);
    QDir(ResultCache::folder()).removeRecursively();
}

QString fetchedPath(const QString& relative) {
    return sourcePath(".deps/test-models/" + relative);
}

QString realEncoderFolder() {
    return fetchedPath("subsume/models/Xenova--all-MiniLM-L6-v2");
}

std::vector<QJsonObject> jsonLines(const QString& path) {
    std::vector<QJsonObject> rows;
    for (const QByteArray& line : fileContent(path).trimmed().split('\n'))
        rows.push_back(QJsonDocument::fromJson(line).object());
    return rows;
}

} // namespace subsume::testing
