#include "app/desktop/window/help.h"

#include "core/support/messages.h"

#include <QMessageBox>

namespace subsume {

void showKey(QWidget* parent) {
    QMessageBox::information(
        parent, Tr::tr("How to read the window"),
        Tr::tr("<p>A premise entails a hypothesis if the hypothesis's meaning is contained in it. Each "
               "metric scores that, "
               "and the ledger on the right adds up to the score.</p><ul>"
               "<li><b>The same colour and number</b> mark partners, in the graphs, the sentences and the "
               "PENMAN.</li>"
               "<li><b>A dashed red outline and ✗</b> mark what nothing supports.</li>"
               "<li><b>Grey</b> parts are unused, and cost nothing.</li>"
               "<li><b>¬</b> on a node is negation, and Cover shades its scope.</li>"
               "<li><b>↓</b> marks where general and specific trade places, as after “no” or “every”.</li>"
               "<li><b>≡ ⊑ ⊒</b> say that the premise's word is the same as the hypothesis's, more specific, "
               "or more general.</li>"
               "<li><b>A dotted line</b> joins an inexact match, and carries its cost or relation.</li></ul>"
               "<p>Point at any part to light its partners. Every text can be edited, and every edit undone. "
               "In Evaluate, "
               "click a number to list its pairs; right-click a plot or table to export it.</p>"));
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Tr::tr("About Subsume"),
        fill(Tr::tr("Subsume %1 shows whether, and why, a premise entails a hypothesis.\n\nIt implements the "
                    "paper “AMR4NLI: Interpretable and robust NLI measures from semantic graphs”, and "
                    "four-class partial entailment. "
                    "Its examples, lessons and translations are model-written.\n\nIts sources are under the "
                    "MIT licence. "
                    "The manual lists the terms of its libraries and models."),
             SUBSUME_VERSION));
}

} // namespace subsume
