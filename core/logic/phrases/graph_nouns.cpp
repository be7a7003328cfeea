#include "core/annotation/closed_words.h"
#include "core/logic/phrases/determiners.h"
#include "core/logic/phrases/graph_reader.h"
#include "core/text/word_list.h"

namespace subsume::logic {

/// `:quant (more-than :op1 3)`, `:mod every`.
bool GraphReader::readDeterminer(Phrase& head, const Branch& branch) {
    DeterminerBuilder builder(m_english);
    Origin origin = branch.origin;
    std::vector<Branch> rest;
    for (int node = branch.child; node >= 0 && origin.nodes.size() < 4; node = m_tree.child(node, "op1")) {
        origin.nodes.push_back(node);
        const std::string word = spaced(node);
        const bool isShare = label(node) == "percentage-entity" && m_tree.child(node, "value") >= 0;
        const std::optional<double> value = valueOf(label(isShare ? m_tree.child(node, "value") : node));
        const bool isFew = word == "few" && formAt(m_annotated.words, m_grammar[node].word - 1) == "a";
        const bool isRead = value
                                ? branch.role == "quant" &&
                                      builder.addNumber(*value / (isShare ? 100 : 1),
                                                        isShare || label(node).find('/') != std::string::npos)
                                : builder.addWord(isFew              ? "a few"
                                                  : word == "exact"  ? "exactly"
                                                  : word == "none"   ? "no"
                                                  : word == "lot"    ? "a lot of"
                                                  : word == "couple" ? "a couple of"
                                                                     : word);
        if (!isRead)
            return false;
        if (const int upper = m_tree.child(branch.child, "op2");
            value && upper >= 0 && builder.addWord("and"))
            builder.addNumber(valueOf(label(upper)).value_or(0));
        std::ranges::copy_if(m_tree.branches[node], std::back_inserter(rest),
                             [](const Branch& it) { return !among(it.role, "op1 value"); });
    }
    if (!builder.isComplete()) {
        // `:quant 6 :mod exact`
        const bool isExact =
            among(stem(branch.child), "exact only") && m_tree.child(head.origin.nodes.front(), "quant") >= 0;
        head.written = isExact ? "exactly" : head.written;
        return isExact;
    }
    const Determiner determiner = builder.result();
    if (head.determiner.word != "no" && !determiner.word.empty())
        head.determiner.word = determiner.word;
    else if (!determiner.word.empty())
        return true;
    if (determiner.quantity) {
        head.determiner.quantity = determiner.quantity;
        head.determiner.floor = determiner.floor;
        if (among(head.determiner.word, "a an") || determiner.quantity->isShare)
            head.determiner.word.clear();
    }
    head.origin.add(origin);
    for (const Branch& other : rest)
        if (isNegation(other))
            head.add(Function::Modifier, adverb("not", head.position - 1, &other));
        else if (among(stem(other.child), "almost near") && among(head.determiner.word, "all every"))
            head.determiner = {{}, Quantity{Bound::MoreThan, 0.5, true}};
    return true;
}

/// `person :ARG0-of teach-01` is "teacher" if the sentence says so, and `have-rel-role-91` a noun too.
bool GraphReader::readAgentNoun(Phrase& head, int node, std::vector<Branch>& branches) {
    if (!among(label(node), "person thing") ||
        (m_grammar[node].word >= 0 && !m_annotated.anchors[node].isImplied))
        return false;
    for (auto branch = branches.begin(); branch != branches.end(); ++branch) {
        const int frame = branch->child;
        if (!branch->isInverted || branch->isGap || !branch->role.starts_with("arg"))
            continue;
        const int role =
            among(label(frame), "have-rel-role-91 have-org-role-91") ? m_tree.child(frame, "arg2") : -1;
        if (role < 0 && (m_grammar[frame].word < 0 || m_grammar[frame].pos != "NOUN" ||
                         !m_lexicon.rules().has(Rule::AgentNouns)))
            continue;
        const int noun = role >= 0 ? role : frame;
        head.lemma = role >= 0 ? std::string(stem(role)) : m_grammar[frame].lemma;
        head.position = m_grammar[noun].word;
        head.determiner.word = m_grammar[noun].determiner;
        head.isPlural = m_grammar[noun].number == "plural";
        head.origin.add({{frame, noun}, branch->origin.edges});
        m_phrases[frame] = &head;
        branches.erase(branch);
        for (Branch below : m_tree.branches[frame]) {
            if (role >= 0 && below.role == "arg2")
                continue;
            below.role = role >= 0 && below.role == "arg1" ? "poss" : below.role;
            branches.push_back(below);
        }
        if (role >= 0)
            branches.insert(branches.end(), m_tree.branches[role].begin(), m_tree.branches[role].end());
        return true;
    }
    return false;
}

Phrase* GraphReader::bareNominal(int node, std::vector<Branch>& branches) {
    const GuessedGrammar& grammar = m_grammar[node];
    const auto dropRoles = [&](std::string_view roles) {
        std::erase_if(branches, [&](const Branch& it) { return !it.isInverted && among(it.role, roles); });
    };
    if (const int name = m_tree.child(node, "name"); name >= 0) {
        Phrase* phrase = make(Category::Name, "", node);
        phrase->written = m_indexed.name(name, phrase->origin);
        phrase->lemma = lowerCase(phrase->written.empty() ? label(name) : phrase->written);
        const int wiki = m_tree.child(node, "wiki");
        phrase->wiki = wiki >= 0 && label(wiki) != "-" ? label(wiki) : "";
        phrase->nameType = stem(node);
        const bool isSaid = grammar.word >= 0 && !m_annotated.anchors[node].isImplied;
        if (isSaid || (m_annotated.words.empty() && label(node) != "thing"))
            phrase->alsoCalled = {phrase->nameType};
        dropRoles("name wiki");
        return phrase;
    }
    if (label(node) == "date-entity") {
        Phrase* phrase = make(Category::Date, "date", node);
        phrase->date = m_indexed.date(node, phrase->origin);
        std::erase_if(branches, [&](const Branch& it) {
            return std::ranges::count(phrase->origin.nodes, it.child) > 0;
        });
        return phrase;
    }
    if (among(label(node), "i you he she it we they")) {
        Phrase* phrase = make(Category::Pronoun, label(node), node);
        phrase->written = label(node);
        return phrase;
    }
    const int unit = label(node).ends_with("-quantity") ? m_tree.child(node, "unit") : -1;
    const bool isNumber = m_graph.nodes[node].isConstant() && valueOf(label(node));
    Phrase* phrase = make(Category::Noun,
                          unit >= 0                                ? stem(unit)
                          : isNumber                               ? "number"
                          : label(node) == "amr-unknown"           ? "what"
                          : grammar.pos == "NOUN" && isFrame(node) ? std::string_view(grammar.lemma)
                                                                   : stem(node),
                          node);
    if (isNumber)
        phrase->determiner.quantity = Quantity{Bound::Bare, *valueOf(label(node))};
    if (unit >= 0) {
        phrase->origin.nodes.push_back(unit);
        dropRoles("unit");
    }
    phrase->determiner.word = phrase->lemma.starts_with("any") ? "" : grammar.determiner;
    phrase->isPlural = grammar.number == "plural";
    phrase->written = phrase->lemma == "one" ? "one" : "";
    if (readAgentNoun(*phrase, node, branches))
        m_text.rules.add(Rule::AgentNouns);
    // The graph gives the owner of "his dog" a node.
    if (!english::pronounConcept(phrase->determiner.word).empty())
        phrase->determiner.word = "the";
    return phrase;
}

/// "Alleged" for `:ARG1-of allege-01`.
std::string GraphReader::nonSubsectiveWord(const Branch& branch) const {
    const std::string verb(stem(branch.child));
    if (branch.isInverted && branch.role == "arg1" && m_tree.branches[branch.child].empty())
        for (const std::string& form : {verb, verb + 'd', verb + "ed", verb + verb.back() + "ed"})
            if (m_english.is(form, "non-subsective"))
                return form;
    return {};
}

/// The "bib" of "a boy with a bib", where the graph has a verb for the preposition.
std::optional<GraphReader::Branch> GraphReader::governedNoun(int node, const Branch& branch) const {
    const std::vector<Branch>& below = m_tree.branches[branch.child];
    const bool hasWord = m_grammar[branch.child].word >= 0 &&
                         !english::isPreposition(formAt(m_annotated.words, m_grammar[branch.child].word));
    if (!branch.isInverted || branch.role != "arg0" || !isUnread(branch.child) || hasWord ||
        below.size() != 1 || below.front().role != "arg1" || below.front().isInverted ||
        !isUnread(below.front().child) || !isNominal(below.front().child))
        return std::nullopt;
    const GuessedGrammar& noun = m_grammar[firstOperand(below.front().child)];
    if (!among(noun.preposition, "with in on") || noun.word < m_grammar[node].word)
        return std::nullopt;
    Branch direct{below.front().child, "", false, branch.origin};
    direct.origin.add(below.front().origin);
    return direct;
}

void GraphReader::attachToNoun(Phrase& head, int node, const Branch& branch) {
    const int child = branch.child;
    const std::string& role = branch.role;
    if (isNegation(branch)) {
        const std::string_view form = formAt(m_annotated.words, m_grammar[branch.child].word);
        head.origin.add({{child}, branch.origin.edges});
        if (head.determiner.word == "no" || m_grammar[node].preposition == "without")
            return;
        if (mayBeDeterminer(branch))
            m_denials.emplace_back(&head, branch);
        else if (head.category == Category::Noun && form != "not")
            head.determiner.word = "no";
        else
            head.add(Function::Modifier, adverb("not", head.position - 1, &branch));
    } else if (const bool isImplicit = isFrame(node) && role == "arg0" && !branch.isInverted &&
                                       m_phrases[child] != nullptr &&
                                       english::pronounConcept(m_grammar[node].determiner).empty();
               isImplicit || among(role, "wiki mode polite polarity") ||
               (!branch.isInverted && among(role, "quant mod") && readDeterminer(head, branch))) {
        // Whoever does a trick is its agent, and the sentence does not say so twice.
        return;
    } else if (role == "subset-of" && !branch.isInverted && m_phrases[child] == nullptr &&
               label(child) == label(node)) {
        const Phrase& whole = *nominal(child);
        head.determiner.isPartitive = true;
        if (whole.determiner.quantity)
            head.determiner.total = whole.determiner.quantity->value;
        head.origin.add(whole.origin);
        head.dependents.insert(head.dependents.end(), whole.dependents.begin(), whole.dependents.end());
    } else if (const std::optional<Branch> governed = governedNoun(node, branch)) {
        attachNominal(head, Function::Oblique, *governed,
                      m_grammar[firstOperand(governed->child)].preposition);
    } else if (role == "part" && branch.isInverted && m_phrases[child] == nullptr &&
               m_grammar[child].word >= 0 && m_grammar[child].word + 1 == m_grammar[node].word &&
               english::pronounConcept(formAt(m_annotated.words, m_grammar[child].word)).empty()) {
        attach(head, Function::Compound, nominal(child), branch);
    } else if ((role == "poss" && !branch.isInverted) || (role == "part" && branch.isInverted)) {
        const bool isOf =
            m_grammar[child].preposition == "of" && m_grammar[child].word > m_grammar[node].word;
        attachNominal(head, isOf ? Function::Oblique : Function::Possessor, {child, "", false, branch.origin},
                      isOf ? "of" : "");
    } else if (branch.isInverted && label(child) == "include-91" && m_tree.find(child, "arg3") != nullptr &&
               readDeterminer(head, {m_tree.child(child, "arg3"), "quant", false, branch.origin})) {
        if (const int whole = m_tree.child(child, "arg2"); whole >= 0)
            attachToNoun(head, node, {whole, "subset-of", false, {{child}}});
    } else if (const std::string participle = nonSubsectiveWord(branch); !participle.empty()) {
        attach(head, Function::Modifier, adverb(participle, head.position - 0.5, &branch), branch);
    } else if (branch.isInverted && role.starts_with("arg") && m_phrases[child] == nullptr) {
        Phrase* relative = clause(child, &branch, node);
        const bool isBare = relative->category == Category::Adjective && relative->tense == Tense::None;
        if (relative->category == Category::Verb && relative->position >= 0 &&
            relative->position < head.position)
            relative->isTimeless = true;
        attach(head, isBare ? Function::Modifier : Function::Relative, relative, branch);
    } else if (m_phrases[child] == nullptr && !isPreposition(child) && isQuality(child)) {
        attach(head, Function::Modifier, clause(child, &branch), branch);
    } else if (!isNominal(child) && m_phrases[child] == nullptr &&
               (!m_tree.branches[child].empty() || m_grammar[child].word + 1 != m_grammar[node].word)) {
        attachClause(head, Function::Complement, branch, role == "purpose" ? "to" : "that");
    } else if (const int word = m_grammar[firstOperand(child)].word;
               m_phrases[child] == nullptr && !isPreposition(child) &&
               (word >= 0 && m_grammar[node].word >= 0
                    ? word < m_grammar[node].word && m_grammar[node].word - word <= 3 &&
                          !among(role, "location time quant")
                    : among(role, "mod consist-of") && !m_english.is(head.lemma, "group"))) {
        attach(head, Function::Compound, nominal(child), branch);
        head.dependents.back().phrase->determiner = {};
    } else if (role == "quant" || (role == "consist-of" && m_grammar[child].preposition.empty())) {
        attachNominal(head, Function::Oblique, branch, "of");
    } else if (among(role, "part poss")) {
        attachNominal(head, Function::Oblique, branch, "with");
    } else {
        attachOblique(head, branch);
    }
}

Phrase* GraphReader::nominal(int node) {
    if (isConjunction(node))
        return coordination(node, false);
    // `(more-than :op1 (mass-quantity :quant 2))`
    if (const int amount = m_tree.child(node, "op1");
        amount >= 0 && m_tree.branches[node].size() == 1 && m_phrases[amount] == nullptr && !m_isOpen[node]) {
        DeterminerBuilder builder(m_english);
        const std::string word = spaced(node);
        if (builder.addWord(word) && builder.addNumber(1)) {
            m_isOpen[node] = true;
            Phrase* bounded = m_phrases[node] = nominal(amount);
            bounded->origin.nodes.push_back(node);
            if (bounded->determiner.quantity)
                bounded->determiner.quantity->bound = builder.result().quantity->bound;
            else
                bounded->add(Function::Modifier, adverb(word, bounded->position - 0.5));
            return bounded;
        }
    }
    std::vector<Branch> branches = m_tree.branches[node];
    Phrase* phrase = m_phrases[node] = bareNominal(node, branches);
    for (const Branch& branch : branches)
        attachToNoun(*phrase, node, branch);
    if (phrase->written == "exactly" && phrase->determiner.quantity)
        phrase->determiner.quantity->bound = Bound::Exactly;
    return phrase;
}

} // namespace subsume::logic
