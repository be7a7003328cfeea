#pragma once

#include "app/desktop/state/selection.h"
#include "core/partial/analyser.h"

namespace subsume {

/// The analyser for the project's settings, and the selected data set's features, worked out when needed.
class PartialState : public QObject {
    Q_OBJECT

public:
    using Depth = partial::Analyser::Depth;
    using FeatureTable = std::shared_ptr<const std::vector<partial::Features>>;

    PartialState(Document& document, Scoreboard& scores, Selection& selection, Jobs& jobs,
                 QObject* parent = nullptr);

    [[nodiscard]] const partial::Thresholds& thresholds() const {
        return m_document.project().partialSettings.thresholds;
    }
    [[nodiscard]] const std::shared_ptr<partial::Analyser>& analyser() const { return m_analyser; }

    /// Calls `use` with the data set as it is now and its features, at once if they are known. A later
    /// call in the same lane supersedes this one.
    void withFeatures(const QString& lane, Depth depth,
                      const std::function<void(const Dataset&, const FeatureTable&)>& use,
                      Jobs::Kind kind = Jobs::Kind::Plain);

signals:
    /// The pairs' text, the data set or the resources have changed.
    void featuresOutdated();
    void thresholdsChanged();

private:
    void followSettings();
    void outdate();

    Document& m_document;
    Scoreboard& m_scores;
    Selection& m_selection;
    Jobs& m_jobs;
    partial::Sources m_sources;
    std::shared_ptr<Scorer> m_scorer;
    std::shared_ptr<partial::Analyser> m_analyser;
    std::shared_ptr<const Corpus> m_corpus;
    std::map<Depth, FeatureTable> m_known;
    int m_pairCount = 0;
    int m_generation = 0;
};

} // namespace subsume
