#include "app/desktop/dialogs/figure_dialog.h"
#include "app/desktop/explore/explore_page.h"
#include "tests/app/desktop/user.h"
#include "widgets/argument/logic_view.h"
#include "widgets/argument/reason_list.h"
#include "widgets/editors/marked_text_edit.h"
#include "widgets/graph/graph_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QtTest/qtest_widgets.h>

using namespace subsume;
using namespace subsume::testing;

/// Journeys through Explore in which no PENMAN is typed.
class LinguistTest : public QObject {
    Q_OBJECT

    static void enter(User& user, const QString& premises, const QString& hypothesis) {
        user.trigger("newPair");
        user.type("premiseSentence", premises);
        user.type("hypothesisSentence", hypothesis);
    }

    static QStringList lines(const User& user, const char* list = "reasons") {
        QStringList texts;
        for (const QListWidgetItem* item : user.the<ReasonList>(list).findItems({}, Qt::MatchContains))
            texts << item->text();
        return texts;
    }

    static void showTab(User& user, ExplorePage::Tab tab) {
        auto& tabs = user.the<QTabBar>("pictures");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        user.settle();
    }

    static GraphView& graphs(const User& user) { return user.the<GraphView>("graphs"); }

    static Part node(const User& user, const QString& word) {
        for (const ShownGraph::Node& shown : graphs(user).figure().half(Side::Premise).shown.nodes)
            if (shown.text == word)
                return {Side::Premise, PartKind::Node, shown.node};
        throw std::runtime_error("no node is drawn as " + word.toStdString());
    }

    static Part roleAbove(const User& user, const QString& word) {
        const ShownGraph& shown = graphs(user).figure().half(Side::Premise).shown;
        for (const ShownGraph::Edge& edge : shown.edges)
            if (shown.nodes[edge.lower].text == word)
                return {Side::Premise, PartKind::Edge, edge.edge};
        throw std::runtime_error("no role leads to " + word.toStdString());
    }

    static void drag(User& user, const Part& part, const Part& onto) {
        QWidget* canvas = graphs(user).viewport();
        const QPoint to = graphs(user).centreOf(onto);
        QTest::mousePress(canvas, Qt::LeftButton, {}, graphs(user).centreOf(part));
        QMouseEvent move(QEvent::MouseMove, to, canvas->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &move);
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, to);
        user.settle();
    }

    /// Follows the beginnings of texts through the open menu and its submenus.
    static void chooseFromMenu(const QStringList& path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (const QString& text : path) {
            const QList<QAction*> actions = menu == nullptr ? QList<QAction*>() : menu->actions();
            const auto action = std::ranges::find_if(
                actions, [&](const QAction* it) { return it->text().remove(u'&').startsWith(text); });
            if (action == actions.end())
                throw std::runtime_error("the menu lacks " + text.toStdString());
            menu->setActiveAction(*action);
            QTest::keyClick(std::exchange(menu, (*action)->menu()), Qt::Key_Return);
        }
    }

    static void clickAndChoose(User& user, const Part& part, const QStringList& path) {
        QTest::mouseClick(graphs(user).viewport(), Qt::LeftButton, {}, graphs(user).centreOf(part));
        chooseFromMenu(path);
        user.settle();
    }

    static void followLink(User& user, const QString& address) {
        VERIFY_CONTAINS(user.label("conditions"), "href=\"" + address + u'"');
        emit user.the<QLabel>("conditions").linkActivated(address);
        user.settle();
    }

    static QString penman(const User& user) {
        return user.the<QTextEdit>("premisePenman").toPlainText().simplified();
    }

