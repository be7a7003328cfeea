#include "widgets/tables/score_bars.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace subsume {
namespace {

constexpr int barScoreRole = Qt::UserRole;
constexpr int barIsCurrentRole = Qt::UserRole + 1;
constexpr int barTitleRole = Qt::UserRole + 2;

QString barNumber(const QVariant& score) {
    return score.isValid() ? QString::number(score.toDouble(), 'f', 3) : QStringLiteral("–");
}

class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        const bool isCurrent = index.data(barIsCurrentRole).toBool();
        const QVariant score = index.data(barScoreRole);
        const QRect line = option.rect.adjusted(4, 0, -4, 0);
        const int nameWidth = option.fontMetrics.horizontalAdvance("Trained classifier (NMoverP) ");
        const QRect track =
            line.adjusted(nameWidth + 4, 7, -option.fontMetrics.horizontalAdvance("-0.0000"), -7);
        painter->save();
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, palette.alternateBase().color().darker(108));
        painter->fillRect(track,
                          theme::blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.1));
        painter->fillRect(
            QRectF(track.topLeft(),
                   QSizeF(track.width() * std::clamp(score.toDouble(), 0.0, 1.0), track.height())),
            isCurrent ? palette.color(QPalette::Link) : theme::faded(palette));
        QFont font = option.font;
        font.setBold(isCurrent);
        painter->setFont(font);
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(
            line, Qt::AlignVCenter,
            QFontMetrics(font).elidedText(index.data(barTitleRole).toString(), Qt::ElideRight, nameWidth));
        painter->drawText(line, Qt::AlignVCenter | Qt::AlignRight, barNumber(score));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override {
        return {100, option.fontMetrics.height() + 9};
    }
};

} // namespace

ScoreBars::ScoreBars(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new BarDelegate(this));
    setAccessibleName(tr("Scores under every metric"));
    // Queued, because choosing a metric rebuilds the list.
    const auto choose = [this](QListWidgetItem* item) {
        QMetaObject::invokeMethod(
            this, [this, name = item->text()] { emit chosen(name); }, Qt::QueuedConnection);
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void ScoreBars::setBars(const std::vector<ScoreBar>& bars, const QString& current) {
    while (count() > std::ssize(bars))
        delete takeItem(count() - 1);
    for (int row = 0; const ScoreBar& bar : bars) {
        QListWidgetItem* line = row < count() ? item(row) : new QListWidgetItem(this);
        line->setText(bar.name);
        line->setData(barTitleRole, bar.title.isEmpty() ? bar.name : bar.title);
        line->setData(barScoreRole, bar.score ? QVariant(*bar.score) : QVariant());
        line->setData(barIsCurrentRole, bar.name == current);
        line->setToolTip(theme::plainTooltip(bar.note));
        ++row;
    }
}

QString ScoreBars::shownScore(const QString& name) const {
    const QList<QListWidgetItem*> found = findItems(name, Qt::MatchExactly);
    return found.isEmpty() ? QString() : barNumber(found.front()->data(barScoreRole));
}

} // namespace subsume
