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

    /// Whether classes are hidden from someone who is labelling.
    [[nodiscard]] bool isBlind() const { return m_isBlind; }
    void setBlind(bool isBlind);
    /// Those of the selected data set, if they have been worked out; else null.
    [[nodiscard]] FeatureTable knownFeatures() const {
        return m_known.empty() ? nullptr : m_known.begin()->second;
    }

    /// Calls `use` with the data set as it is now and its features, at once if they are known. A later
    /// call in the same lane supersedes this one.
    void withFeatures(const QString& lane, Depth depth,
                      const std::function<void(const Dataset&, const FeatureTable&)>& use,
                      Jobs::Kind kind = Jobs::Kind::Plain);

signals:
    /// The pairs' text, the data set or the resources have changed.
    void featuresOutdated();
    void featuresFound();
    void thresholdsChanged();
    void blindnessChanged();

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
    bool m_isBlind = false;
    int m_pairCount = 0;
    int m_generation = 0;
};

} // namespace subsume
