#pragma once

#include <QString>

class QWidget;

namespace subsume {

class Document;
class Workbench;

void askForPartialSources(Document& document, QWidget* parent);
/// Reads a table of posts, asks how to pair them, and adds the pairs as a data set.
void askToPairPosts(Workbench& bench, const QString& path, QWidget* parent);

} // namespace subsume
