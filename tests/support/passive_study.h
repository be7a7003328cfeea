#pragma once

#include "tests/support/helpers.h"

namespace subsume::testing {

/// Sixty entailments, a third of them with a passive hypothesis, and a model that fails on just those.
struct PassiveStudy {
    QString corpus;
    QString model; ///< Its command.

    explicit PassiveStudy(Folder& folder) {
        QByteArray table = "premise\thypothesis\tlabel\n";
        for (const QByteArray agent : {"man", "woman", "boy", "girl", "teacher"})
            for (const QByteArray theme : {"dog", "cat", "horse", "goat"})
                for (const QByteArray& hypothesis : std::array<QByteArray, 3>{
                         "A " + theme + " is being chased by a " + agent, "A person is chasing a " + theme,
                         "A " + agent + " is chasing an animal"})
                    table += "A " + agent + " is chasing a small " + theme + ".\t" + hypothesis +
                             ".\tentailment\n";
        corpus = folder.write("chases.tsv", table);
        model = "sh " + folder.write("model.sh",
                                     "while read -r pair; do case $pair in\n"
                                     "*being*premise*) echo neutral;; *) echo entailment;;\nesac; done\n");
    }
};

} // namespace subsume::testing
