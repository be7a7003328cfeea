#include "core/logic/printing.h"

#include "core/support/latex.h"
#include "core/support/messages.h"

#include <QDate>

namespace subsume::logic {
namespace {

QString wordText(const Lexeme& word) {
    QString text = toQString(word.text());
    if (word.wordClass == WordClass::Opaque || word.wordClass == WordClass::Name)
        text = u'“' + text + u'”';
    text += word.wordClass == WordClass::Guess ? "?" : word.wordClass == WordClass::Compound ? "-" : "";
    constexpr std::array tenses{"", ".past", ".present", ".future", ".earlier"};
    return text + (word.standard.empty() ? "" : u'/' + toQString(word.standard)) +
           tenses.at(indexOf(word.tense)) + (word.isProgressive ? ".ongoing" : "");
}

/// A condition as words and boxes in a row, which each notation sets in its own way.
class Notation {
public:
    using Piece = std::variant<QString, BoxId>;

    explicit Notation(const Form& form) : m_form(form) {}

    [[nodiscard]] QString name(Referent referent) const {
        return (m_form[referent].isEventuality ? u'e' : u'x') + QString::number(indexOf(referent) + 1);
    }

    [[nodiscard]] QString referents(BoxId box) const {
        QStringList names;
        for (const Referent referent : m_form[box].referents)
            names << name(referent);
        return names.join(u' ');
    }

    [[nodiscard]] std::vector<Piece> pieces(const Condition& condition) const {
        using Pieces = std::vector<Piece>;
        return std::visit(
            Overloaded{
                [&](const Predicate& it) { return Pieces{wordText(it.lexeme) + u'(' + name(it.of) + u')'}; },
                [&](const Role& it) {
                    return Pieces{toQString(it.name.text()) + u'(' + name(it.from) + ", " + name(it.to) +
                                  u')'};
                },
                [&](const Equality& it) { return Pieces{name(it.one) + " = " + name(it.other)}; },
                [&](const Order& it) {
                    return Pieces{degree(it.scale, it.lower) + (it.isStrict ? " < " : " ≤ ") +
                                  degree(it.scale, it.higher)};
                },
                [](const Not& it) {
                    return Pieces{"¬", it.box};
                },
                [](const Or& it) {
                    Pieces all;
                    for (const BoxId box : it.boxes)
                        all.insert(all.end(), {Piece("∨"), box});
                    return Pieces(all.begin() + 1, all.end());
                },
                [](const If& it) {
                    return Pieces{it.antecedent, "⇒", it.consequent};
                },
                [&](const Quantifier& it) {
                    return Pieces{it.set.restrictor, quantity(it), it.set.scope};
                },
                [&](const Outnumbers& it) {
                    return Pieces{"#" + name(it.larger.variable),    it.larger.restrictor,  it.larger.scope,
                                  "> #" + name(it.smaller.variable), it.smaller.restrictor, it.smaller.scope};
                },
                [](const Modal& it) {
                    return Pieces{(it.isNecessary ? "□" : "◇") + toQString(it.flavour), it.box};
                },
                [&](const Attitude& it) {
                    return Pieces{name(it.state) + u' ' + toQString(it.marker) + u':', it.content};
                },
                [](const Aside& it) {
                    return Pieces{isAssumption(it.rule) ? QString("assumed:") : QString("also:"), it.box};
                }},
            condition.content);
    }

private:
    [[nodiscard]] QString degree(const std::string& scale, const Degree& own) const {
        if (!own.of)
            return valueText(scale, own.value);
        return (own.value == 1 ? "" : QString::number(own.value) + " × ") + toQString(scale) + u'(' +
               name(*own.of) + u')';
    }

    [[nodiscard]] QString quantity(const Quantifier& own) const {
        constexpr std::array signs{"", "≥", ">", "≤", "<", "=", ""};
        const auto [bound, value, isShare] = own.quantity;
        return fill("⟨%1%2 %3⟩", signs.at(indexOf(bound)),
                    isShare ? QString::number(100 * value, 'g', 4) + u'%' : valueText("", value),
                    name(own.set.variable));
    }

