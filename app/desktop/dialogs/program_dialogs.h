#pragma once

class QWidget;

// The user's own programs, which their settings keep.
namespace subsume {

class Parsing;
class Scoreboard;
class Selection;

void askForParser(Parsing& parsing, QWidget* parent);
void askForLiveModel(Scoreboard& scores, Selection& selection, QWidget* parent);

} // namespace subsume
