#pragma once

class QWidget;

namespace subsume {

class Parsing;

void askForParser(Parsing& parsing, QWidget* parent);

} // namespace subsume
