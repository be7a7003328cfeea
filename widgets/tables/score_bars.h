#pragma once

#include <QListWidget>

#include <optional>

namespace subsume {

struct ScoreBar {
    QString name;
    std::optional<double> score;
    QString note;       ///< The tooltip: what the metric is, or why it has no score.
    QString title = {}; ///< Shown in place of the name.
};

/// One pair's score under each metric.
class ScoreBars : public QListWidget {
    Q_OBJECT

public:
    explicit ScoreBars(QWidget* parent = nullptr);

    void setBars(const std::vector<ScoreBar>& bars, const QString& current);
    /// The number written beside a metric's bar.
    [[nodiscard]] QString shownScore(const QString& name) const;

signals:
    void chosen(const QString& name);
};

} // namespace subsume
