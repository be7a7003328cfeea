#include "core/logic/proof/search.h"
#include "core/support/strings.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace subsume::logic {
namespace {

/// Users' words become names of letters and digits, which the number keeps apart.
std::string smtSymbol(std::string_view text, std::size_t number) {
    constexpr std::size_t longest = 40;
    std::string name(text.substr(0, longest));
    std::ranges::replace_if(
        name, [](char it) { return !isAsciiDigit(it) && (asciiLower(it) < 'a' || asciiLower(it) > 'z'); },
        '_');
    return (name.empty() || isAsciiDigit(name.front()) ? "_" : "") + name + '.' + std::to_string(number);
}

std::string smtNumber(double value, bool isInteger) {
    std::string digits =
        QString::number(std::abs(value), 'f', isInteger ? 0 : QLocale::FloatingPointShortest).toStdString();
    digits += isInteger || digits.find('.') != std::string::npos ? "" : ".0";
    return value < 0 ? "(- " + digits + ')' : digits;
}

class SmtWriter {
public:
    SmtWriter(const Theory& theory, const Query& query) : m_theory(theory), m_query(query) {}

    std::string script(bool isClosed) {
        constexpr std::array sources{"axiom",
                                     "the premise",
                                     "the hypothesis",
                                     "the hypothesis is false",
                                     "what the hypothesis takes for granted",
                                     "both texts speak of one thing"};
        std::string assertions;
        for (const Assertion& assertion : m_theory.assertions) {
            if (!m_query.includes(assertion))
                continue;
            const std::string formula = guarded(assertion.block);
            if (formula != "true")
                assertions += std::string("; ") + sources.at(indexOf(assertion.source)) + "\n(assert " +
                              (assertion.source == Assertion::Source::Premise
                                   ? "(=> " + std::string(smtPremise) + ' ' + formula + ')'
                                   : formula) +
                              ")\n";
        }
        std::string text = "(set-logic ALL)\n(declare-sort Thing 0)\n";
        for (Term constant = 0; constant < static_cast<Term>(m_theory.constants.size()); ++constant)
            text += "(declare-const " + smtConstant(m_theory, constant) + " Thing)\n";
        for (std::size_t index = 1; index < m_theory.symbols.size(); ++index) {
            const Symbol& symbol = m_theory.symbols[index];
            text += "(declare-fun " + smtName(m_theory, static_cast<SymbolId>(index)) + " (";
            for (int place = 0; place < symbol.arity; ++place)
                text += place == 0 ? "Thing" : " Thing";
            text += symbol.as<Measure>() == nullptr   ? ") Bool)\n"
                    : symbol.as<Measure>()->isInteger ? ") Int)\n"
                                                      : ") Real)\n";
        }
        std::vector<std::string> switches{smtPremise};
        for (const Rule rule : m_rules.members())
            switches.push_back(smtName(rule));
        for (const std::string& name : switches)
            text += "(declare-const " + name + " Bool)\n" + (isClosed ? "(assert " + name + ")\n" : "");
        return text + assertions + (isClosed ? "(check-sat)\n" : "");
    }

private:
    [[nodiscard]] std::string term(Term own) const {
        return own < 0 ? 'x' + std::to_string(levelOf(own)) : smtConstant(m_theory, own);
    }

    [[nodiscard]] std::string atom(const Atom& own) const {
        std::string text = own.symbol == SymbolId::Equals ? "=" : smtName(m_theory, own.symbol);
        for (const Term argument : own.terms())
            text += ' ' + term(argument);
        return own.arity == 0 ? text : '(' + text + ')';
    }

    static std::string joined(std::string_view connective, const std::vector<std::string>& parts,
                              std::string_view ofNone) {
        if (parts.size() <= 1)
            return std::string(parts.empty() ? ofNone : parts.front());
        std::string text = '(' + std::string(connective);
        for (const std::string& part : parts)
            text += ' ' + part;
        return text + ')';
    }

    [[nodiscard]] std::string inequality(const Inequality& own) const {
        const bool isInteger = m_theory[own.sum.front().second.symbol].as<Measure>()->isInteger;
        std::vector<std::string> parts;
        parts.reserve(own.sum.size());
        for (const auto& [factor, measure] : own.sum)
            parts.push_back(factor == 1 ? atom(measure)
                                        : "(* " + smtNumber(factor, isInteger) + ' ' + atom(measure) + ')');
        const double bound = !isInteger     ? own.bound
                             : own.isStrict ? std::floor(own.bound)
                                            : std::ceil(own.bound);
        return (own.isStrict ? "(> " : "(>= ") + joined("+", parts, "") + ' ' + smtNumber(bound, isInteger) +
               ')';
    }

    std::string guarded(const Block& own) {
        std::string text = block(own);
        if (own.rule == Rule::None || text == "true")
            return text;
        m_rules.add(own.rule);
        return "(=> " + smtName(own.rule) + ' ' + text + ')';
    }

    [[nodiscard]] std::vector<std::string> literals(const Block& own) const {
        std::vector<std::string> parts;
        for (const Atom& each : own.atoms)
            if (m_theory[each.symbol].as<Measure>() == nullptr)
                parts.push_back(atom(each));
        for (const Inequality& each : own.inequalities)
            parts.push_back(inequality(each));
        return parts;
    }

    static std::string quantified(std::string_view quantifier, const Block& own, const std::string& body) {
        std::string variables;
        for (int level = own.firstLevel; level < own.endLevel(); ++level)
            variables += "(x" + std::to_string(level) + " Thing)";
        return variables.empty() ? body
                                 : '(' + std::string(quantifier) + " (" + variables + ") " + body + ')';
    }

    std::string block(const Block& own) {
        std::vector<std::string> parts = literals(own);
        for (const Block& denied : own.denied) {
            std::vector<std::string> answers;
            answers.reserve(denied.denied.size());
            for (const Block& answer : denied.denied)
                answers.push_back(block(answer));
            const std::string condition = joined("and", literals(denied), "true");
            const std::string result = joined("or", answers, "false");
            parts.push_back(quantified("forall", denied,
                                       answers.empty()       ? "(not " + condition + ')'
                                       : condition == "true" ? result
                                                             : joined("=>", {condition, result}, "true")));
        }
        for (const Block& aside : own.asides)
            if (m_query.rules.has(aside.rule))
                parts.push_back(guarded(aside));
        return quantified("exists", own, joined("and", parts, "true"));
    }

    const Theory& m_theory;
    const Query& m_query;
    RuleSet m_rules;
};

} // namespace

std::string smtName(const Theory& theory, SymbolId symbol) {
    const std::string text = std::visit(
        Overloaded{[](const Lexeme& it) { return it.text(); },
                   [](const RoleName& it) {
                       return (it.head.lemma == nullptr ? "" : it.head.text() + '_') + std::string(it.text());
                   },
                   [](const auto& it) { return it.name; }},
        theory[symbol].meaning);
    return smtSymbol(text, indexOf(symbol));
}

std::string smtName(Rule rule) {
    return (isAssumption(rule) ? "assumption-" : "rule-") + std::string(keyOf(rule));
}

std::string smtConstant(const Theory& theory, Term constant) {
    return smtSymbol(theory.constants[constant], constant) + 'c';
}

std::string smtLibOf(const Theory& theory, const Query& query, bool isClosed) {
    return SmtWriter(theory, query).script(isClosed);
}

} // namespace subsume::logic
