#pragma once

#include <QString>

namespace subsume::lessons {

/// A teacher's Markdown as HTML with paragraphs, lists, emphasis and code, and no attribute that they typed.
/// HTML in it stays text, and a link is shown with its address.
QString markdownAsHtml(const QString& markdown);

} // namespace subsume::lessons
