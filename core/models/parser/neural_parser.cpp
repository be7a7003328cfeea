#include "core/models/parser/neural_parser.h"

#include "core/models/parser/copying.h"
#include "core/models/parser/decoder.h"
#include "core/models/parser/graph_words.h"
#include "core/models/tokenizer/tokenizer.h"
#include "core/support/installation.h"
#include "core/support/limits.h"
#include "core/support/messages.h"
#include "core/support/stoppable_lock.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace subsume {
namespace {

constexpr QChar wordStart(u'▁');
constexpr std::size_t sentencesPerBatch = 24;
constexpr std::size_t sentencesPerBlock = 1024;

QString parserFolder(const QString& chosen) {
    return chosen.isEmpty() ? installedPath("share/subsume/parser") : QDir(chosen).absolutePath();
}

ResultCache parserCache(const QString& folder) {
    QStringList files;
    for (const char* name :
         {"config.json", "vocabulary.json", "tokenizer.json", "encoder.onnx", "decoder.onnx"}) {
        files << folder + u'/' + name;
        if (!QFileInfo::exists(files.back()))
            throw InputError(Tr::tr("this file of the parser is missing"), files.back());
    }
    return {QFileInfo(folder).canonicalFilePath(), fingerprintOfFiles(files), "graph words 2"};
}

QStringList readTokenTexts(const QString& file) {
    QStringList texts = readModelJson(file).value("tokens").toVariant().toStringList();
    if (texts.isEmpty())
        throw damagedModel(Tr::tr("lists no tokens"), file);
    return texts;
}

/// Left to itself, the model begins "Ann is from Germany" with :source, which gives no graph.
std::vector<bool> mayBeginGraph(const QStringList& texts) {
    std::vector<bool> allowed;
    for (QString text : texts)
        allowed.push_back(!isStructureWord(text.remove(wordStart)));
    return allowed;
}

} // namespace

struct NeuralParser::Loaded {
    Tokenizer tokenizer;
    QStringList texts;
    QSet<QString> vocabulary{texts.begin(), texts.end()};
    SequenceDecoder decoder;

    explicit Loaded(const QString& folder)
        : tokenizer(folder + "/tokenizer.json", limits::parsedSentenceTokens),
          texts(readTokenTexts(folder + "/vocabulary.json")),
          decoder(folder, readModelJson(folder + "/config.json"), mayBeginGraph(texts)) {}

    [[nodiscard]] SpellableSentence spellable(const std::string& sentence) const {
        // T5 has no pieces for curly quotation marks, and would lose the "n’t" of a negation.
        const QString plain = toQString(sentence)
                                  .replace(u'’', u'\'')
                                  .replace(u'‘', u'\'')
                                  .replace(u'“', u'"')
                                  .replace(u'”', u'"');
        return SpellableSentence::of(plain, [this](const QString& word) {
            return std::ranges::count(tokenizer.encode(word.toStdString()).tokens, tokenizer.unknownId(),
                                      &Token::id) == 0;
        });
    }

    /// The words as written and as mended, from which read() can make the graph and list the repairs.
    [[nodiscard]] QByteArray output(const SequenceDecoder::Written& written,
                                    const SpellableSentence& sentence) const {
        QString text;
        for (const int id : written.ids)
            if (id != tokenizer.unknownId())
                text += texts[id];
        QStringList words = text.split(wordStart, Qt::SkipEmptyParts);
        QJsonArray copies;
        for (auto [wrong, right] : mendCopies(words, sentence.text, [this](const QString& word) {
                 return vocabulary.contains(wordStart + word);
             })) {
            QStringList both{wrong, right};
            sentence.restore(both);
            copies << QJsonArray::fromStringList(both);
        }
        const bool wasNegated = mendLostNegation(words, sentence.text);
        sentence.restore(words);
        return QJsonDocument({{"words", words.join(u' ')},
                              {"copies", copies},
                              {"negated", wasNegated},
                              {"cut", written.isCutOff}})
            .toJson(QJsonDocument::Compact);
    }
};

NeuralParser::NeuralParser(const QString& folder)
    : Parser(folder.isEmpty() ? QStringLiteral("subsume-small-1") : QDir(folder).dirName(),
             parserCache(parserFolder(folder)), sentencesPerBlock),
      m_folder(parserFolder(folder)) {}

NeuralParser::~NeuralParser() = default;

const NeuralParser::Loaded& NeuralParser::loaded(const Work& work) const {
    const std::unique_lock lock = lockUnlessStopped(m_mutex, work);
    if (!m_loaded)
        m_loaded = std::make_unique<Loaded>(m_folder);
    return *m_loaded;
}

std::vector<QByteArray> NeuralParser::write(std::span<const std::string> sentences, const Work& work) const {
    struct Batch {
        std::vector<std::size_t> places;
        std::vector<std::vector<std::int64_t>> sources;
    };
    const Loaded& model = loaded(work);
    std::vector<SpellableSentence> spellable;
    std::vector<Batch> batches;
    std::map<std::size_t, std::size_t> openBatchOfLength;
    for (const std::string& sentence : sentences) {
        const TokenSequence source =
            model.tokenizer.encode(spellable.emplace_back(model.spellable(sentence)).text.toStdString());
        if (source.truncated)
            continue;
        const auto [open, isNew] = openBatchOfLength.try_emplace(source.tokens.size(), batches.size());
        Batch& batch = isNew ? batches.emplace_back() : batches[open->second];
        batch.places.push_back(spellable.size() - 1);
        std::ranges::transform(source.tokens, std::back_inserter(batch.sources.emplace_back()), &Token::id);
        if (batch.places.size() == sentencesPerBatch)
            openBatchOfLength.erase(open);
    }

    std::vector<QByteArray> outputs(sentences.size());
    parallelFor(batches.size(), work, [&](std::size_t index) {
        const Batch& batch = batches[index];
        for (std::size_t row = 0; const auto& written : model.decoder.decode(batch.sources, work.stop)) {
            const std::size_t place = batch.places[row++];
            outputs[place] = model.output(written, spellable[place]);
        }
    });
    return outputs;
}

Parse NeuralParser::read(std::string_view output, std::string_view /*sentence*/) const {
    if (output.empty())
        return {{},
                {},
                fill(Tr::tr("the text is longer than the parser's %1 word pieces"),
                     limits::parsedSentenceTokens)};
    const QJsonDocument written = QJsonDocument::fromJson(QByteArray(output.data(), std::ssize(output)));
    Parse parsed = graphFromWords(written["words"].toString().split(u' ', Qt::SkipEmptyParts));
    if (parsed.penman.empty())
        return parsed;
    for (const auto copy : written["copies"].toArray())
        parsed.repairs << fill(Tr::tr("copied “%2” from the sentence for “%1”"), copy[0].toString(),
                               copy[1].toString());
    if (written["negated"].toBool())
        parsed.repairs << Tr::tr("added the negation of “no”");
    if (written["cut"].toBool())
        parsed.repairs.prepend(Tr::tr("cut off output that did not end"));
    return parsed;
}

} // namespace subsume
