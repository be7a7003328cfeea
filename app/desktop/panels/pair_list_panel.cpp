#include "app/desktop/panels/pair_list_panel.h"

#include "app/desktop/panels/filter_menu.h"
#include "core/partial/label_sets.h"
#include "widgets/empty_notice.h"
#include "widgets/layouts.h"
#include "widgets/tables/pair_list_model.h"
#include "widgets/tables/pair_list_view.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace subsume {
namespace {

/// By PairListModel::Column.
constexpr std::array sortKeyOfColumn{SortKey::Listed, SortKey::Premise, SortKey::Gold, SortKey::Score};

} // namespace

PairListPanel::PairListPanel(Document& document, const Scoreboard& scores, Selection& selection,
                             Listing& listing, const PartialState& partialState, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_scores(scores),
      m_selection(selection),
      m_listing(listing),
      m_partialState(partialState),
      m_datasets(new QComboBox),
      m_search(new QLineEdit),
      m_chips(columnOf({})),
      m_model(new PairListModel(this)),
      m_view(new PairListView(m_model)),
      m_notice(new EmptyNotice(m_view)),
      m_count(theme::plainLabel()),
      m_wide(new QPushButton(tr("Whole sentences"))),
      m_parse(new QPushButton) {
    m_datasets->setObjectName("datasets");
    m_datasets->setAccessibleName(tr("Data set"));
    m_datasets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_search->setObjectName("search");
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Words, id, #tag or pattern"));
    m_search->setToolTip(tr("A graph pattern is PENMAN with wildcards, such as (x / * :polarity -)"));
    m_search->setClearButtonEnabled(true);
    m_count->setObjectName("pairCount");
    auto* filterButton = new QPushButton(tr("F&ilter"));
    filterButton->setMenu(new FilterMenu(document, scores, selection, listing, this));
    m_wide->setObjectName("wideList");
    m_wide->setCheckable(true);
    m_parse->setObjectName("parseCorpus");
    m_parse->setToolTip(tr("Cover, the graph metrics and the search for findings use graphs."));
    fillWith(this, {m_datasets,
                    m_parse,
                    rowOf({{m_search, 1}, filterButton}),
                    m_chips,
                    {m_view, 1},
                    rowOf({{m_count, 1}, m_wide})});

    connect(m_wide, &QPushButton::toggled, m_view, &PairListView::setWraps);
    connect(m_wide, &QPushButton::toggled, this, &PairListPanel::widthChosen);
    connect(m_parse, &QPushButton::clicked, this, &PairListPanel::wantsParsing);
    connect(m_datasets, &QComboBox::activated, this,
            [this] { m_selection.selectDataset(m_datasets->currentData().toUuid()); });
    setFocusProxy(m_view);
    connect(m_view, &QAbstractItemView::activated, this, &PairListPanel::pairActivated);
    connect(m_search, &QLineEdit::textChanged, &listing, &Listing::setSearch);
    connect(m_notice, &EmptyNotice::activated, &listing, &Listing::clear);
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                // The list can be sorted only by what Explore and Evaluate show in those columns.
                if (m_showsClasses && column > PairListModel::TextColumn)
                    m_view->horizontalHeader()->setSortIndicator(PairListModel::IdColumn, Qt::AscendingOrder);
                else if (!m_following)
                    m_listing.sortBy(sortKeyOfColumn.at(column), order == Qt::DescendingOrder);
            });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (!m_following && current.isValid())
                    m_selection.selectPair(m_model->pairs()[current.row()]);
            });

    connect(&scores, &Scoreboard::columnsChanged, this, &PairListPanel::showDatasets);
    connect(&selection, &Selection::datasetChanged, this, &PairListPanel::showDatasets);
    connect(&listing, &Listing::filterChanged, this, &PairListPanel::showFilter);
    connect(&listing, &Listing::pairsChanged, this, &PairListPanel::showRows);
    connect(&selection, &Selection::pairChanged, this, &PairListPanel::showCurrent);
    connect(&selection, &Selection::columnChanged, this, &PairListPanel::showContent);
    connect(&scores, &Scoreboard::scoresChanged, this, &PairListPanel::showContent);
    connect(&scores, &Scoreboard::alphaChanged, this, &PairListPanel::showContent);
    connect(&document, &Document::pairsChanged, this, &PairListPanel::showContent);
    connect(&document, &Document::pairsChanged, this, &PairListPanel::showClasses);
    for (const auto signal : {&PartialState::featuresOutdated, &PartialState::featuresFound,
                              &PartialState::thresholdsChanged, &PartialState::blindnessChanged})
        connect(&partialState, signal, this, &PairListPanel::showClasses);
    showDatasets();
    showFilter();
    showRows();
}

PairList PairListPanel::chosenPairs() const {
    const PairList pairs = m_view->selectedPairs();
    return pairs.empty() ? PairList{m_selection.pairIndex()} : pairs;
}

void PairListPanel::stepBy(int rows) {
    if (m_model->rowCount() > 0)
        m_selection.selectPair(
            m_model->pairs()[std::clamp(m_view->currentIndex().row() + rows, 0, m_model->rowCount() - 1)]);
}

void PairListPanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void PairListPanel::showDatasets() {
    m_datasets->clear();
    for (const Dataset& dataset : m_document.project().datasets)
        m_datasets->addItem(dataset.name(), dataset.key);
    m_datasets->setCurrentIndex(m_datasets->findData(m_selection.dataset().key));
    offerParsing();
}

void PairListPanel::setWide(bool isWide) {
    m_wide->setChecked(isWide);
}

void PairListPanel::offerParsing() {
    // One sentence that the parser cannot read is no reason to go on offering it.
    const std::vector<Pair>& pairs = m_selection.dataset().corpus->pairs;
    const auto bare = std::ranges::count_if(pairs, [](const Pair& pair) {
        return pair.premise.penman.empty() && pair.hypothesis.penman.empty() &&
               !pair.premise.sentence.empty();
    });
    m_parse->setText(tr("Parse (pairs with no graphs: %1)").arg(bare));
    m_parse->setVisible(bare > 0);
}

void PairListPanel::addChip(const QString& text, const std::function<void()>& remove) {
    QLabel* label = theme::plainLabel(text.left(200));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setMinimumWidth(100);
    auto* button = new QToolButton;
    button->setText(QStringLiteral("✕"));
    button->setAutoRaise(true);
    button->setAccessibleName(tr("Remove the filter %1").arg(text));
    QWidget* chip = rowOf({{label, 1}, button});
    chip->setObjectName("chip");
    chip->setStyleSheet("#chip { background: rgba(0, 114, 178, 0.18); border-radius: 8px; }");
    chip->layout()->setContentsMargins(8, 0, 2, 0);
    m_chips->layout()->addWidget(chip);
    // Queued, because removing a chip deletes its button.
    connect(button, &QToolButton::clicked, this, remove, Qt::QueuedConnection);
}

void PairListPanel::showFilter() {
    const QScopedValueRollback following(m_following, true);
    if (m_search->text() != m_listing.search())
        m_search->setText(m_listing.search());
    if (m_listing.sortKey() == SortKey::Listed)
        m_view->horizontalHeader()->setSortIndicator(PairListModel::IdColumn, Qt::AscendingOrder);

    qDeleteAll(m_chips->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    if (m_listing.opened())
        addChip(m_listing.opened()->title, [this] { m_listing.open(std::nullopt); });
    for (const Condition& condition : m_listing.conditions())
        addChip(condition.describe(), [this, condition] {
            Filter rest = m_listing.conditions();
            std::erase(rest, condition);
            m_listing.setConditions(rest);
        });
    m_chips->setVisible(m_listing.opened() || !m_listing.conditions().empty());
}

void PairListPanel::showRows() {
    const Dataset& dataset = m_selection.dataset();
    if (m_model->pairs() != m_listing.pairs() || m_model->datasetKey() != dataset.key) {
        const QScopedValueRollback following(m_following, true);
        m_model->setRows(dataset, m_listing.pairs());
    }
    showContent();
    showCurrent();
    m_count->setText(std::ssize(m_listing.pairs()) == dataset.size()
                         ? tr("Pairs: %1").arg(dataset.size())
                         : tr("Pairs: %1 of %2").arg(m_listing.pairs().size()).arg(dataset.size()));
    const QString whyEmpty =
        m_listing.fault().isEmpty() ? tr("No pair passes the filter.") : m_listing.fault();
    m_notice->setNotice(m_listing.pairs().empty() ? whyEmpty : QString(), tr("Show all pairs"));
}

void PairListPanel::showContent() {
    const Dataset& dataset = m_selection.dataset();
    if (m_model->datasetKey() == dataset.key)
        m_model->refresh(dataset, m_scores.column(dataset.key, m_selection.columnName()));
}

void PairListPanel::setShowsClasses(bool showsClasses) {
    if (std::exchange(m_showsClasses, showsClasses) && !showsClasses)
        m_model->setClasses(std::nullopt);
    showClasses();
}

void PairListPanel::showClasses() {
    if (!m_showsClasses)
        return;
    PairListModel::Classes classes{.areHidden = m_partialState.isBlind()};
    if (const std::vector<partial::LabelSet> sets = partial::labelSets(m_selection.dataset()); !sets.empty())
        classes.gold = partial::agreedLabels(sets).classes;
    if (const PartialState::FeatureTable features = m_partialState.knownFeatures())
        for (const partial::Features& own : *features) {
            const std::optional<partial::Coverage> coverage = partial::Coverage::in(own);
            classes.byRule.push_back(coverage ? std::optional(coverage->classify(m_partialState.thresholds()))
                                              : std::nullopt);
        }
    m_model->setClasses(std::move(classes));
}

void PairListPanel::showCurrent() {
    const int row = m_model->rowOf(m_selection.pairIndex());
    if (row == m_view->currentIndex().row())
        return;
    const QScopedValueRollback following(m_following, true);
    m_view->selectionModel()->setCurrentIndex(m_model->index(row, PairListModel::TextColumn),
                                              QItemSelectionModel::ClearAndSelect |
                                                  QItemSelectionModel::Rows);
}

} // namespace subsume