    const Form& m_form;
};

qsizetype widthOf(const QStringList& lines) {
    qsizetype width = 0;
    for (const QString& line : lines)
        width = std::max(width, line.size());
    return width;
}

QStringList boxLines(const Form& form, BoxId box) {
    const Notation notation(form);
    QStringList body;
    for (const Condition& condition : form[box].conditions) {
        QStringList row;
        for (const Notation::Piece& piece : notation.pieces(condition)) {
            const bool hasBoxes = !condition.boxes().empty();
            const QStringList own = std::holds_alternative<BoxId>(piece)
                                        ? boxLines(form, std::get<BoxId>(piece))
                                    : hasBoxes ? QStringList{"", std::get<QString>(piece)}
                                               : QStringList{std::get<QString>(piece)};
            const qsizetype indent = row.isEmpty() ? 0 : widthOf(row) + 1;
            row.resize(std::max(row.size(), own.size()));
            for (qsizetype line = 0; line < own.size(); ++line)
                row[line] = row[line].leftJustified(indent) + own[line];
        }
        body << row;
    }
    const QString referents = notation.referents(box);
    const qsizetype width = std::max(widthOf(body), referents.size());
    const QString rule(width + 2, u'─');
    QStringList lines{u'┌' + rule + u'┐'};
    if (!referents.isEmpty())
        lines << "│ " + referents.leftJustified(width) + " │" << u'├' + rule + u'┤';
    for (const QString& line : body)
        lines << "│ " + line.leftJustified(width) + " │";
    return lines << u'└' + rule + u'┘';
}

/// With `isBare`, the box's referents are bound outside it.
QString boxFormula(const Form& form, BoxId box, bool isBare = false) {
    const Notation notation(form);
    const auto bound = [&](const char* quantifier, BoxId inner) {
        return form[inner].referents.empty() ? QString() : quantifier + notation.referents(inner) + u' ';
    };
    const auto set = [&](const Set& own) {
        QString others;
        for (const Referent referent : form[own.restrictor].referents)
            others += referent == own.variable ? "" : u'∃' + notation.name(referent) + u' ';
        return u'[' + others + boxFormula(form, own.restrictor, true) + "] " + boxFormula(form, own.scope);
    };
    QStringList parts;
    for (const Condition& condition : form[box].conditions) {
        QStringList words;
        for (const Notation::Piece& piece : notation.pieces(condition))
            words << (std::holds_alternative<QString>(piece) ? std::get<QString>(piece) : QString());
        if (const auto* conditional = condition.as<If>()) {
            parts << bound("∀", conditional->antecedent) + u'(' +
                         boxFormula(form, conditional->antecedent, true) + " → " +
                         boxFormula(form, conditional->consequent) + u')';
        } else if (const auto* quantifier = condition.as<Quantifier>()) {
            parts << words[1] + set(quantifier->set);
        } else if (const auto* comparison = condition.as<Outnumbers>()) {
            parts << words[0] + set(comparison->larger) + u' ' + words[3] + set(comparison->smaller);
        } else if (condition.as<Aside>() == nullptr) {
            for (qsizetype place = 0; const Notation::Piece& piece : notation.pieces(condition)) {
                if (const auto* inner = std::get_if<BoxId>(&piece))
                    words[place] = boxFormula(form, *inner);
                ++place;
            }
            parts << (condition.as<Or>() != nullptr ? u'(' + words.join(u' ') + u')'
                                                    : words.join(condition.as<Not>() != nullptr ? "" : " "));
        }
    }
    const QString body = parts.isEmpty() ? QStringLiteral("⊤") : parts.join(" ∧ ");
    return (isBare ? QString() : bound("∃", box)) + (parts.size() > 1 ? u'(' + body + u')' : body);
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

QString latexBox(const Form& form, BoxId box) {
    const Notation notation(form);
    QString text = "\\begin{array}{|l|}\\hline\n";
    if (!form[box].referents.empty())
        text += latexWords(notation.referents(box)) + "\\\\ \\hline\n";
    for (const Condition& condition : form[box].conditions) {
        for (const Notation::Piece& piece : notation.pieces(condition))
            text += std::holds_alternative<BoxId>(piece) ? latexBox(form, std::get<BoxId>(piece)) + "\\,"
                                                         : latexWords(std::get<QString>(piece));
        text += "\\\\\n";
    }
    return text + "\\hline\\end{array}";
}

} // namespace

QString valueText(std::string_view scale, double value) {
    constexpr double firstDate = 1e6;
    if (scale == timeScale && value > firstDate)
        return QDate::fromJulianDay(static_cast<qint64>(value)).toString(Qt::ISODate);
    constexpr int digits = 10;
    return QString::number(value, 'g', digits);
}

QString drsText(const Form& form) {
    return boxLines(form, BoxId::Top).join(u'\n');
}

QString folText(const Form& form) {
    return boxFormula(form, BoxId::Top);
}

QString latexDrs(const Form& form) {
    return latexBox(form, BoxId::Top);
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
