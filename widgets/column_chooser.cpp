#include "widgets/column_chooser.h"

#include "core/metrics/hybrid.h"
#include "core/metrics/registry.h"
#include "core/support/messages.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStandardItemModel>

namespace subsume {
namespace {

const MetricFamily* familyNamed(const QString& name) {
    const auto found = std::ranges::find(metricFamilies(), name, &MetricFamily::name);
    return found == metricFamilies().end() ? nullptr : &*found;
}

constexpr int isFamilyRole = Qt::UserRole + 1;

} // namespace

ColumnChooser::ColumnChooser(const QString& name, const QString& purpose, QWidget* parent)
    : QWidget(parent), m_family(new QComboBox), m_direction(new QComboBox) {
    setObjectName(name);
    m_family->setObjectName("family");
    m_family->setAccessibleName(purpose);
    m_family->setMaxVisibleItems(30);
    m_family->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_family->setMinimumContentsLength(16);
    m_direction->setObjectName("direction");
    m_direction->setAccessibleName(tr("Direction"));
    for (const Direction direction : allDirections) {
        m_direction->addItem(directionTitle(direction));
        m_direction->setItemData(m_direction->count() - 1, directionQuestion(direction), Qt::ToolTipRole);
    }
    fillWith(this, {{m_family, 1}, m_direction}, QBoxLayout::LeftToRight);
    setFocusProxy(m_family);
    for (QComboBox* combo : {m_family, m_direction})
        connect(combo, &QComboBox::currentIndexChanged, this, [this] {
            showDirection();
            emit chosen(column());
        });
}

void ColumnChooser::listColumns() {
    m_family->clear();
    QString lastHeading;
    const auto add = [&](const QString& heading, const QString& text, const QString& name,
                         const QString& tip) {
        if (std::exchange(lastHeading, heading) != heading) {
            auto* item = new QStandardItem(heading);
            item->setFont(theme::bold(font()));
            item->setFlags(Qt::NoItemFlags);
            static_cast<QStandardItemModel*>(m_family->model())->appendRow(item);
        }
        m_family->addItem(text, name);
        m_family->setItemData(m_family->count() - 1, theme::plainTooltip(tip), Qt::ToolTipRole);
    };
    for (const auto& [heading, domain, proves] : {std::tuple(tr("By logic"), Domain::Graph, true),
                                                  std::tuple(tr("By the graphs"), Domain::Graph, false),
                                                  std::tuple(tr("By the words"), Domain::Text, false)})
        for (const MetricFamily& family : metricFamilies())
            if (family.domain == domain && (family.needs == Needs::WordNet) == proves &&
                std::ranges::any_of(allDirections, [&](Direction it) {
                    return m_names.contains(MetricId{&family, it}.name());
                })) {
                add(heading, fill("%1 (%2)", family.title(), family.name), family.name,
                    Tr::tr(family.summary));
                m_family->setItemData(m_family->count() - 1, true, isFamilyRole);
            }
    for (const QString& name : std::as_const(m_names))
        if (name == hybridName)
            add(tr("Mixed"), name, name, tr("A mix of two scores, weighted by α."));
        else if (!findMetric(name))
            add(tr("Imported scores"), name, name, tr("Imported scores"));
    m_family->view()->setMinimumWidth(m_family->view()->sizeHintForColumn(0) + 8);
}

void ColumnChooser::setColumns(const QStringList& names, const QString& current) {
    const QSignalBlocker quietFamily(m_family);
    const QSignalBlocker quietDirection(m_direction);
    if (std::exchange(m_names, names) != names)
        listColumns();
    const QString shown = names.contains(current) ? current : names.value(0);
    const std::optional<MetricId> metric = findMetric(shown);
    for (int index = 0; index < m_family->count(); ++index)
        if (m_family->itemData(index) == (metric ? metric->family->name : shown) &&
            m_family->itemData(index, isFamilyRole).toBool() == metric.has_value())
            m_family->setCurrentIndex(index);
    if (metric && metric->family->hasDirections)
        m_direction->setCurrentIndex(static_cast<int>(metric->direction));
    showDirection();
}

QString ColumnChooser::column() const {
    const QString name = m_family->currentData().toString();
    const MetricFamily* family = m_family->currentData(isFamilyRole).toBool() ? familyNamed(name) : nullptr;
    return family == nullptr ? name
                             : MetricId{family, static_cast<Direction>(m_direction->currentIndex())}.name();
}

void ColumnChooser::showDirection() {
    const std::optional<MetricId> metric = findMetric(column());
    m_direction->setEnabled(metric && metric->family->hasDirections);
    for (QComboBox* combo : {m_family, m_direction})
        combo->setToolTip(combo->currentData(Qt::ToolTipRole).toString());
}

} // namespace subsume
