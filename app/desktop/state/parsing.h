#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/jobs.h"
#include "core/models/parser/corpus_parsing.h"

#include <QTimer>

namespace subsume {

class WordNet;

/// Parses sentences as they are typed, and whole data sets when asked.
class Parsing : public QObject {
    Q_OBJECT

public:
    Parsing(Document& document, Jobs& jobs, QObject* parent = nullptr);

    [[nodiscard]] const ParserChoice& choice() const { return m_choice; }
    /// Kept in the user's settings.
    void setChoice(const ParserChoice& choice);
    /// Throws InputError if its files are missing.
    const std::shared_ptr<const Parser>& parser();
    /// For checking parses; null if it is not installed, which Cover reports.
    [[nodiscard]] const std::shared_ptr<const WordNet>& wordNet() const { return m_wordNet; }

    /// After a pause, parses a sentence that the user has typed, unless the graph is the user's own.
    void followTyping(const QUuid& dataset, int pair, Side side);
    /// Replaces the graph, whoever made it.
    void parseNow(const QUuid& dataset, int pair, Side side);
    [[nodiscard]] bool isPending(const QUuid& dataset, int pair, Side side) const;
    /// Why a sentence got no graph when it was last typed; else empty.
    [[nodiscard]] QString failureOf(std::string_view sentence) const;

    /// One undoable step. If it is cancelled, the graphs so far are kept, and asking again goes on.
    void parseMissing(const QUuid& dataset);
    [[nodiscard]] bool isSettled() const { return m_typed.empty(); }

signals:
    void stateChanged();
    void finished(const subsume::Problems& problems, const QUuid& dataset);

private:
    struct Request {
        QUuid dataset;
        int pair;
        Side side;
        Statement statement; ///< The parse is dropped if this has changed meanwhile.
    };
    struct Run {
        Dataset dataset;
        std::vector<MissingGraph> missing;
        std::size_t done = 0;
    };

    [[nodiscard]] const Statement* statementAt(const QUuid& dataset, int pair, Side side) const;
    void request(const QUuid& dataset, int pair, Side side);
    void parseTyped();
    void takeIn(const Request& request, const Parse& parse, const QString& parserName);
    void continueRun();
    void finishRun();

    Document& m_document;
    Jobs& m_jobs;
    ParserChoice m_choice;
    std::shared_ptr<const Parser> m_parser;
    std::shared_ptr<const WordNet> m_wordNet;
    std::vector<Request> m_typed;
    QTimer m_afterTyping;
    std::map<std::string, QString, std::less<>> m_failures;
    std::optional<Run> m_run;
};

} // namespace subsume
