#include "core/models/parser/graph_words.h"

#include "core/amr/graph.h"
#include "core/amr/tree.h"
#include "core/support/messages.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace subsume {
namespace {

/// How many nodes with the same concept a re-entrancy marker skips, or -1 for any other word.
qsizetype againRank(const QString& word) {
    static const QStringList markers{"<again>", "<again-2>", "<again-3>", "<again-4>"};
    return markers.indexOf(word);
}

bool isValueMarker(const QString& word) {
    return word == "<name>" || word == "<string>" || againRank(word) >= 0;
}

QString quotedConstant(QString text) {
    return u'"' + text.replace(u'\\', R"(\\)").replace(u'"', R"(\")") + u'"';
}

/// A role or marker, with the words up to the next one.
struct WordPhrase {
    QString head;
    QStringList words = {};
};

class WordGraphBuilder {
public:
    Parse build(const std::vector<WordPhrase>& phrases) {
        const QString top = singleWord(phrases.front().words);
        if (top.isEmpty())
            return {{}, {}, Tr::tr("the parser's output does not begin with a concept")};
        m_open.push_back(newNode(top));
        for (auto phrase = phrases.begin() + 1; phrase != phrases.end(); ++phrase) {
            const auto next = phrase + 1;
            if (!phrase->head.startsWith(u':'))
                takeStray(*phrase);
            else if (phrase->words.isEmpty() && next != phrases.end() && isValueMarker(next->head))
                add(phrase++->head, *next);
            else
                add(phrase->head, {{}, phrase->words});
        }

        const std::string line = written(0).toStdString();
        amr::Reading reading = amr::readGraph(line);
        const std::optional<amr::Tree> tree = amr::parseTree(line, reading.diagnostics);
        if (!reading.graph || !tree)
            return {{}, {}, reading.diagnostics.back().message};
        m_repairs.removeDuplicates();
        return {amr::writeTree(*tree), m_repairs};
    }

private:
    struct Branch {
        QString role;
        QString atom; ///< A constant, or the variable of a re-entrancy.
        int child = -1;

        bool operator==(const Branch&) const = default;
    };
    struct Node {
        QString variable;
        QString label;
        std::vector<Branch> branches = {};
    };

    int newNode(const QString& label) {
        const QChar letter = label[0] >= u'a' && label[0] <= u'z' ? label[0] : u'x';
        const int count = ++m_variablesOfLetter[letter];
        m_nodes.push_back({letter + (count > 1 ? QString::number(count) : QString()), label});
        return static_cast<int>(m_nodes.size()) - 1;
    }

    QString singleWord(const QStringList& words) {
        static const QRegularExpression forbidden(R"([\s"()/:~#]+)");
        const QString number = plainNumber(words.join(u' '));
        const QString wanted = number.isEmpty() ? words.join(u' ').toLower() : number;
        QString word = wanted.split(forbidden, Qt::SkipEmptyParts).join(u'-');
        if (word != wanted && !word.isEmpty())
            m_repairs << fill(Tr::tr("read “%1” as “%2”"), wanted, word);
        return word;
    }

    Branch reentrancy(const QString& role, const QString& label, qsizetype rank) {
        QStringList earlier;
        for (const Node& node : std::views::reverse(m_nodes))
            if (node.label == label)
                earlier << node.variable;
        if (earlier.isEmpty()) {
            m_repairs << fill(Tr::tr("made a node for “%1”, which was referred to but missing"), label);
            return {role, {}, newNode(label)};
        }
        if (rank >= earlier.size())
            m_repairs << fill(Tr::tr("took an unclear reference to “%1” to mean the first"), label);
        return {role, earlier[std::min(rank, earlier.size() - 1)]};
    }

    Branch branchTo(const QString& role, const WordPhrase& value) {
        if (value.words.isEmpty())
            return {};
        if (value.head == "<string>")
            return {role, quotedConstant(value.words.join(u' '))};
        if (value.head == "<name>") {
            const int name = newNode("name");
            for (int place = 0; const QString& word : value.words)
                m_nodes[name].branches.push_back({":op" + QString::number(++place), quotedConstant(word)});
            return {role, {}, name};
        }
        const QString word = singleWord(value.words);
        if (word.isEmpty())
            return {};
        if (!value.head.isEmpty())
            return reentrancy(role, word, againRank(value.head));
        if (role == ":mode" || word == "-" || word == "+" || !plainNumber(word).isEmpty())
            return {role, word};
        m_open.push_back(newNode(word));
        return {role, {}, m_open.back()};
    }

    void add(const QString& role, const WordPhrase& value) {
        const int parent = m_open.back();
        const Branch branch = branchTo(role, value);
        Node& node = m_nodes[parent];
        if (branch.role.isEmpty() || branch.atom == node.variable ||
            std::ranges::count(node.branches, branch) > 0)
            m_repairs << fill(Tr::tr("dropped an empty, circular or repeated %1 of “%2”"), role, node.label);
        else
            node.branches.push_back(branch);
    }

    void takeStray(const WordPhrase& phrase) {
        const bool closes = phrase.head == ")";
        if (closes && m_open.size() > 1)
            m_open.pop_back();
        else if (closes)
            m_repairs << Tr::tr("kept the top node open");
        if (!closes || !phrase.words.isEmpty())
            m_repairs << fill(Tr::tr("dropped “%1”, which has no role"), phrase.words.join(u' '));
    }

    [[nodiscard]] QString written(int index) const {
        const Node& node = m_nodes[index];
        QString text = u'(' + node.variable + " / " + node.label;
        for (const Branch& branch : node.branches)
            text += u' ' + branch.role + u' ' + (branch.child < 0 ? branch.atom : written(branch.child));
        return text + u')';
    }

    std::vector<Node> m_nodes;
    std::vector<int> m_open;
    std::map<QChar, int> m_variablesOfLetter;
    QStringList m_repairs;
};

} // namespace

bool isStructureWord(const QString& word) {
    static const QRegularExpression role("^:[A-Za-z][A-Za-z0-9-]*$");
    return word == ")" || isValueMarker(word) || (word.startsWith(u':') && word.contains(role));
}

QString plainNumber(const QString& word) {
    static const QRegularExpression number(R"(^([-+]?(\d[\d,]*(\.\d+)?|\.\d+))[.,]?$)");
    return number.match(word).captured(1).remove(u',');
}

Parse graphFromWords(const QStringList& words) {
    std::vector<WordPhrase> phrases(1);
    for (const QString& word : words) {
        if (isStructureWord(word))
            phrases.push_back({word});
        else
            phrases.back().words << word;
    }
    return WordGraphBuilder().build(phrases);
}

} // namespace subsume
