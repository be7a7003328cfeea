#include "widgets/tables/pair_list_model.h"

#include "core/support/strings.h"
#include "widgets/theme.h"

namespace subsume {
namespace {

/// The same in every language, as in the literature. The tooltip has the word.
QString labelLetter(std::optional<Label> label) {
    return label ? std::array{"E", "N", "C", "¬E"}.at(static_cast<std::size_t>(*label)) : "–";
}

QString shownId(const Pair& pair) {
    return toQString(pair.id.substr(0, 200));
}

QString oneLine(const Statement& statement) {
    return toQString((statement.sentence.empty() ? statement.penman : statement.sentence).substr(0, 2000))
        .simplified();
}

} // namespace

void PairListModel::setRows(Dataset dataset, std::vector<int> pairs) {
    beginResetModel();
    m_dataset = std::move(dataset);
    m_pairs = std::move(pairs);
    endResetModel();
}

void PairListModel::refresh(Dataset dataset, std::shared_ptr<const ScoreColumn> scores) {
    const bool renamed = !m_scores || !scores || m_scores->name != scores->name;
    m_dataset = std::move(dataset);
    m_scores = std::move(scores);
    if (renamed)
        emit headerDataChanged(Qt::Horizontal, ScoreColumnIndex, ScoreColumnIndex);
    if (!m_pairs.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void PairListModel::setClasses(std::optional<Classes> classes) {
    m_classes = std::move(classes);
    emit headerDataChanged(Qt::Horizontal, GoldColumn, ScoreColumnIndex);
    refresh(m_dataset, m_scores);
}

QVariant PairListModel::classData(int pair, int column, int role) const {
    const Classes& all = m_classes.value();
    const auto& classes = column == GoldColumn ? all.gold : all.byRule;
    const std::optional<PartialClass> own =
        !all.areHidden && std::cmp_less(pair, classes.size()) ? classes[pair] : std::nullopt;
    if (role == Qt::ToolTipRole && own)
        return partialClassKey(*own) + ": " + describePartialClass(*own);
    if (role != Qt::DisplayRole)
        return {};
    return own             ? partialClassKey(*own).section(u'-', 1)
           : all.areHidden ? QStringLiteral("?")
                           : QStringLiteral("–");
}

int PairListModel::rowOf(int pair) const {
    const auto row = std::ranges::find(m_pairs, pair);
    return row == m_pairs.end() ? -1 : static_cast<int>(row - m_pairs.begin());
}

int PairListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_pairs.size());
}

int PairListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

ScoreStatus PairListModel::statusOf(int pair) const {
    return m_scores && std::cmp_less(pair, m_scores->size()) ? m_scores->statuses[pair]
                                                             : ScoreStatus::Pending;
}

QString PairListModel::text(int pair, int column) const {
    const Pair& shown = m_dataset.pair(pair);
    const ScoreStatus status = statusOf(pair);
    switch (column) {
    case IdColumn:
        return shownId(shown);
    case TextColumn:
        return oneLine(shown.premise);
    case GoldColumn:
        return labelLetter(shown.label) + (m_dataset.annotations.value(pair).disputed ? "?" : "");
    default:
        if (!hasValue(status))
            return status == ScoreStatus::Pending ? QStringLiteral("…") : QStringLiteral("–");
        return QString::number(m_scores->values[pair], 'f', 2) + (status == ScoreStatus::Exact ? "" : "*");
    }
}

std::optional<Label> PairListModel::verdictOf(int pair) const {
    return hasValue(statusOf(pair)) ? m_scores->verdicts[pair] : std::nullopt;
}

QString PairListModel::secondLine(int pair, int column) const {
    if (column == IdColumn)
        return (m_dataset.edits.contains(pair) ? QStringLiteral("✎") : QString()) +
               (m_dataset.annotations.value(pair).classes.isEmpty() ? "" : "✓");
    if (column == TextColumn)
        return oneLine(m_dataset.pair(pair).hypothesis);
    return column == ScoreColumnIndex && verdictOf(pair) ? labelLetter(verdictOf(pair)) : QString();
}

QString PairListModel::tooltip(int pair, int column) const {
    const Pair& shown = m_dataset.pair(pair);
    const Annotation annotation = m_dataset.annotations.value(pair);
    if (column == GoldColumn)
        return annotation.disputed ? tr("%1, disputed").arg(labelName(shown.label)) : labelName(shown.label);
    if (column == ScoreColumnIndex)
        return verdictOf(pair) && statusOf(pair) == ScoreStatus::Exact
                   ? tr("Verdict: %1").arg(labelName(verdictOf(pair)))
                   : describeStatus(statusOf(pair));
    QStringList lines{shownId(shown), oneLine(shown.premise), oneLine(shown.hypothesis),
                      annotation.tags.join(", "), annotation.note};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QVariant PairListModel::data(const QModelIndex& index, int role) const {
    // After an added pair is undone, its row stays until the next list arrives.
    if (!index.isValid() || m_pairs[index.row()] >= m_dataset.size())
        return {};
    const int pair = m_pairs[index.row()];
    if (m_classes && index.column() > TextColumn && role != Qt::TextAlignmentRole)
        return classData(pair, index.column(), role);
    switch (role) {
    case Qt::DisplayRole:
        return text(pair, index.column());
    case secondLineRole:
        return secondLine(pair, index.column());
    case tagsRole: {
        const QStringList tags = m_dataset.annotations.value(pair).tags;
        return index.column() == TextColumn && !tags.isEmpty() ? u'#' + tags.join(" #") : QString();
    }
    case Qt::ToolTipRole:
        return theme::plainTooltip(tooltip(pair, index.column()));
    case Qt::TextAlignmentRole:
        return static_cast<int>(index.column() > TextColumn ? Qt::AlignHCenter : Qt::AlignLeft);
    default:
        return {};
    }
}

QVariant PairListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (m_classes && section > TextColumn && role == Qt::ToolTipRole)
        return section == GoldColumn ? tr("The class on which the labels agree")
                                     : tr("The class by the rule");
    if (m_classes && section == ScoreColumnIndex && role == Qt::DisplayRole)
        return tr("Rule");
    if (role == Qt::ToolTipRole)
        return std::array{tr("Click for the file's order"), tr("Click to sort"),
                          tr("The gold label: Entailment, Neutral or Contradiction"),
                          theme::plainTooltip(m_scores ? m_scores->name : QString())}
            .at(section);
    if (role == Qt::DisplayRole)
        return std::array{tr("Id"), tr("Premise, hypothesis"), tr("Gold"), tr("Score")}.at(section);
    return {};
}

} // namespace subsume
