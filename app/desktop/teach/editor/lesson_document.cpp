#include "app/desktop/teach/editor/lesson_document.h"

#include "app/desktop/teach/teach_record.h"
#include "core/support/messages.h"
#include "core/support/output_file.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace subsume {
namespace {

using lessons::LessonDraft;

QByteArray bytesOnDisk(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(4 * LessonDraft::mostBytes) : QByteArray();
}

QString unusedLessonPath(const QString& stem) {
    QString path = stem + ".lesson";
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + u' ' + QString::number(number) + ".lesson";
    return path;
}

} // namespace

class LessonDocument::Change : public QUndoCommand {
public:
    Change(LessonDocument& document, LessonDraft after, int step, QString typingInto)
        : m_document(document),
          m_before(document.m_draft),
          m_after(std::move(after)),
          m_step(step),
          m_typingInto(std::move(typingInto)) {}

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }
    [[nodiscard]] int id() const override { return m_typingInto.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Change&>(*command);
        if (next.m_typingInto != m_typingInto || next.m_step != m_step || m_pause.hasExpired())
            return false;
        m_after = next.m_after;
        m_pause = next.m_pause;
        return true;
    }

private:
    void show(const LessonDraft& draft) {
        m_document.m_draft = draft;
        m_document.m_afterChanges.start();
        emit m_document.changed(m_step);
    }

    LessonDocument& m_document;
    LessonDraft m_before;
    LessonDraft m_after;
    int m_step;
    QString m_typingInto;
    QDeadlineTimer m_pause{2000};
};

LessonDocument::LessonDocument(QObject* parent) : QObject(parent) {
    m_undoStack.setUndoLimit(500);
    m_afterChanges.setSingleShot(true);
    m_afterChanges.setInterval(700);
    m_afterChanges.callOnTimeout(this, &LessonDocument::save);
}

void LessonDocument::adopt(LessonDraft draft, const QString& path) {
    if (draft.steps.empty())
        draft.steps.emplace_back();
    m_afterChanges.stop();
    m_undoStack.clear();
    m_saved = m_draft = std::move(draft);
    m_path = path;
    m_bytesOnDisk = bytesOnDisk(path);
    emit changed(0);
    emit saved(m_draft, m_path);
}

void LessonDocument::open(const QString& path) {
    if (path != m_path || !isSaved() || bytesOnDisk(path) != m_bytesOnDisk)
        adopt(LessonDraft::read(path), path);
}

void LessonDocument::begin(const LessonDraft& draft) {
    const QString folder = QFileInfo(TeachRecord::path()).path();
    makePrivateFolder(folder);
    const QString path = unusedLessonPath(folder + "/lesson");
    writeFile(path, [&](QIODevice& out) { out.write(draft.toText().toUtf8()); });
    adopt(draft, path);
}

void LessonDocument::change(int step, const QString& typingInto,
                            const std::function<void(LessonDraft&)>& apply) {
    LessonDraft after = m_draft;
    apply(after);
    // The file must always open again.
    if (after.steps.size() > LessonDraft::mostSteps ||
        std::cmp_greater(after.toText().toUtf8().size(), LessonDraft::mostBytes)) {
        emit noticed({Severity::Error,
                      fill(tr("a lesson may have %1 steps and %2 MB at most"), LessonDraft::mostSteps,
                           LessonDraft::mostBytes >> 20),
                      m_draft.title});
        emit changed(step);
    } else if (after != m_draft) {
        m_undoStack.push(new Change(*this, std::move(after), step, typingInto));
    }
}

void LessonDocument::keepOthersChanges() {
    const QByteArray found = bytesOnDisk(m_path);
    if (found == m_bytesOnDisk || found.isEmpty())
        return;
    const QFileInfo file(m_path);
    const QString copy =
        unusedLessonPath(file.path() + u'/' + file.completeBaseName() + " (changed elsewhere)");
    writeFile(copy, [&](QIODevice& out) { out.write(found); });
    m_bytesOnDisk = found;
    emit noticed({Severity::Warning,
                  fill(tr("another program had changed this file. Its version is kept as %1"), copy),
                  m_path});
}

bool LessonDocument::save() {
    m_afterChanges.stop();
    if (isSaved())
        return true;
    try {
        keepOthersChanges();
        const QByteArray bytes = m_draft.toText().toUtf8();
        writeFile(m_path, [&](QIODevice& out) { out.write(bytes); });
        m_bytesOnDisk = bytes;
    } catch (const InputError& error) {
        emit noticed(error.problem());
        return false;
    }
    m_saved = m_draft;
    emit saved(m_draft, m_path);
    return true;
}

} // namespace subsume