private slots:
    void aSyllogismIsEnteredAndItsProofRead() {
        User user;
        enter(user, "Every cellist reads music\nIvo is a cellist", "Ivo reads something");
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        QCOMPARE(lines(user),
                 QStringList({"1. Ivo is a cellist, and every cellist reads music, so Ivo reads music.",
                              "2. “Music” counts as “something”.", "3. So Ivo reads something."}));
        for (const QLabel* label : user.the<ExplorePage>().findChildren<QLabel*>())
            QVERIFY(label->objectName() == "verdict" ||
                    label->font().pointSizeF() < user.the<QLabel>("verdict").font().pointSizeF());

        user.the<ReasonList>("reasons").setCurrentRow(1);
        QCOMPARE(user.the<MarkedTextEdit>("premiseSentence").litWords(), QStringList{"music"});
        QCOMPARE(user.the<MarkedTextEdit>("hypothesisSentence").litWords(), QStringList{"something"});

        showTab(user, ExplorePage::Logic);
        auto& logic = user.the<LogicView>("premiseLogic");
        VERIFY_CONTAINS(logic.toPlainText(), "⇒");
        user.choose("notation", "First-order formulas");
        VERIFY_CONTAINS(logic.toPlainText(), "∀x2 (cellist(x2) → ");
        QTest::keyClick(&logic, Qt::Key_Tab);
        QCOMPARE(user.the<MarkedTextEdit>("premiseSentence").litWords().join(u' '), "Every cellist");
        QVERIFY(!logic.extraSelections().isEmpty());

        const QString project = m_folder.filePath("syllogism.subsume");
        QVERIFY(user.window.opener().saveAs(project));
        const QString printed = runCli({"explain", project, "--pair", "new-1", "--metric", "CoverP"}).out;
        VERIFY_CONTAINS(printed, lines(user).join("\n  "));
    }

    void bothScopesAreListedWithTheirVerdictsAndOneIsChosen() {
        User user;
        enter(user, "Every student read a book.", "There is a book that every student read.");
        QCOMPARE(user.label("verdict"), "✗ Does not follow (on one reading)");
        followLink(user, "readings");
        QCOMPARE(user.label("reading1Text"),
                 "For “every student” there is “a book”, which may differ from case to case.");
        QCOMPARE(user.label("reading1Verdict"), "✗ Does not follow (with a counter-example)");
        QCOMPARE(user.label("reading2Text"), "“A book” is one and the same for “every student”.");
        QCOMPARE(user.label("reading2Verdict"), "✓ Follows (proved)");
        user.click("reading2");
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        VERIFY_CONTAINS(user.label("conditions"), "chose");
        const Selection& selection = user.bench.selection;
        QCOMPARE(user.bench.scores.column(selection.dataset().key, "CoverP")->verdicts[selection.pairIndex()],
                 Label::Entailment);
        user.trigger("undo");
        QCOMPARE(user.label("verdict"), "✗ Does not follow (on one reading)");
    }

    void affirmingTheConsequentHasACounterExample() {
        User user;
        enter(user, "If it rains, the street is wet.\nThe street is wet.", "It rains.");
        QCOMPARE(user.label("verdict"), "✗ Does not follow");
        VERIFY_CONTAINS(user.label("conditions"), "with a counter-example");
        showTab(user, ExplorePage::CounterExample);
        QCOMPARE(lines(user, "situation"),
                 QStringList({"The street is wet.", "There is no case of “rains” here."}));
    }

    void aWrongAttachmentIsDraggedRightUndoneSavedAndReopened() {
        const QString project = m_folder.filePath("mended.subsume");
        QString mended;
        {
            User user;
            enter(user, "Ann ate the pizza with anchovies.", "There was a pizza with anchovies.");
            const QString asParsed = penman(user);
            const QString wrong = user.label("verdict");
            QVERIFY(wrong != "✓ Follows (proved)");
            drag(user, roleAbove(user, "anchovy"), node(user, "pizza"));
            QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
            mended = penman(user);
            QVERIFY(mended != asParsed);
            user.trigger("undo");
            QCOMPARE(user.label("verdict"), wrong);
            QCOMPARE(penman(user), asParsed);
            user.trigger("redo");
            QVERIFY(user.window.opener().saveAs(project));
        }
        const User user(project);
        QCOMPARE(penman(user), mended);
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
    }

    void anAssumptionIsRefusedAndAllowedAgain() {
        const QString project = m_folder.filePath("refused.subsume");
        {
            // A pair from a file, whose sentences and graphs stay as they are.
            User user(
                m_folder.write("guests.tsv", "premise\thypothesis\nEvery guest left.\tSome guest left.\n"));
            user.trigger("parseMissing");
            QCOMPARE(user.label("verdict"), "✓ Follows (assumed)");
            followLink(user, "refuse:existence");
            QCOMPARE(user.label("verdict"), "✗ Does not follow");
            QVERIFY(user.window.opener().saveAs(project));
        }
        User user(project);
        QCOMPARE(user.label("verdict"), "✗ Does not follow");
        followLink(user, "allow:existence");
        QCOMPARE(user.label("verdict"), "✓ Follows (assumed)");
    }

    void nodesAreChangedFromTheirMenus() {
        User user;
        enter(user, "A crane will sing.", "Every bird sang.");
        clickAndChoose(user, node(user, "sing"), {"Tense", "past"});
        clickAndChoose(user, node(user, "crane"), {"Determiner", "every"});
        user.answer([&] { clickAndChoose(user, node(user, "crane"), {"Word and sense"}); },
                    [](QWidget& dialog) { dialog.findChild<QLineEdit*>("word")->setText("animal"); });
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        user.answer([&] { clickAndChoose(user, node(user, "animal"), {"Add a node"}); },
                    [](QWidget& dialog) { dialog.findChild<QLineEdit*>("word")->setText("small"); });
        QCOMPARE(penman(user), "(s / sing-01 :ARG0 (c / animal :mod (s2 / small)))");
        QCOMPARE(user.label("verdict"), "✗ Does not follow");
        user.answer([&] { clickAndChoose(user, node(user, "small"), {"Its words"}); },
                    [](QWidget& dialog) {
                        dialog.findChild<QListWidget*>("words")->item(0)->setCheckState(Qt::Checked);
                    });
        QTest::mouseMove(graphs(user).viewport(), graphs(user).centreOf(node(user, "small")));
        emit graphs(user).pointedAt({node(user, "small")});
        QCOMPARE(user.the<MarkedTextEdit>("premiseSentence").litWords(), QStringList{"A"});
        clickAndChoose(user, roleAbove(user, "animal"), {"Role", "Where?"});
        VERIFY_CONTAINS(penman(user), ":location (c / animal");
    }

    void aSenseIsPickedByItsGlossAndAnAntecedentByItsName() {
        User user;
        enter(user, "Ann saw a crane.", "Ann saw a bird.");
        user.answer([&] { clickAndChoose(user, node(user, "crane"), {"Word and sense"}); },
                    [](QWidget& dialog) {
                        auto* glosses = dialog.findChild<QListWidget*>("senses");
                        glosses->setCurrentItem(glosses->findItems("wading bird", Qt::MatchContains).at(0));
                    });
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
        enter(user, "John met Bill.\nHe smiled.", "Bill smiled.");
        clickAndChoose(user, node(user, "he"), {"Stands for", "Bill"});
        QCOMPARE(user.label("verdict"), "✓ Follows (proved)");
    }

    void theKeyboardAloneNegatesAndDeletes() {
        User user;
        enter(user, "Ann sings loudly.", "Ann sings.");
        GraphView& view = graphs(user);
        QTest::keyClick(&view, Qt::Key_Right);
        QTest::keyClick(&view, Qt::Key_Return);
        chooseFromMenu({"Negated"});
        user.settle();
        QCOMPARE(user.label("verdict"), "✗ Does not follow");
        for (int step = 0; step < 4; ++step)
            QTest::keyClick(&view, Qt::Key_Right);
        QTest::keyClick(&view, Qt::Key_Delete);
        user.settle();
        QCOMPARE(user.label("verdict"), "⊥ Contradicts (proved)");
    }

    void theLastGoodGraphStaysWhileThePenmanIsBroken() {
        User user;
        showTab(user, ExplorePage::Penman);
        auto& text = user.the<QTextEdit>("premisePenman");
        text.moveCursor(QTextCursor::End);
        QTest::keyClick(&text, Qt::Key_Backspace);
        user.settle();
        const PairFigure::Half& premise = graphs(user).figure().half(Side::Premise);
        QVERIFY(graphs(user).isVisible() && premise.isStale && !premise.layout.nodes.empty());
        QCOMPARE(user.label("verdict"), "No verdict");
        user.clickRow(1);
        user.clickRow(0);
        QVERIFY(premise.layout.nodes.empty());
    }

    void aNewsSentenceFoldsToFitASmallWindowAndOpensOnAClick() {
        User user;
        user.window.resize(1024, 700);
        enter(user,
              "After months of tense talks in Geneva, the ministers of five coastal states agreed on 3 May "
              "2021 to cut the "
              "catch of young cod in the northern sea by 40 percent, although the owners of large trawlers "
              "had warned of job losses.",
              "The ministers agreed.");
        QCOMPARE(user.window.size(), QSize(1024, 700));
        GraphView& view = graphs(user);
        QVERIFY(view.scale() >= 1);
        QCOMPARE(view.horizontalScrollBar()->maximum() + view.verticalScrollBar()->maximum(), 0);
        const std::vector<ShownGraph::Node> before = view.figure().half(Side::Premise).shown.nodes;
        const auto chip = std::ranges::max(before, {}, &ShownGraph::Node::foldedCount);
        const Part hidden{Side::Premise, PartKind::Node, chip.foldedNodes.at(0)};
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.centreOf(hidden));
        QCOMPARE(view.figure().shownNode(hidden)->node, hidden.index);
    }

    void aFigureIsComposedForAPaper() {
        User user;
        enter(user, "Every cellist reads music.\nIvo is a cellist.", "Ivo reads 100% of it.");
        QStringList copied;
        QSize preview;
        user.answer([&] { user.trigger("pairFigure"); },
                    [&](QWidget& dialog) {
                        dialog.findChild<QDoubleSpinBox*>("width")->setValue(10.16);
                        for (const char* name : {"isGrey", "showsBoxes", "showsReasons"})
                            dialog.findChild<QCheckBox*>(name)->click();
                        preview = dialog.findChild<QLabel*>("preview")->pixmap().size();
                        for (const char* name : {"copyExample", "copyBoxes"}) {
                            dialog.findChild<QPushButton*>(name)->click();
                            copied << QApplication::clipboard()->text();
                        }
                    });
        QVERIFY(std::abs(preview.width() - 386) <= 2);
        VERIFY_CONTAINS(copied.at(0), "& Ivo is a cellist. \\\\");
        VERIFY_CONTAINS(copied.at(0), "Ivo reads 100\\% of it.");
        VERIFY_CONTAINS(copied.at(1), "\\begin{array}");
        user.window.exporter().saveFigure("pair", m_folder.filePath("grey.png"));
        QVERIFY(QImage(m_folder.filePath("grey.png")).allGray());
        user.window.exporter().saveFigure("pair", m_folder.filePath("pair.tex"));
        VERIFY_CONTAINS(fileContent(m_folder.filePath("pair.tex")), "{cellist};");
    }

private:
    Folder m_folder;
};

SUBSUME_TEST(LinguistTest)
#include "linguist_test.moc"
