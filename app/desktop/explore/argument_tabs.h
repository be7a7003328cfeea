#pragma once

#include "core/metrics/scorer.h"

#include <QScrollArea>

#include <set>

class QComboBox;

/// The tabs of Explore that show what stands behind Cover's verdict. Each is filled only while it is in view.
namespace subsume {

class EmptyNotice;
class LogicView;
class ReasonList;
class SituationPicture;

class ArgumentTab : public QWidget {
    Q_OBJECT

public:
    void setPair(std::shared_ptr<const ExplainedPair> explained);
    virtual void setLit(const std::set<Part>& /*lit*/) {}

signals:
    void pointedAt(const std::vector<subsume::Part>& parts);
    void wantsCover();

protected:
    ArgumentTab();

    /// Returns why the tab is empty, if it is.
    virtual QString showArgument(const Explanation& explanation) = 0;
    void refresh();
    bool event(QEvent* event) override;

private:
    std::shared_ptr<const ExplainedPair> m_explained;
    EmptyNotice* m_notice;
};

class LogicTab : public ArgumentTab {
    Q_OBJECT

public:
    LogicTab();
    void setLit(const std::set<Part>& lit) override;

private:
    QString showArgument(const Explanation& explanation) override;

    QComboBox* m_notation;
    BySide<LogicView*> m_views;
};

class ReadingsTab : public ArgumentTab {
    Q_OBJECT

public:
    ReadingsTab();

signals:
    void chosen(const subsume::Ambiguity& ambiguity, int choice);

private:
    QString showArgument(const Explanation& explanation) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    QScrollArea* m_area;
    std::map<const QObject*, std::vector<Part>> m_parts;
};

class CounterExampleTab : public ArgumentTab {
    Q_OBJECT

public:
    CounterExampleTab();
    void setLit(const std::set<Part>& lit) override;

private:
    QString showArgument(const Explanation& explanation) override;

    SituationPicture* m_picture;
    ReasonList* m_statements;
};

} // namespace subsume
