#pragma once

#include <QObject>

#include <map>

class QAction;

namespace subsume {

/// The window's actions by id, so that a menu and a button can share one without knowing each other.
class Actions : public QObject {
    Q_OBJECT

public:
    // clang-format off
    enum Id {
        NewProject, Open, OpenWithColumns, OpenGraphs, PairPosts, OpenPartialExamples, Save, SaveAs, Quit,
        NewPair, PastePair, Tidy, AddTag, RemoveTag, Dispute, MakeLesson, Find, Explore, Evaluate, Partial,
        Teach, PreviousPair, NextPair, DarkTheme, FullScreen, Settings, Models, ParseMissing, Parser,
        ImportPredictions, ColumnAsScores, RemovePredictions, Subset, IntegerLabels, RemoveDataset, Manual, Tour,
        Key, About, Undo, Redo, Swap, ShowProblems, ExportListed, ExportEdited, ExportReport,
        PairFigure, Vary, LiveModel,
    };
    // clang-format on
    Q_ENUM(Id)

    using QObject::QObject;

    /// Its object name is the id's, with a small first letter.
    QAction* add(Id id, QAction* action);
    /// Throws std::out_of_range if it has not been added.
    QAction* operator[](Id id) const { return m_actions.at(id); }

private:
    std::map<Id, QAction*> m_actions;
};

} // namespace subsume
