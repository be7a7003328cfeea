#pragma once

class QWidget;

namespace subsume {

/// What the colours, badges and lines mean.
void showKey(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace subsume
