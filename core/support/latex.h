#pragma once

#include <QString>

namespace subsume {

/// Text on one line that LaTeX sets as it stands, with no packages. Signs and lone Greek letters are spelled
/// out for pdflatex; words of other scripts stay as they are, for XeLaTeX and LuaLaTeX.
QString latexText(const QString& text);

} // namespace subsume
