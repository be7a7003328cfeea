#include "app/desktop/dialogs/program_dialogs.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "app/desktop/state/parsing.h"
#include "app/desktop/state/selection.h"
#include "app/desktop/state/user_settings.h"
#include "core/support/installation.h"
#include "core/support/messages.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>

namespace subsume {
namespace {

QLineEdit* addCommand(FormDialog& dialog, const QStringList& command, const QString& ifEmpty) {
    auto* field = dialog.addField(Tr::tr("&Command"), new QLineEdit);
    field->setObjectName("command");
    field->setPlaceholderText(ifEmpty);
    QStringList quoted;
    for (QString argument : command)
        quoted << (argument.replace(u'"', R"(""")").contains(u' ') ? u'"' + argument + u'"' : argument);
    field->setText(quoted.join(u' '));
    return field;
}

QString objectionTo(const QLineEdit& command) {
    const QString program = QProcess::splitCommand(command.text()).value(0);
    return program.isEmpty() || !QStandardPaths::findExecutable(program).isEmpty()
               ? QString()
               : fill(Tr::tr("There is no program “%1”. Give its full path, in quotation marks if it has "
                             "spaces."),
                      program);
}

} // namespace

void askForLiveModel(Scoreboard& scores, Selection& selection, QWidget* parent) {
    const ModelChoice before = UserSettings().liveModel();
    FormDialog dialog(Tr::tr("Your model, live"), parent);
    dialog.setMinimumWidth(620);
    dialog.addNote(
        Tr::tr("Name a program that reads a JSON pair a line, and answers each with a prediction. It "
               "scores every open pair, and each edit and variation at once. The command stays on this "
               "computer, and is never part of a project. For a transformers classifier:"));
    dialog
        .addNote(fill(QStringLiteral("python3 \"%1\" MODEL"),
                      installedPath("share/subsume/transformers_model.py")))
        ->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const QLineEdit* command = addCommand(dialog, before.command, Tr::tr("empty for no model"));
    auto* name = dialog.addField(Tr::tr("&Name"), new QLineEdit(before.name));
    name->setObjectName("name");
    const QDoubleSpinBox* seconds = dialog.addNumber(Tr::tr("&Seconds for one pair"), "seconds",
                                                     before.seconds, {1, ModelChoice::mostSeconds}, 0);
    dialog.setCheck([&] {
        const QString typed = name->text().simplified();
        if (typed.isEmpty() || isMetricName(typed))
            return Tr::tr("Choose a name that is not a metric's.");
        return selection.dataset().findImport(typed) != nullptr
                   ? Tr::tr("Imported predictions have that name already.")
                   : objectionTo(*command);
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const ModelChoice chosen{QProcess::splitCommand(command->text()), name->text().simplified(),
                             static_cast<int>(seconds->value())};
    UserSettings().setLiveModel(chosen);
    scores.setLiveModel(chosen);
    if (!chosen.command.isEmpty())
        selection.selectColumn(chosen.name);
}

void askForParser(Parsing& parsing, QWidget* parent) {
    FormDialog dialog(Tr::tr("Parser"), parent);
    dialog.setMinimumWidth(620);
    dialog.addNote(Tr::tr(
        "The built-in parser is small, and best on short everyday sentences. For serious work, name "
        "a program that reads a sentence a line and answers each with a PENMAN graph. The manual "
        "shows how to use amrlib. The command stays on this computer, and is never part of a project."));
    const QLineEdit* command =
        addCommand(dialog, parsing.choice().command, Tr::tr("empty for the built-in parser"));
    const QDoubleSpinBox* seconds =
        dialog.addNumber(Tr::tr("&Seconds for one sentence"), "seconds", parsing.choice().seconds,
                         {1, ParserChoice::mostSeconds}, 0);
    dialog.setCheck([command] { return objectionTo(*command); });
    if (dialog.exec() == QDialog::Accepted)
        parsing.setChoice({{}, QProcess::splitCommand(command->text()), static_cast<int>(seconds->value())});
}

} // namespace subsume
