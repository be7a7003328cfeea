#include "app/desktop/window/help.h"

#include "core/support/messages.h"

#include <QMessageBox>

namespace subsume {

void showKey(QWidget* parent) {
    QMessageBox::information(
        parent, Tr::tr("How to read the window"),
        Tr::tr(
            "<p>A premise entails a hypothesis if the hypothesis must be true whenever the premise is. The "
            "verdict comes first, then its reasons; point at a reason to light its words.</p><ul>"
            "<li><b>The same colour and number</b> mark partners, in the graphs and the sentences.</li>"
            "<li><b>A dashed red outline</b> marks what nothing supports (✗) or the other side opposes "
            "(⊥).</li>"
            "<li><b>Grey</b> parts are unused, and cost nothing. <b>+3</b> opens three folded nodes.</li>"
            "<li><b>¬</b> on a node is negation, and Cover shades its scope.</li>"
            "<li><b>↓</b> marks where general and specific trade places, as after “no” or “every”.</li>"
            "<li><b>≡ ⊑ ⊒</b> on a dotted line say that the premise's word is the same as the hypothesis's, "
            "more "
            "specific, or more general.</li></ul>"
            "<p>Click a node or role to change it, or drag it onto the node that it should hang from. Every "
            "edit "
            "can be undone. In Evaluate, click a number to list its pairs; right-click a plot or table to "
            "export "
            "it.</p>"));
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
