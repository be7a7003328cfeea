#include "app/desktop/panels/rules_panel.h"

#include "app/desktop/dialogs/word_link_dialog.h"
#include "core/metrics/availability.h"
#include "core/metrics/cover/cover_rules.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace subsume {

RulesPanel::RulesPanel(Document& document, const Scoreboard& scores, const Evaluator& evaluator,
                       QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_scores(scores),
      m_evaluator(evaluator),
      m_reading(new QComboBox),
      m_effect(theme::plainLabel()),
      m_rules(new QListWidget),
      m_description(theme::plainLabel()),
      m_allOn(new QPushButton(tr("All on"))),
      m_links(new QListWidget),
      m_removeLink(new QPushButton(tr("Remove"))) {
    m_reading->setObjectName("reading");
    m_reading->setAccessibleName(tr("Cover's reading"));
    m_reading->addItems({tr("same scene"), tr("strict logic")}); // In the order of CoverReading.
    m_reading->setToolTip(theme::plainTooltip(
        tr("Same scene: “a man” in both sentences is one man, so “A man sings” contradicts “A man does not "
           "sing”.\nStrict logic: they may be two men, so it does not.")));
    m_effect->setObjectName("ruleEffect");
    m_rules->setObjectName("rules");
    m_rules->setAccessibleName(tr("Cover's rules"));
    for (const CoverRule& rule : coverRules())
        (new QListWidgetItem(rule.name(), m_rules))->setToolTip(theme::plainTooltip(rule.description()));
    m_description->setAlignment(Qt::AlignTop);
    m_description->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_links->setObjectName("wordLinks");
    m_links->setAccessibleName(tr("Your word links"));
    m_links->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_removeLink->setObjectName("removeWordLink");
    fillWith(this, {rowOf({new QLabel(m_reading->accessibleName()), {m_reading, 1}}),
                    rowOf({{m_effect, 1}, m_allOn}),
                    {m_rules, 1},
                    m_description,
                    rowOf({{new QLabel(tr("Your word links")), 1}, m_removeLink}),
                    m_links});

    connect(m_reading, &QComboBox::activated, this, [this](int index) {
        m_document.changeCoverSettings(
            [=](CoverSettings& cover) { cover.reading = static_cast<CoverReading>(index); });
    });
    connect(m_rules, &QListWidget::currentRowChanged, this, &RulesPanel::showRule);
    connect(m_rules, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_document.changeCoverSettings([&, key = coverRules()[m_rules->row(item)].key](CoverSettings& cover) {
            if (item->checkState() == Qt::Checked)
                cover.disabledRules.erase(key);
            else
                cover.disabledRules.insert(key);
        });
    });
    connect(m_allOn, &QPushButton::clicked, this, [this] {
        m_document.changeCoverSettings([](CoverSettings& cover) { cover.disabledRules.clear(); });
    });
    connect(m_removeLink, &QPushButton::clicked, this, [this] {
        m_document.changeCoverSettings([row = std::max(0, m_links->currentRow())](CoverSettings& cover) {
            cover.wordLinks.erase(cover.wordLinks.begin() + row);
        });
    });
    connect(&scores, &Scoreboard::columnsChanged, this, &RulesPanel::showSettings);
    connect(&evaluator, &Evaluator::evaluated, this, &RulesPanel::showEffect);
    showSettings();
    m_rules->setCurrentRow(0);
}

void RulesPanel::showSettings() {
    const CoverSettings& cover = m_document.project().metricSettings.cover;
    m_reading->setCurrentIndex(static_cast<int>(cover.reading));
    const QSignalBlocker quiet(m_rules);
    for (int row = 0; const CoverRule& rule : coverRules())
        m_rules->item(row++)->setCheckState(cover.disabledRules.contains(rule.key) ? Qt::Unchecked
                                                                                   : Qt::Checked);
    m_allOn->setEnabled(!cover.disabledRules.empty());
    const int chosenLink = m_links->currentRow();
    m_links->clear();
    for (const WordLink& link : cover.wordLinks)
        m_links->addItem(describeWordLink(link));
    m_links->setCurrentRow(std::min(std::max(chosenLink, 0), m_links->count() - 1));
    m_removeLink->setEnabled(!cover.wordLinks.empty());
}

void RulesPanel::showRule() {
    const CoverRule& rule = coverRules()[std::max(0, m_rules->currentRow())];
    m_description->setText(rule.description() + u'\n' + rule.example);
}

void RulesPanel::showEffect() {
    if (!m_scores.columnNames({}).contains("CoverP")) {
        m_effect->setText(whyUnavailable(*findMetric("CoverP")->family, m_document.project().metricSettings));
        return;
    }
    const Ranking* ranking = m_evaluator.ranking("CoverP");
    m_effect->setText(ranking != nullptr && ranking->auc()
                          ? tr("AUC of CoverP with these rules: %1").arg(Cell::percent(ranking->auc()).text)
                          : tr("Untick a rule to see its effect."));
}

} // namespace subsume
