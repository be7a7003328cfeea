#include "core/logic/printing.h"

#include "core/support/latex.h"
#include "core/support/messages.h"

namespace subsume::logic {
namespace {

qsizetype widthOf(const QStringList& lines) {
    qsizetype width = 0;
    for (const QString& line : lines)
        width = std::max(width, line.size());
    return width;
}

QStringList boxLines(const ShownBox& box) {
    QStringList body;
    for (const ShownBox::Row& condition : box.rows) {
        QStringList row;
        for (const ShownBox::Piece& piece : condition.pieces) {
            const QStringList own = !piece.box.empty()            ? boxLines(piece.box.front())
                                    : condition.pieces.size() > 1 ? QStringList{"", piece.text}
                                                                  : QStringList{piece.text};
            const qsizetype indent = row.isEmpty() ? 0 : widthOf(row) + 1;
            row.resize(std::max(row.size(), own.size()));
            for (qsizetype line = 0; line < own.size(); ++line)
                row[line] = row[line].leftJustified(indent) + own[line];
        }
        body << row;
    }
    const QString& referents = box.referents;
    const qsizetype width = std::max(widthOf(body), referents.size());
    const QString rule(width + 2, u'─');
    QStringList lines{u'┌' + rule + u'┐'};
    if (!referents.isEmpty())
        lines << "│ " + referents.leftJustified(width) + " │" << u'├' + rule + u'┤';
    for (const QString& line : body)
        lines << "│ " + line.leftJustified(width) + " │";
    return lines << u'└' + rule + u'┘';
}

QString latexWords(const QString& text) {
    static const std::map<char16_t, const char*> signs{
        {u'¬', "\\neg"},         {u'∨', "\\vee"},    {u'⇒', "\\Rightarrow"},
        {u'≤', "\\leq"},         {u'≥', "\\geq"},    {u'□', "\\fbox{}"},
        {u'◇', "\\diamondsuit"}, {u'⟨', "\\langle"}, {u'⟩', "\\rangle"},
        {u'×', "\\times"},       {u'<', "<"},        {u'>', ">"}};
    QString set;
    QString plain;
    const auto flush = [&] {
        if (!plain.isEmpty())
            set += "\\mbox{" + QString(plain.front().isSpace() ? " " : "") + latexText(plain) + " }";
        plain.clear();
    };
    for (const QChar character : text)
        if (const auto sign = signs.find(character.unicode()); sign != signs.end()) {
            flush();
            set += sign->second + QString(u' ');
        } else {
            plain += character;
        }
    flush();
    return set;
}

} // namespace

QString drsText(const ShownBox& box) {
    return boxLines(box).join(u'\n');
}

QString folText(const Form& form) {
    QString text;
    for (const ShownSigns& signs : shownFormula(form))
        text += signs.text;
    return text;
}

QString latexDrs(const ShownBox& box) {
    QString text = "\\begin{array}{|l|}\\hline\n";
    if (!box.referents.isEmpty())
        text += latexWords(box.referents) + "\\\\ \\hline\n";
    for (const ShownBox::Row& row : box.rows) {
        for (const ShownBox::Piece& piece : row.pieces)
            text += piece.box.empty() ? latexWords(piece.text) : latexDrs(piece.box.front()) + "\\,";
        text += "\\\\\n";
    }
    return text + "\\hline\\end{array}";
}

QStringList describeModel(const Theory& theory, const Model& model) {
    std::map<Term, int> numbers;
    const auto nameOf = [&](Term element) {
        return u'#' + QString::number(numbers.try_emplace(element, numbers.size() + 1).first->second);
    };
    const auto isActual = [&](const Atom& atom) {
        return !theory[atom.symbol].hasWorld || atom.terms().back() == model.actualWorld;
    };
    std::map<int, QStringList> descriptions;
    const auto add = [&](Term element, const QString& text) {
        nameOf(element);
        if (QStringList& own = descriptions[numbers[element]]; !own.contains(text))
            own << text;
    };
    for (const bool isRole : {false, true})
        for (const Atom& fact : model.facts) {
            if (const auto* word = theory[fact.symbol].as<Lexeme>();
                word != nullptr && !isRole && isActual(fact) && word->wordClass != WordClass::Guess)
                add(fact.all[0], wordText(*word));
            if (const auto* role = theory[fact.symbol].as<RoleName>();
                role != nullptr && isRole && isActual(fact))
                add(fact.all[0], toQString(role->text()) + u' ' + nameOf(fact.all[1]));
        }
    for (const auto& [atom, value] : model.values) {
        const Measure& measure = *theory[atom.symbol].as<Measure>();
        if ((measure.isInteger ? measure.name == numberScale && value > 1 : isActual(atom)) &&
            numbers.contains(atom.all[0]))
            add(atom.all[0], toQString(measure.name) + u' ' + valueText(measure.name, value));
    }
    QStringList lines;
    for (const auto& [number, own] : descriptions)
        lines << fill("#%1: %2", number, own.join(", "));
    return lines;
}

} // namespace subsume::logic
