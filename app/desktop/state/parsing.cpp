#include "app/desktop/state/parsing.h"

#include "app/desktop/state/user_settings.h"
#include "core/corpus/graph_origin.h"
#include "core/lexicon/wordnet.h"
#include "core/metrics/graph_check.h"

namespace subsume {
namespace {

constexpr auto typedLane = "parse typed";
constexpr auto corpusLane = "parse corpus";

} // namespace

Parsing::Parsing(Document& document, Jobs& jobs, QObject* parent)
    : QObject(parent), m_document(document), m_jobs(jobs) {
    const UserSettings settings;
    m_choice.command = settings.value("parser/command").toStringList();
    m_choice.seconds =
        std::clamp(settings.value("parser/seconds", m_choice.seconds).toInt(), 1, ParserChoice::mostSeconds);
    try {
        m_wordNet = std::make_shared<WordNet>();
    } catch (const InputError&) {
        m_wordNet.reset();
    }
    m_afterTyping.setSingleShot(true);
    m_afterTyping.setInterval(400);
    m_afterTyping.callOnTimeout(this, &Parsing::parseTyped);
    connect(&jobs, &Jobs::aboutToCancel, this, &Parsing::finishRun);
    connect(&document, &Document::replaced, this, [this] {
        m_typed.clear();
        m_run.reset();
    });
}

void Parsing::setChoice(const ParserChoice& choice) {
    if (choice == m_choice)
        return;
    finishRun();
    m_choice = choice;
    m_parser.reset();
    UserSettings settings;
    settings.setValue("parser/command", choice.command);
    settings.setValue("parser/seconds", choice.seconds);
}

const std::shared_ptr<const Parser>& Parsing::parser() {
    if (!m_parser)
        m_parser = Parser::make(m_choice);
    return m_parser;
}

const Statement* Parsing::statementAt(const QUuid& dataset, int pair, Side side) const {
    const Dataset* found = m_document.find(dataset);
    return found != nullptr && pair < found->size() ? &found->pair(pair)[side] : nullptr;
}

void Parsing::request(const QUuid& dataset, int pair, Side side) {
    std::erase_if(m_typed, [&](const Request& old) {
        return old.dataset == dataset && old.pair == pair && old.side == side;
    });
    m_typed.push_back({dataset, pair, side, *statementAt(dataset, pair, side)});
    emit stateChanged();
}

void Parsing::followTyping(const QUuid& dataset, int pair, Side side) {
    const Dataset& typedIn = *m_document.find(dataset);
    const GraphOrigin::Kind kind = graphOrigin(typedIn, pair, side).kind;
    // A file's graph that came with no sentence is being described, not reworded.
    if (kind == GraphOrigin::Kind::User ||
        (kind == GraphOrigin::Kind::File && typedIn.corpus->pairs[pair][side].sentence.empty()))
        return;
    request(dataset, pair, side);
    m_afterTyping.start();
}

void Parsing::parseNow(const QUuid& dataset, int pair, Side side) {
    request(dataset, pair, side);
    parseTyped();
}

bool Parsing::isPending(const QUuid& dataset, int pair, Side side) const {
    return std::ranges::any_of(m_typed, [&](const Request& typed) {
        return typed.dataset == dataset && typed.pair == pair && typed.side == side;
    });
}

QString Parsing::failureOf(std::string_view sentence) const {
    const auto failure = m_failures.find(sentence);
    return failure == m_failures.end() ? QString() : failure->second;
}

void Parsing::parseTyped() {
    if (m_typed.empty() || m_jobs.isRunning(typedLane))
        return;
    const Request next = m_typed.front();
    const auto finish = [this, next](const Parse& parse, const QString& parserName) {
        std::erase_if(m_typed, [&](const Request& typed) {
            return typed.dataset == next.dataset && typed.pair == next.pair && typed.side == next.side &&
                   typed.statement.sentence.data() == next.statement.sentence.data();
        });
        takeIn(next, parse, parserName);
        emit stateChanged();
        if (!m_afterTyping.isActive())
            parseTyped();
    };
    if (m_document.find(next.dataset) == nullptr) {
        m_typed.erase(m_typed.begin());
        parseTyped();
        return;
    }
    try {
        m_jobs.start(
            typedLane, {},
            [used = parser(), sentence = std::string(next.statement.sentence)](const Work& work) {
                try {
                    return used->parse(std::array<std::string_view, 1>{sentence}, work).front();
                } catch (const InputError& error) {
                    return Parse{{}, {}, error.problem().toString()};
                }
            },
            [finish, name = parser()->name()](const Parse& parse) { finish(parse, name); });
    } catch (const InputError& error) {
        finish({{}, {}, error.problem().toString()}, {});
    }
}

void Parsing::takeIn(const Request& request, const Parse& parse, const QString& parserName) {
    const Statement* now = statementAt(request.dataset, request.pair, request.side);
    if (now == nullptr || *now != request.statement)
        return;
    const Dataset& dataset = *m_document.find(request.dataset);
    PairEdit edit = PairEdit::of(dataset, request.pair);
    Statement& statement = (*edit.pair)[request.side];
    const Pair* original = dataset.original(request.pair);
    const bool isUsersOwn = graphOrigin(dataset, request.pair, request.side).kind == GraphOrigin::Kind::User;
    m_failures[std::string(now->sentence)] = parse.failure;
    if (original != nullptr && !isUsersOwn && (*original)[request.side].sentence == now->sentence &&
        !(*original)[request.side].penman.empty())
        statement = (*original)[request.side];
    else if (parse.failure.isEmpty())
        statement = parsedStatement(now->sentence, parse, parserName, *dataset.corpus->store);
    else if (!isUsersOwn)
        statement = {now->sentence}; // The last sentence's graph must not stand in for this one's.
    // As part of the typing, so that one undo takes back both.
    if (statement != *now)
        m_document.editPairs(tr("Parse sentence"), request.dataset, {edit},
                             isUsersOwn ? QString() : typingIntoSentence(request.side));
}

void Parsing::parseMissing(const QUuid& dataset) {
    finishRun();
    const Dataset& found = *m_document.find(dataset);
    m_run = {found, missingGraphs(found.current())};
    try {
        parser();
        continueRun();
    } catch (const InputError& error) {
        m_run.reset();
        emit finished({error.problem()}, dataset);
    }
}

void Parsing::continueRun() {
    const std::size_t done = m_run->done;
    const std::size_t total = m_run->missing.size();
    if (done == total) {
        finishRun();
        return;
    }
    // A cancelled block is lost from this run, and a command takes far longer over each sentence.
    const std::size_t count = std::min<std::size_t>(total - done, m_choice.command.isEmpty() ? 512 : 8);
    const auto first = m_run->missing.begin() + static_cast<std::ptrdiff_t>(done);
    using Outcome = std::pair<std::vector<MissingGraph>, Problems>;
    m_jobs.start(
        corpusLane, tr("Parsing %1").arg(m_run->dataset.name()),
        [used = parser(), block = std::vector(first, first + static_cast<std::ptrdiff_t>(count)), done, total,
         text = m_run->dataset.corpus](const Work& work) mutable {
            work.report(done, total);
            try {
                parseMissingGraphs(block, *used, work.share(done, block.size(), total));
                return Outcome{std::move(block), Problems()};
            } catch (const InputError& error) {
                return Outcome{{}, {error.problem()}};
            }
        },
        [this](Outcome outcome) {
            for (MissingGraph& graph : outcome.first)
                m_run->missing[m_run->done++] = std::move(graph);
            if (outcome.second.empty()) {
                continueRun();
                return;
            }
            const QUuid key = m_run->dataset.key;
            finishRun();
            emit finished(outcome.second, key);
        });
}

void Parsing::finishRun() {
    if (!m_run)
        return;
    m_jobs.cancel(corpusLane);
    Run run = *std::exchange(m_run, std::nullopt);
    const QUuid key = run.dataset.key;
    const bool isComplete = run.done == run.missing.size();
    run.missing.resize(run.done, {0, Side::Premise, {}});
    std::erase_if(run.missing, [&](const MissingGraph& graph) {
        const Statement* now = statementAt(key, graph.pair, graph.side);
        return now == nullptr || *now != run.dataset.pair(graph.pair)[graph.side];
    });
    Problems problems;
    if (!run.missing.empty())
        m_document.changeDataset(tr("Parse missing graphs"), key, [&](Dataset& dataset) {
            problems = addParses(dataset, run.missing, m_parser->name());
        });
    for (const Problem& remark :
         describeParsing(run.missing, m_parser->name(), run.dataset.name(), m_wordNet.get()))
        problems.push_back(remark);
    if (!isComplete)
        problems.push_back({Severity::Note,
                            tr("parsing was stopped; Data > Parse missing graphs goes on from here"),
                            run.dataset.name()});
    emit finished(problems, key);
}

} // namespace subsume
