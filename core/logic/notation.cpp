#include "core/logic/notation.h"

#include "core/logic/form.h"
#include "core/support/messages.h"

#include <QDate>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace subsume::logic {
namespace {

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

ShownBox shownBox(const Form& form, BoxId box) {
    const Notation notation(form);
    ShownBox shown{notation.referents(box)};
    for (const Condition& condition : form[box].conditions) {
        ShownBox::Row& row =
            shown.rows.emplace_back(ShownBox::Row{{}, condition.origin, condition.as<Aside>() != nullptr});
        for (const Notation::Piece& piece : notation.pieces(condition))
            row.pieces.push_back(std::holds_alternative<BoxId>(piece)
                                     ? ShownBox::Piece{{}, {shownBox(form, std::get<BoxId>(piece))}}
                                     : ShownBox::Piece{std::get<QString>(piece)});
    }
    return shown;
}

class FormulaWriter {
public:
    explicit FormulaWriter(const Form& form) : m_form(form), m_notation(form) {}

    std::vector<ShownSigns> signs;

    /// With `isBare`, the box's referents are bound outside it.
    void box(BoxId id, bool isBare = false) {
        const std::vector<Condition>& conditions = m_form[id].conditions;
        const auto isClaim = [](const Condition& it) { return it.as<Aside>() == nullptr; };
        const auto claims = std::ranges::count_if(conditions, isClaim);
        add((isBare ? QString() : bound("∃", id)) + (claims > 1 ? "(" : claims == 0 ? "⊤" : ""));
        for (const char* joint = ""; const Condition& own : conditions)
            if (isClaim(own)) {
                add(std::exchange(joint, " ∧ "));
                condition(own);
            }
        add(claims > 1 ? ")" : "");
    }

private:
    void add(const QString& text, const Origin& origin = {}) {
        if (!text.isEmpty())
            signs.push_back({text, origin});
    }

    [[nodiscard]] QString bound(const char* quantifier, BoxId inner) const {
        return m_form[inner].referents.empty() ? QString() : quantifier + m_notation.referents(inner) + u' ';
    }

    void set(const Set& own) {
        add("[");
        for (const Referent referent : m_form[own.restrictor].referents)
            add(referent == own.variable ? "" : u'∃' + m_notation.name(referent) + u' ');
        box(own.restrictor, true);
        add("] ");
        box(own.scope);
    }

    void condition(const Condition& own) {
        const std::vector<Notation::Piece> pieces = m_notation.pieces(own);
        if (const auto* conditional = own.as<If>()) {
            add(bound("∀", conditional->antecedent), own.origin);
            add("(");
            box(conditional->antecedent, true);
            add(" → ", own.origin);
            box(conditional->consequent);
            add(")");
        } else if (const auto* quantifier = own.as<Quantifier>()) {
            add(std::get<QString>(pieces[1]), own.origin);
            set(quantifier->set);
        } else if (const auto* comparison = own.as<Outnumbers>()) {
            add(std::get<QString>(pieces[0]), own.origin);
            set(comparison->larger);
            add(u' ' + std::get<QString>(pieces[3]), own.origin);
            set(comparison->smaller);
        } else {
            add(own.as<Or>() != nullptr ? "(" : "");
            for (const char* space = ""; const Notation::Piece& piece : pieces) {
                add(std::exchange(space, own.as<Not>() != nullptr ? "" : " "));
                if (const auto* inner = std::get_if<BoxId>(&piece))
                    box(*inner);
                else
                    add(std::get<QString>(piece), own.origin);
            }
            add(own.as<Or>() != nullptr ? ")" : "");
        }
    }

    const Form& m_form;
    Notation m_notation;
};

} // namespace

QString valueText(std::string_view scale, double value) {
    constexpr double firstDate = 1e6;
    if (scale == timeScale && value > firstDate)
        return QDate::fromJulianDay(static_cast<qint64>(value)).toString(Qt::ISODate);
    constexpr int digits = 10;
    return QString::number(value, 'g', digits);
}

QString wordText(const Lexeme& word) {
    QString text = toQString(word.text());
    if (word.wordClass == WordClass::Opaque || word.wordClass == WordClass::Name)
        text = u'“' + text + u'”';
    text += word.wordClass == WordClass::Guess ? "?" : word.wordClass == WordClass::Compound ? "-" : "";
    constexpr std::array tenses{"", ".past", ".present", ".future", ".earlier"};
    return text + (word.standard.empty() ? "" : u'/' + toQString(word.standard)) +
           tenses.at(indexOf(word.tense)) + (word.isProgressive ? ".ongoing" : "");
}

ShownBox ShownBox::withoutAsides() const {
    ShownBox claimed{referents};
    for (const Row& row : rows) {
        if (row.isAside)
            continue;
        Row& own = claimed.rows.emplace_back(Row{{}, row.origin});
        for (const Piece& piece : row.pieces)
            own.pieces.push_back(piece.box.empty() ? piece : Piece{{}, {piece.box.front().withoutAsides()}});
    }
    return claimed;
}

ShownBox shownBoxes(const Form& form) {
    return shownBox(form, BoxId::Top);
}

std::vector<ShownSigns> shownFormula(const Form& form) {
    FormulaWriter writer(form);
    writer.box(BoxId::Top);
    return std::move(writer.signs);
}

} // namespace subsume::logic
