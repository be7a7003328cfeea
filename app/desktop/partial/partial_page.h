#pragma once

#include "app/desktop/registry/exports.h"
#include "app/desktop/state/workbench.h"
#include "core/partial/trained_model.h"

#include <QWidget>

class QLabel;

namespace subsume {

class GraphView;
class GridView;
class LabellingBar;

/// Partial entailment: the open pair's class and shared portion, above tabs about the whole data set.
class PartialPage : public QWidget {
    Q_OBJECT

public:
    PartialPage(Workbench& bench, Exports& exports, QWidget* parent = nullptr);

signals:
    void wantsPosts();
    void wantsExamples();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showAnalysis();
    [[nodiscard]] QWidget* makeTabs(Workbench& bench, Exports& exports);

    Document& m_document;
    const Selection& m_selection;
    PartialState& m_partialState;
    Jobs& m_jobs;
    QLabel* m_headline;
    QLabel* m_basis;
    BySide<QLabel*> m_sentences;
    LabellingBar* m_labelling;
    GraphView* m_graphs;
    GridView* m_features;
    partial::PairAnalysis m_analysis;
    BySide<std::string> m_texts;
    std::shared_ptr<const partial::TrainedModel> m_model;
    std::weak_ptr<partial::Analyser> m_analyserOfModel;
    bool m_isAnalysed = false;
};

} // namespace subsume
