#include "core/models/parser/neural_parser.h"

#include "core/annotation/splitting.h"
#include "core/annotation/stored_syntax.h"
#include "core/models/parser/finishing.h"
#include "core/models/parser/linking.h"
#include "core/models/parser/tagging.h"
#include "core/support/installation.h"
#include "core/support/limits.h"
#include "core/support/messages.h"
#include "core/support/stoppable_lock.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>

namespace subsume {
namespace {

using parser::Draft;

constexpr std::size_t textsPerBlock = 512;

QString parserFolder(const QString& chosen) {
    return chosen.isEmpty() ? installedPath("share/subsume/parser") : QDir(chosen).absolutePath();
}

ResultCache parserCache(const QString& folder) {
    // The rules are part of the parser, so a change to them needs a new number here.
    return {QFileInfo(folder).canonicalFilePath(), fingerprintOfFiles(parser::Model::filesIn(folder)),
            "anchored graphs 2"};
}

/// Parses a text sentence by sentence, into what the cache keeps of it.
class TextParser {
public:
    TextParser(std::string_view text, const parser::Model& model)
        : m_text(text), m_model(model), m_words(splitWords(text)) {}

    QCborMap parse(const std::stop_token& stop) && {
        std::vector<int> tops;
        Anchor ends{{}, true};
        for (const WordRange sentence : sentencesOf(m_words)) {
            auto input = parser::SentenceInput::of(sentence, m_text, m_model.tokenizer, m_model.lexicon);
            if (std::ssize(input.pieces) > limits::parsedSentenceTokens)
                return {{QStringLiteral("tooLong"), true}};
            const auto first = static_cast<int>(sentence.data() - m_words.data());
            if (first > 0)
                ends.words.push_back(first - 1);
            tops.push_back(m_draft.append(graphOf(sentence, first, std::move(input), stop), first));
        }
        if (tops.size() > 1) {
            const int whole = m_draft.add({"multi-sentence", ends});
            for (const int top : tops) {
                m_draft.nodes[top].parent = whole;
                m_draft.nodes[top].role = ":snt";
            }
        }
        const parser::WrittenGraph written = parser::writeGraph(m_draft);
        const std::optional<amr::Graph> graph = amr::readGraph(written.penman).graph;
        return {{QStringLiteral("penman"), toQString(written.penman)},
                {QStringLiteral("anchors"),
                 graph ? toQString(anchorsLine(*graph, written.anchors, m_words, m_text)) : ""},
                {QStringLiteral("syntax"), toQString(writtenSyntax(m_words))},
                {QStringLiteral("overruled"), m_overruled}};
    }

private:
    Draft graphOf(WordRange words, int first, parser::SentenceInput input, const std::stop_token& stop) {
        parser::WordScores scores = m_model.scoreWords(input, stop);
        Words tagged = parser::taggedWords(words, m_text, scores, m_model);
        for (int index = first; const Word& word : tagged) {
            m_words[index] = word;
            m_words[index++].head = word.head < 0 ? -1 : word.head + first;
        }
        const parser::TaggedSentence sentence{m_text, std::move(input), std::move(scores), std::move(tagged)};
        parser::Labelling labelling = parser::labelWords(sentence, m_model);
        for (const int word : labelling.overruled)
            m_overruled << toQString(sentence.written(word));
        return parser::finishGraph(parser::linkNodes(std::move(labelling.draft), sentence, m_model), sentence,
                                   m_model.lexicon);
    }

    std::string_view m_text;
    const parser::Model& m_model;
    Words m_words;
    Draft m_draft;
    QCborArray m_overruled;
};

} // namespace

NeuralParser::NeuralParser(const QString& folder)
    : Parser(folder.isEmpty() ? QStringLiteral("subsume-anchored-1") : QDir(folder).dirName(),
             parserCache(parserFolder(folder)), textsPerBlock),
      m_folder(parserFolder(folder)) {}

NeuralParser::~NeuralParser() = default;

const parser::Model& NeuralParser::loaded(const Work& work) const {
    const std::unique_lock lock = lockUnlessStopped(m_mutex, work);
    if (!m_model)
        m_model = std::make_unique<parser::Model>(m_folder);
    return *m_model;
}

/// Left as it is, since each word's place in it is part of the result.
std::string NeuralParser::prepared(std::string_view text) const {
    return std::string(text);
}

std::vector<QByteArray> NeuralParser::write(std::span<const std::string> texts, const Work& work) const {
    const parser::Model& model = loaded(work);
    std::vector<QByteArray> outputs(texts.size());
    parallelFor(texts.size(), work, [&](std::size_t index) {
        outputs[index] = TextParser(texts[index], model).parse(work.stop).toCborValue().toCbor();
    });
    return outputs;
}

Parse NeuralParser::read(std::string_view output, std::string_view text) const {
    const QCborValue kept = QCborValue::fromCbor(output.data(), std::ssize(output));
    Parse parse;
    if (kept["tooLong"].toBool()) {
        parse.failure = fill(Tr::tr("a sentence is longer than the parser's %1 word pieces"),
                             limits::parsedSentenceTokens);
        return parse;
    }
    parse.words = splitWords(text);
    readSyntax(trimmed(kept["syntax"].toString().toStdString()), parse.words);
    const std::string penman = kept["penman"].toString().toStdString();
    if (const amr::Reading reading = amr::readGraph(penman); !reading.graph) {
        parse.failure =
            fill(Tr::tr("the parser's graph cannot be read: %1"), reading.diagnostics.back().message);
        return parse;
    }
    parse.penman = penman;
    parse.anchors = kept["anchors"].toString().toStdString();
    for (const auto word : kept["overruled"].toArray())
        parse.repairs << fill(Tr::tr("added a node for “%1”"), word.toString());
    return parse;
}

} // namespace subsume
