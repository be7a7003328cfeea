#include "core/support/latex.h"

#include <QHash>

namespace subsume {
namespace {

QString latexCharacter(QChar c) {
    static const QHash<QChar, QString> spelled{{u'\\', "\\textbackslash{}"},
                                               {u'~', "\\textasciitilde{}"},
                                               {u'^', "\\textasciicircum{}"},
                                               {u'<', "\\textless{}"},
                                               {u'>', "\\textgreater{}"},
                                               {u'|', "\\textbar{}"},
                                               {u'[', "{[}"},
                                               {u']', "{]}"},
                                               {u'*', "{*}"},
                                               {u'–', "--"},
                                               {u'−', "$-$"},
                                               {u'„', ",,"},
                                               {u'‚', ","},
                                               {u'«', "$\\ll$"},
                                               {u'»', "$\\gg$"},
                                               {u'⇏', "$\\not\\Rightarrow$"},
                                               {u'⚠', "(!)"}};
    static const QHash<QChar, QString> mathematical{{u'α', "alpha"},
                                                    {u'β', "beta"},
                                                    {u'γ', "gamma"},
                                                    {u'δ', "delta"},
                                                    {u'ε', "varepsilon"},
                                                    {u'ζ', "zeta"},
                                                    {u'η', "eta"},
                                                    {u'θ', "theta"},
                                                    {u'ι', "iota"},
                                                    {u'κ', "kappa"},
                                                    {u'λ', "lambda"},
                                                    {u'μ', "mu"},
                                                    {u'ν', "nu"},
                                                    {u'ξ', "xi"},
                                                    {u'π', "pi"},
                                                    {u'ρ', "rho"},
                                                    {u'σ', "sigma"},
                                                    {u'ς', "varsigma"},
                                                    {u'τ', "tau"},
                                                    {u'υ', "upsilon"},
                                                    {u'φ', "varphi"},
                                                    {u'χ', "chi"},
                                                    {u'ψ', "psi"},
                                                    {u'ω', "omega"},
                                                    {u'Γ', "Gamma"},
                                                    {u'Δ', "Delta"},
                                                    {u'Θ', "Theta"},
                                                    {u'Λ', "Lambda"},
                                                    {u'Ξ', "Xi"},
                                                    {u'Π', "Pi"},
                                                    {u'Σ', "Sigma"},
                                                    {u'Υ', "Upsilon"},
                                                    {u'Φ', "Phi"},
                                                    {u'Ψ', "Psi"},
                                                    {u'Ω', "Omega"},
                                                    {u'×', "times"},
                                                    {u'≥', "geq"},
                                                    {u'≤', "leq"},
                                                    {u'≠', "neq"},
                                                    {u'≈', "approx"},
                                                    {u'≡', "equiv"},
                                                    {u'⊑', "sqsubseteq"},
                                                    {u'⊒', "sqsupseteq"},
                                                    {u'⊥', "bot"},
                                                    {u'→', "rightarrow"},
                                                    {u'←', "leftarrow"},
                                                    {u'↓', "downarrow"},
                                                    {u'↑', "uparrow"},
                                                    {u'↔', "leftrightarrow"},
                                                    {u'⇒', "Rightarrow"},
                                                    {u'⇐', "Leftarrow"},
                                                    {u'⇔', "Leftrightarrow"},
                                                    {u'¬', "neg"},
                                                    {u'·', "cdot"},
                                                    {u'±', "pm"},
                                                    {u'∞', "infty"},
                                                    {u'∀', "forall"},
                                                    {u'∃', "exists"},
                                                    {u'∧', "wedge"},
                                                    {u'∨', "vee"},
                                                    {u'∈', "in"},
                                                    {u'⊂', "subset"},
                                                    {u'⊆', "subseteq"},
                                                    {u'●', "bullet"},
                                                    {u'✓', "surd"},
                                                    {u'✗', "times"},
                                                    {u'✕', "times"}};
    if (QStringView(u"&%$#_{}").contains(c))
        return u'\\' + QString(c);
    return mathematical.contains(c) ? "$\\" + mathematical[c] + u'$' : spelled.value(c, c);
}

} // namespace

QString latexText(const QString& text) {
    const QString line = text.simplified();
    const auto isGreek = [&](qsizetype index) {
        return index >= 0 && index < line.size() && line[index].script() == QChar::Script_Greek;
    };
    QString out;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const bool isInWord = isGreek(index) && (isGreek(index - 1) || isGreek(index + 1));
        out += isInWord ? QString(line[index]) : latexCharacter(line[index]);
    }
    return out;
}

} // namespace subsume
