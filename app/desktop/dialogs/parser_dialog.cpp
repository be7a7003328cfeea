#include "app/desktop/dialogs/parser_dialog.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/parsing.h"
#include "core/support/messages.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>

namespace subsume {

void askForParser(Parsing& parsing, QWidget* parent) {
    FormDialog dialog(Tr::tr("Parser"), parent);
    dialog.setMinimumWidth(620);
    dialog.addNote(Tr::tr(
        "The built-in parser is small, and best on short everyday sentences. For serious work, name "
        "a program that reads a sentence a line and answers each with a PENMAN graph. The manual "
        "shows how to use amrlib. The command stays on this computer, and is never part of a project."));
    auto* command = dialog.addField(Tr::tr("&Command"), new QLineEdit);
    command->setObjectName("command");
    command->setPlaceholderText(Tr::tr("empty for the built-in parser"));
    QStringList quoted;
    for (QString argument : parsing.choice().command)
        quoted << (argument.replace(u'"', R"(""")").contains(u' ') ? u'"' + argument + u'"' : argument);
    command->setText(quoted.join(u' '));
    const QDoubleSpinBox* seconds =
        dialog.addNumber(Tr::tr("&Seconds for one sentence"), "seconds", parsing.choice().seconds,
                         {1, ParserChoice::mostSeconds}, 0);
    dialog.setCheck([command] {
        const QString program = QProcess::splitCommand(command->text()).value(0);
        return program.isEmpty() || !QStandardPaths::findExecutable(program).isEmpty()
                   ? QString()
                   : fill(Tr::tr("There is no program “%1”. Give its full path, in quotation marks if it has "
                                 "spaces."),
                          program);
    });
    if (dialog.exec() == QDialog::Accepted)
        parsing.setChoice({{}, QProcess::splitCommand(command->text()), static_cast<int>(seconds->value())});
}

} // namespace subsume
