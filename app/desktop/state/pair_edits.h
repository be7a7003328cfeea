#pragma once

#include "app/desktop/state/workbench.h"

// The edits that menus, buttons and editors offer, each one undoable step.
namespace subsume::edits {

/// `shownSide` is the side on the screen, which is the other one while the pair is swapped.
void typeSentence(Workbench& bench, Side shownSide, std::string_view sentence);
void typeGraph(Workbench& bench, Side shownSide, std::string_view penman);
void typeNote(Workbench& bench, const QString& note);
void typeTags(Workbench& bench, const QString& commaSeparated);
void setLabel(Workbench& bench, std::optional<Label> label);
void tidyGraphs(Workbench& bench);
void revert(Workbench& bench);
/// With the two graphs in `pasted`, if it has just two.
void addPair(Workbench& bench, std::string_view pasted);
/// Only a pair that the user added can be removed.
bool canRemovePair(const Selection& selection);
void removePair(Workbench& bench);

void setTag(Workbench& bench, const PairList& pairs, const QString& tag, bool on);
void toggleDisputed(Workbench& bench, const PairList& pairs);
QStringList allTags(const Project& project);

/// For each other pair with the sentence of one of the selected pair's repaired graphs, the graphs it would
/// get.
std::map<int, BySide<std::string_view>> sharedRepairs(const Selection& selection);
void applyRepairsToAll(Workbench& bench);

} // namespace subsume::edits
