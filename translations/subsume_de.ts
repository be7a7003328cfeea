<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>QFileDialog</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Wählen</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Suchen in:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>Datei&amp;name:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Dateityp:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Ordner:</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 gibt es schon.
Soll die Datei ersetzt werden?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Geändert am</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Voreinstellungen</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Integer labels</source>
        <translation>Ganzzahlige Labels</translation>
    </message>
    <message>
        <source>They &amp;stand for</source>
        <translation>Sie &amp;stehen für</translation>
    </message>
    <message>
        <source>Change label order</source>
        <translation>Reihenfolge der Labels ändern</translation>
    </message>
    <message>
        <source>Parser</source>
        <translation>Parser</translation>
    </message>
    <message>
        <source>The built-in parser is small, and best on short everyday sentences. For serious work, name a program that reads a sentence a line and answers each with a PENMAN graph. The manual shows how to use amrlib. The command stays on this computer, and is never part of a project.</source>
        <translation>Der eingebaute Parser ist klein und kommt mit kurzen Alltagssätzen am besten zurecht. Nennen Sie für ernsthafte Arbeit ein Programm, das je Zeile einen Satz liest und mit einem PENMAN-Graphen antwortet. Das Handbuch zeigt dies für amrlib. Der Befehl bleibt auf diesem Rechner und wird nie Teil eines Projekts.</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>empty for the built-in parser</source>
        <translation>leer für den eingebauten Parser</translation>
    </message>
    <message>
        <source>&amp;Seconds for one sentence</source>
        <translation>&amp;Sekunden je Satz</translation>
    </message>
    <message>
        <source>There is no program “%1”. Give its full path, in quotation marks if it has spaces.</source>
        <translation>Es gibt kein Programm „%1“. Geben Sie den vollen Pfad an, bei Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Scale the scores</source>
        <translation>Die Werte skalieren</translation>
    </message>
    <message>
        <source>%1 has scores outside 0 to 1, so it would outweigh the other part of a hybrid. Scaling does not change its own AUC.</source>
        <translation>%1 hat Werte außerhalb von 0 bis 1 und würde den anderen Teil eines Hybrids überwiegen. Skalieren ändert die eigene AUC nicht.</translation>
    </message>
    <message>
        <source>&amp;Scale them</source>
        <translation>&amp;Skalierung</translation>
    </message>
    <message>
        <source>Scale scores</source>
        <translation>Werte skalieren</translation>
    </message>
    <message>
        <source>Tag the selected pairs (%1)</source>
        <translation>Gewählte Paare verschlagworten (%1)</translation>
    </message>
    <message>
        <source>Untag the selected pairs (%1)</source>
        <translation>Schlagwort der gewählten Paare entfernen (%1)</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>&amp;Schlagwort</translation>
    </message>
    <message>
        <source>%1 means the same as %2</source>
        <translation>%1 bedeutet dasselbe wie %2</translation>
    </message>
    <message>
        <source>%1 is a kind of %2</source>
        <translation>%1 ist eine Art von %2</translation>
    </message>
    <message>
        <source>%2 is a kind of %1</source>
        <translation>%2 ist eine Art von %1</translation>
    </message>
    <message>
        <source>%1 is the opposite of %2</source>
        <translation>%1 ist das Gegenteil von %2</translation>
    </message>
    <message>
        <source>reject: %1 has nothing to do with %2</source>
        <translation>verwerfen: %1 hat nichts mit %2 zu tun</translation>
    </message>
    <message>
        <source>Word link</source>
        <translation>Wortbeziehung</translation>
    </message>
    <message>
        <source>&amp;Premise word</source>
        <translation>Wort der &amp;Prämisse</translation>
    </message>
    <message>
        <source>&amp;Hypothesis word</source>
        <translation>Wort der &amp;Hypothese</translation>
    </message>
    <message>
        <source>&amp;Your link</source>
        <translation>&amp;Ihre Beziehung</translation>
    </message>
    <message>
        <source>Your link holds for every pair, and is saved with the project.</source>
        <translation>Ihre Beziehung gilt für jedes Paar und wird mit dem Projekt gespeichert.</translation>
    </message>
    <message>
        <source>These are the same word. Choose two that differ.</source>
        <translation>Das ist dasselbe Wort. Wählen Sie zwei verschiedene.</translation>
    </message>
    <message>
        <source>Cover does not link these two words here.</source>
        <translation>Cover verbindet diese beiden Wörter hier nicht.</translation>
    </message>
    <message>
        <source>none: go by WordNet</source>
        <translation>keine: WordNet folgen</translation>
    </message>
    <message>
        <source>No graph yet</source>
        <translation>Noch kein Graph</translation>
    </message>
    <message>
        <source>Model-written example</source>
        <translation>Von einem Modell verfasstes Beispiel</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>Parsed by %1</source>
        <translation>Geparst von %1</translation>
    </message>
    <message>
        <source>For what its roles mean, get the PropBank frames under Data &gt; Models and data.</source>
        <translation>Die Bedeutung der Rollen steht in den PropBank-Frames unter Daten &gt; Modelle und Daten.</translation>
    </message>
    <message>
        <source>Shaded: it is in the scope of a negation.</source>
        <translation>Schattiert: im Skopus einer Negation.</translation>
    </message>
    <message>
        <source>↓ Here a more specific word follows, and a more general one does not.</source>
        <translation>↓ Hier folgt ein spezielleres Wort, ein allgemeineres nicht.</translation>
    </message>
    <message>
        <source>--figure takes one of %1, report</source>
        <translation>--figure erwartet eines von %1, report</translation>
    </message>
    <message>
        <source>--export takes a table or a project. A lesson is exported from the view Teach.</source>
        <translation>--export nimmt eine Tabelle oder ein Projekt. Eine Lektion wird in der Ansicht Lehren exportiert.</translation>
    </message>
    <message>
        <source>--metric takes one of %1</source>
        <translation>--metric erwartet eines von %1</translation>
    </message>
    <message>
        <source>Shows whether, and why, a premise entails a hypothesis.</source>
        <translation>Zeigt, ob und warum aus einer Prämisse eine Hypothese folgt.</translation>
    </message>
    <message>
        <source>A table of pairs, a .subsume project or a .lesson file.</source>
        <translation>Eine Tabelle von Paaren, ein .subsume-Projekt oder eine .lesson-Datei.</translation>
    </message>
    <message>
        <source>The pair to show.</source>
        <translation>Das zu zeigende Paar.</translation>
    </message>
    <message>
        <source>What to export: pair (the default), roc, pr, histogram, alpha or report.</source>
        <translation>Was exportiert wird: pair (Standard), roc, pr, histogram, alpha oder report.</translation>
    </message>
    <message>
        <source>The metric that the export shows.</source>
        <translation>Die Metrik, die der Export zeigt.</translation>
    </message>
    <message>
        <source>Name one file at most.</source>
        <translation>Nennen Sie höchstens eine Datei.</translation>
    </message>
    <message>
        <source>Make pairs from posts</source>
        <translation>Paare aus Beiträgen bilden</translation>
    </message>
    <message>
        <source>Retweets, repeats and very short posts are dropped. The rest are paired within each topic.</source>
        <translation>Retweets, Wiederholungen und sehr kurze Beiträge entfallen. Die übrigen werden innerhalb jedes Themas gepaart.</translation>
    </message>
    <message>
        <source>found by its name</source>
        <translation>am Namen erkannt</translation>
    </message>
    <message>
        <source>Column of posts</source>
        <translation>Spalte der Beiträge</translation>
    </message>
    <message>
        <source>Column of topics</source>
        <translation>Spalte der Themen</translation>
    </message>
    <message>
        <source>Fewest words</source>
        <translation>Mindestzahl an Wörtern</translation>
    </message>
    <message>
        <source>Keep a cosine above</source>
        <translation>Behalten bei Kosinus über</translation>
    </message>
    <message>
        <source>Wordnets and vectors</source>
        <translation>Wortnetze und Vektoren</translation>
    </message>
    <message>
        <source>English only</source>
        <translation>nur Englisch</translation>
    </message>
    <message>
        <source>Wordnet</source>
        <translation>Wortnetz</translation>
    </message>
    <message>
        <source>A .tab file of the Open Multilingual Wordnet, or IndoWordNet&apos;s synsets/all.bengali.</source>
        <translation>Eine .tab-Datei des Open Multilingual Wordnet oder synsets/all.bengali von IndoWordNet.</translation>
    </message>
    <message>
        <source>default (no model is installed)</source>
        <translation>Standard (kein Modell installiert)</translation>
    </message>
    <message>
        <source>default (%1)</source>
        <translation>Standard (%1)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>Models are installed under Data &gt; Models and data.</source>
        <translation>Modelle installieren Sie unter Daten &gt; Modelle und Daten.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>It needs %1</source>
        <translation>Benötigt: %1</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>the filtered pairs</source>
        <translation>den gefilterten Paaren</translation>
    </message>
    <message>
        <source>the undisputed pairs</source>
        <translation>den unstrittigen Paaren</translation>
    </message>
    <message>
        <source>Partial entailment (model-written)</source>
        <translation>Partielle Folgerung (modellverfasst)</translation>
    </message>
    <message>
        <source>Examples (model-written)</source>
        <translation>Beispiele (modellverfasst)</translation>
    </message>
    <message>
        <source>Edit sentence</source>
        <translation>Satz bearbeiten</translation>
    </message>
    <message>
        <source>Edit graph</source>
        <translation>Graph bearbeiten</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Edit tags</source>
        <translation>Schlagwörter bearbeiten</translation>
    </message>
    <message>
        <source>Change gold label</source>
        <translation>Goldlabel ändern</translation>
    </message>
    <message>
        <source>Tidy PENMAN</source>
        <translation>PENMAN aufräumen</translation>
    </message>
    <message>
        <source>Revert pair</source>
        <translation>Paar zurücksetzen</translation>
    </message>
    <message>
        <source>New pair</source>
        <translation>Neues Paar</translation>
    </message>
    <message>
        <source>Remove pair</source>
        <translation>Paar entfernen</translation>
    </message>
    <message>
        <source>Add tag</source>
        <translation>Schlagwort hinzufügen</translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation>Schlagwort entfernen</translation>
    </message>
    <message>
        <source>Mark gold as disputed</source>
        <translation>Gold als strittig markieren</translation>
    </message>
    <message>
        <source>Apply graph to pairs with the same sentence</source>
        <translation>Graph auf Paare mit demselben Satz anwenden</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>Prämisse</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothese</translation>
    </message>
    <message>
        <source>One solution: %1</source>
        <translation>Eine Lösung: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>How to read the window</source>
        <translation>So lesen Sie das Fenster</translation>
    </message>
    <message>
        <source>About Subsume</source>
        <translation>Über Subsume</translation>
    </message>
    <message>
        <source>Subsume %1 shows whether, and why, a premise entails a hypothesis.

It implements the paper “AMR4NLI: Interpretable and robust NLI measures from semantic graphs”, and four-class partial entailment. Its examples, lessons and translations are model-written.

Its sources are under the MIT licence. The manual lists the terms of its libraries and models.</source>
        <translation>Subsume %1 zeigt, ob und warum aus einer Prämisse eine Hypothese folgt.

Es setzt den Artikel „AMR4NLI: Interpretable and robust NLI measures from semantic graphs“ und die partielle Folgerung in vier Klassen um. Beispiele, Lektionen und Übersetzungen stammen von einem Sprachmodell.

Der Quelltext steht unter der MIT-Lizenz. Das Handbuch nennt die Bedingungen der Bibliotheken und Modelle.</translation>
    </message>
    <message>
        <source>Untitled work of %1</source>
        <translation>Unbenannte Arbeit vom %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open corpus, project or lesson…</source>
        <translation>&amp;Korpus, Projekt oder Lektion öffnen…</translation>
    </message>
    <message>
        <source>Open a table, &amp;choosing its columns…</source>
        <translation>&amp;Tabelle öffnen und Spalten wählen…</translation>
    </message>
    <message>
        <source>Open two &amp;PENMAN files…</source>
        <translation>Zwei &amp;PENMAN-Dateien öffnen…</translation>
    </message>
    <message>
        <source>First, the premises</source>
        <translation>Zuerst die Prämissen</translation>
    </message>
    <message>
        <source>Now, the hypotheses</source>
        <translation>Nun die Hypothesen</translation>
    </message>
    <message>
        <source>&amp;Make pairs from posts…</source>
        <translation>P&amp;aare aus Beiträgen bilden…</translation>
    </message>
    <message>
        <source>Open the examples of par&amp;tial entailment</source>
        <translation>Beispiele der partiellen &amp;Folgerung öffnen</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;New pair</source>
        <translation>&amp;Neues Paar</translation>
    </message>
    <message>
        <source>New pair from two &amp;pasted graphs</source>
        <translation>Neues Paar aus zwei &amp;eingefügten Graphen</translation>
    </message>
    <message>
        <source>Tid&amp;y PENMAN</source>
        <translation>PENMAN &amp;aufräumen</translation>
    </message>
    <message>
        <source>&amp;Tag selected pairs…</source>
        <translation>Gewählte Paare &amp;verschlagworten…</translation>
    </message>
    <message>
        <source>Unta&amp;g selected pairs…</source>
        <translation>Schlagwort von gewählten Paaren ent&amp;fernen…</translation>
    </message>
    <message>
        <source>Mark gold as &amp;disputed, or not</source>
        <translation>&amp;Gold als strittig markieren oder nicht</translation>
    </message>
    <message>
        <source>Make a &amp;lesson from selected pairs…</source>
        <translation>&amp;Lektion aus gewählten Paaren erstellen…</translation>
    </message>
    <message>
        <source>&amp;Find pairs</source>
        <translation>Paare &amp;suchen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>&amp;Erkunden</translation>
    </message>
    <message>
        <source>E&amp;valuate</source>
        <translation>&amp;Auswerten</translation>
    </message>
    <message>
        <source>P&amp;artial entailment</source>
        <translation>&amp;Partielle Folgerung</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Lehren</translation>
    </message>
    <message>
        <source>&amp;Previous pair</source>
        <translation>&amp;Voriges Paar</translation>
    </message>
    <message>
        <source>&amp;Next pair</source>
        <translation>&amp;Nächstes Paar</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Voll&amp;bild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>Remove data set</source>
        <translation>Datensatz entfernen</translation>
    </message>
    <message>
        <source>Remove it together with your edits, tags and imported scores?</source>
        <translation>Samt Ihren Änderungen, Schlagwörtern und importierten Werten entfernen?</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>Date&amp;n</translation>
    </message>
    <message>
        <source>Metric &amp;settings…</source>
        <translation>&amp;Einstellungen der Metriken…</translation>
    </message>
    <message>
        <source>&amp;Models and data…</source>
        <translation>&amp;Modelle und Daten…</translation>
    </message>
    <message>
        <source>Parse missing &amp;graphs</source>
        <translation>Fehlende &amp;Graphen parsen</translation>
    </message>
    <message>
        <source>P&amp;arser…</source>
        <translation>&amp;Parser…</translation>
    </message>
    <message>
        <source>&amp;Import predictions…</source>
        <translation>Vorhersagen &amp;importieren…</translation>
    </message>
    <message>
        <source>Use a &amp;column as scores…</source>
        <translation>&amp;Spalte als Werte verwenden…</translation>
    </message>
    <message>
        <source>Remove &amp;predictions…</source>
        <translation>&amp;Vorhersagen entfernen…</translation>
    </message>
    <message>
        <source>&amp;Evaluate a subset…</source>
        <translation>&amp;Teilmenge auswerten…</translation>
    </message>
    <message>
        <source>Integer &amp;labels…</source>
        <translation>Ganzzahlige &amp;Labels…</translation>
    </message>
    <message>
        <source>&amp;Remove this data set</source>
        <translation>Diesen &amp;Datensatz entfernen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Guided &amp;tour</source>
        <translation>&amp;Rundgang</translation>
    </message>
    <message>
        <source>&amp;How to read the window</source>
        <translation>&amp;So lesen Sie das Fenster</translation>
    </message>
    <message>
        <source>&amp;About Subsume</source>
        <translation>Ü&amp;ber Subsume</translation>
    </message>
    <message>
        <source>Import predictions</source>
        <translation>Vorhersagen importieren</translation>
    </message>
    <message>
        <source>%1 now has scores for %2 of %3 pairs.</source>
        <translation>%1 hat nun Werte für %2 von %3 Paaren.</translation>
    </message>
    <message>
        <source>Edited since they were scored: %1.</source>
        <translation>Seit der Bewertung bearbeitet: %1.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Choose a name that is not a metric&apos;s.</source>
        <translation>Wählen Sie einen Namen, den keine Metrik trägt.</translation>
    </message>
    <message>
        <source>Use a column as scores</source>
        <translation>Spalte als Werte verwenden</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>&amp;Spalte</translation>
    </message>
    <message>
        <source>This data set has no column of numbers.</source>
        <translation>Dieser Datensatz hat keine Spalte mit Zahlen.</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1 (Datei)</translation>
    </message>
    <message>
        <source>Remove predictions</source>
        <translation>Vorhersagen entfernen</translation>
    </message>
    <message>
        <source>none of its ids is in the data</source>
        <translation>keine ihrer IDs kommt in den Daten vor</translation>
    </message>
    <message>
        <source>Graphviz cannot run its layout “dot”, so no graph is drawn. Install the package graphviz, or run “dot -c” as root</source>
        <translation>Graphviz kann sein Layout „dot“ nicht ausführen, daher wird kein Graph gezeichnet. Installieren Sie das Paket graphviz, oder führen Sie „dot -c“ als root aus</translation>
    </message>
    <message>
        <source>The graph is empty.</source>
        <translation>Der Graph ist leer.</translation>
    </message>
    <message>
        <source>The graph is scored but not drawn: Graphviz lays out up to %1 roles.</source>
        <translation>Der Graph wird bewertet, aber nicht gezeichnet: Graphviz ordnet bis zu %1 Rollen an.</translation>
    </message>
    <message>
        <source>The graph cannot be read. Explore marks the fault in its PENMAN.</source>
        <translation>Der Graph ist nicht lesbar. Erkunden markiert den Fehler im PENMAN.</translation>
    </message>
    <message>
        <source>%1 is neither a graph nor a # comment, and is passed over</source>
        <translation>%1 ist weder ein Graph noch ein #-Kommentar und wird übergangen</translation>
    </message>
    <message>
        <source>the variable %1 has no concept</source>
        <translation>die Variable %1 hat kein Konzept</translation>
    </message>
    <message>
        <source>the graph has more nodes than the limit of %1</source>
        <translation>der Graph hat mehr als die erlaubten %1 Knoten</translation>
    </message>
    <message>
        <source>the variable %1 is defined twice; both are read as one node</source>
        <translation>die Variable %1 ist zweimal definiert; beide gelten als ein Knoten</translation>
    </message>
    <message>
        <source>the variable %1 is redefined: it already stands for %2</source>
        <translation>die Variable %1 wird neu definiert: Sie steht schon für %2</translation>
    </message>
    <message>
        <source>no node has the variable %1, so it is read as a constant</source>
        <translation>kein Knoten hat die Variable %1, daher gilt sie als Konstante</translation>
    </message>
    <message>
        <source>the pattern has too many wildcards to search for; name more of its roles or concepts</source>
        <translation>das Muster hat zu viele Platzhalter; nennen Sie mehr Rollen oder Konzepte</translation>
    </message>
    <message>
        <source>the pattern cannot be read at column %1: %2</source>
        <translation>das Muster ist in Spalte %1 nicht lesbar: %2</translation>
    </message>
    <message>
        <source>the pattern is empty</source>
        <translation>das Muster ist leer</translation>
    </message>
    <message>
        <source>this quotation mark is never closed</source>
        <translation>dieses Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>unclosed parenthesis: the graph that starts here lacks a “)”</source>
        <translation>offene Klammer: Dem hier beginnenden Graphen fehlt eine „)“</translation>
    </message>
    <message>
        <source>unexpected %1; expected %2</source>
        <translation>unerwartet: %1; erwartet: %2</translation>
    </message>
    <message>
        <source>there is no graph here</source>
        <translation>hier steht kein Graph</translation>
    </message>
    <message>
        <source>“(” to start a graph</source>
        <translation>„(“ als Anfang eines Graphen</translation>
    </message>
    <message>
        <source>extra closing parenthesis: the graph has already ended</source>
        <translation>überzählige schließende Klammer: Der Graph ist schon zu Ende</translation>
    </message>
    <message>
        <source>extra closing parenthesis: the graph ends before %1</source>
        <translation>überzählige schließende Klammer: Der Graph endet vor %1</translation>
    </message>
    <message>
        <source>nothing more after the graph</source>
        <translation>nichts weiter nach dem Graphen</translation>
    </message>
    <message>
        <source>the graph is nested deeper than the limit of %1</source>
        <translation>der Graph ist tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>a variable, as in (b / boy)</source>
        <translation>eine Variable wie in (b / boy)</translation>
    </message>
    <message>
        <source>a role such as :ARG0, or “)”</source>
        <translation>eine Rolle wie :ARG0 oder „)“</translation>
    </message>
    <message>
        <source>the graph has more roles than the limit of %1</source>
        <translation>der Graph hat mehr als die erlaubten %1 Rollen</translation>
    </message>
    <message>
        <source>the role %1 has no value</source>
        <translation>die Rolle %1 hat keinen Wert</translation>
    </message>
    <message>
        <source>a node or a value</source>
        <translation>ein Knoten oder ein Wert</translation>
    </message>
    <message>
        <source>in pair %1, the graph of %2 was made for another sentence</source>
        <translation>in Paar %1 entstand der Graph von %2 für einen anderen Satz</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>lowest to 0 and highest to 1</source>
        <translation>kleinster auf 0, größter auf 1</translation>
    </message>
    <message>
        <source>through the logistic function, for logits</source>
        <translation>mit der logistischen Funktion, für Logits</translation>
    </message>
    <message>
        <source>by rank, evenly from 0 to 1</source>
        <translation>nach Rang, gleichmäßig von 0 bis 1</translation>
    </message>
    <message>
        <source>, scaled: %1</source>
        <translation>, skaliert: %1</translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation>ohne Label</translation>
    </message>
    <message>
        <source>entailment</source>
        <translation>Folgerung</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>Widerspruch</translation>
    </message>
    <message>
        <source>non-entailment</source>
        <translation>keine Folgerung</translation>
    </message>
    <message>
        <source>each side entails the other</source>
        <translation>jede Seite folgt aus der anderen</translation>
    </message>
    <message>
        <source>one side holds all of the other, and more</source>
        <translation>eine Seite enthält die ganze andere und mehr</translation>
    </message>
    <message>
        <source>a portion is shared</source>
        <translation>ein Teil ist gemeinsam</translation>
    </message>
    <message>
        <source>nothing of substance is shared</source>
        <translation>nichts Wesentliches ist gemeinsam</translation>
    </message>
    <message>
        <source>not proven: the search ran out of budget, so this is a lower bound</source>
        <translation>nicht bewiesen: Das Suchbudget ist erschöpft, dies ist eine untere Schranke</translation>
    </message>
    <message>
        <source>the text is too long for the model, which read only its start</source>
        <translation>der Text ist zu lang für das Modell, das nur den Anfang gelesen hat</translation>
    </message>
    <message>
        <source>a sentence has changed since its graph was made, and the score is the graph&apos;s</source>
        <translation>ein Satz wurde geändert, seit sein Graph entstand, und der Wert gilt für den Graphen</translation>
    </message>
    <message>
        <source>not scored yet</source>
        <translation>noch nicht bewertet</translation>
    </message>
    <message>
        <source>a sentence is missing</source>
        <translation>ein Satz fehlt</translation>
    </message>
    <message>
        <source>a sentence is longer than the limit of %1 bytes</source>
        <translation>ein Satz ist länger als die erlaubten %1 Bytes</translation>
    </message>
    <message>
        <source>a graph is missing</source>
        <translation>ein Graph fehlt</translation>
    </message>
    <message>
        <source>a graph cannot be read</source>
        <translation>ein Graph ist nicht lesbar</translation>
    </message>
    <message>
        <source>a graph is empty</source>
        <translation>ein Graph ist leer</translation>
    </message>
    <message>
        <source>the imported scores have none for this pair</source>
        <translation>für dieses Paar wurde kein Wert importiert</translation>
    </message>
    <message>
        <source>stale: the pair was edited after its score was imported</source>
        <translation>veraltet: Das Paar wurde nach dem Import seines Werts bearbeitet</translation>
    </message>
    <message>
        <source>Too few labelled pairs have both scores to compare the AUCs.</source>
        <translation>Zu wenige gelabelte Paare haben beide Werte, um die AUCs zu vergleichen.</translation>
    </message>
    <message>
        <source>AUC %1 for %2 against %3 for %4: %5 (95% interval %6 to %7), p = %8 by DeLong&apos;s paired test on %9 pairs.</source>
        <translation>AUC %1 für %2 gegen %3 für %4: %5 (95-%-Intervall %6 bis %7), p = %8 nach DeLongs gepaartem Test an %9 Paaren.</translation>
    </message>
    <message>
        <source>fixed: %1 wrong, %2 right</source>
        <translation>behoben: %1 falsch, %2 richtig</translation>
    </message>
    <message>
        <source>broken: %1 right, %2 wrong</source>
        <translation>verdorben: %1 richtig, %2 falsch</translation>
    </message>
    <message>
        <source>%1 and %2 disagree, most first</source>
        <translation>%1 und %2 weichen ab, größte zuerst</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>%1, which %2 calls %3</source>
        <translation>%1, laut %2 %3</translation>
    </message>
    <message>
        <source>Cover has given no verdicts here yet. It needs pairs with graphs.</source>
        <translation>Cover hat hier noch nicht geurteilt. Es braucht Paare mit Graphen.</translation>
    </message>
    <message>
        <source>The %1 commonest of %2 grounds of Cover&apos;s wrong verdicts</source>
        <translation>Die %1 häufigsten von %2 Gründen für Fehlurteile von Cover</translation>
    </message>
    <message>
        <source>What Cover&apos;s wrong verdicts rest on</source>
        <translation>Worauf die Fehlurteile von Cover beruhen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Premise → hypothesis</source>
        <translation>Prämisse → Hypothese</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Cover is right: %1</source>
        <translation>Cover hat recht: %1</translation>
    </message>
    <message>
        <source>Cover is wrong: %1</source>
        <translation>Cover irrt: %1</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Said yes</source>
        <translation>Ja gesagt</translation>
    </message>
    <message>
        <source>Said no</source>
        <translation>Nein gesagt</translation>
    </message>
    <message>
        <source>entailed</source>
        <translation>folgt</translation>
    </message>
    <message>
        <source>not entailed</source>
        <translation>folgt nicht</translation>
    </message>
    <message>
        <source>Gold in rows, the verdicts of %1 in columns; accuracy %2</source>
        <translation>Gold in Zeilen, Urteile von %1 in Spalten; Genauigkeit %2</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>Richtig-positiv-Rate</translation>
    </message>
    <message>
        <source>α (0 is %1, 1 is %2)</source>
        <translation>α (0 ist %1, 1 ist %2)</translation>
    </message>
    <message>
        <source>AUC × 100</source>
        <translation>AUC × 100</translation>
    </message>
    <message>
        <source>%1 by its verdicts</source>
        <translation>%1 nach seinen Urteilen</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>gold: %1</source>
        <translation>Gold: %1</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>gold disputed</source>
        <translation>Gold strittig</translation>
    </message>
    <message>
        <source>%1 in the premise</source>
        <translation>%1 in der Prämisse</translation>
    </message>
    <message>
        <source>%1 in the hypothesis</source>
        <translation>%1 in der Hypothese</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>a filter has the unknown kind %1</source>
        <translation>ein Filter hat die unbekannte Art %1</translation>
    </message>
    <message>
        <source>(no rule: words match, or have no partner)</source>
        <translation>(keine Regel: Wörter sind gleich oder ohne Partner)</translation>
    </message>
    <message>
        <source>%1 has no partner</source>
        <translation>%1 hat keinen Partner</translation>
    </message>
    <message>
        <source>Made by Subsume %1.</source>
        <translation>Erstellt mit Subsume %1.</translation>
    </message>
    <message>
        <source>Selected metric: %1; threshold %2.</source>
        <translation>Gewählte Metrik: %1; Schwelle %2.</translation>
    </message>
    <message>
        <source>No filter limits the evaluation.</source>
        <translation>Kein Filter schränkt die Auswertung ein.</translation>
    </message>
    <message>
        <source>Only pairs that pass this filter are evaluated: %1.</source>
        <translation>Ausgewertet werden nur Paare, die zu diesem Filter passen: %1.</translation>
    </message>
    <message>
        <source>Disputed pairs are left out.</source>
        <translation>Strittige Paare sind ausgelassen.</translation>
    </message>
    <message>
        <source>Disputed pairs count.</source>
        <translation>Strittige Paare zählen mit.</translation>
    </message>
    <message>
        <source>Precision takes tied pairs in file order.</source>
        <translation>Die Präzision nimmt gleichwertige Paare in der Reihenfolge der Datei.</translation>
    </message>
    <message>
        <source>Precision is the mean over all orders of tied pairs.</source>
        <translation>Die Präzision ist das Mittel über alle Reihenfolgen gleichwertiger Paare.</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>Precision-recall curves</source>
        <translation>Präzision-Recall-Kurven</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>AUC against α</source>
        <translation>AUC nach α</translation>
    </message>
    <message>
        <source>Pairs with tags or notes (the first %1 at most)</source>
        <translation>Paare mit Schlagwörtern oder Notizen (höchstens die ersten %1)</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>%1, disputed</source>
        <translation>%1, strittig</translation>
    </message>
    <message>
        <source>Entailment report: %1</source>
        <translation>Bericht zur Folgerung: %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95-%-Intervall: %1</translation>
    </message>
    <message>
        <source>Only %1 of %2 pairs have this score.</source>
        <translation>Nur %1 von %2 Paaren haben diesen Wert.</translation>
    </message>
    <message>
        <source>The AUC needs scores for both entailed and non-entailed pairs.</source>
        <translation>Die AUC braucht Werte für Paare mit und ohne Folgerung.</translation>
    </message>
    <message>
        <source>Too few labelled pairs: this share of them is less than one pair.</source>
        <translation>Zu wenige gelabelte Paare: Dieser Anteil ist kleiner als ein Paar.</translation>
    </message>
    <message>
        <source>The top %1 pairs, down to a score of %2.</source>
        <translation>Die obersten %1 Paare, bis hinab zum Wert %2.</translation>
    </message>
    <message>
        <source>%1 pairs tie there; by their order the figure could be %2.</source>
        <translation>Dort liegen %1 Paare gleichauf; je nach Reihenfolge ergäbe sich %2.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Precision × 100 among the top p% of pairs of %1</source>
        <translation>Präzision × 100 unter den obersten p % der Paare von %1</translation>
    </message>
    <message>
        <source>Precision × 100 among the top p% of pairs, mean over the data sets</source>
        <translation>Präzision × 100 unter den obersten p % der Paare, Mittel der Datensätze</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>AUC × 100 on %1 (%2 pairs), against all of %3</source>
        <translation>AUC × 100 auf %1 (%2 Paare), gegenüber ganz %3</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>%1: %2 pairs, %3 entailed, %4 unlabelled and left out.</source>
        <translation>%1: %2 Paare, %3 mit Folgerung, %4 ohne Label ausgelassen.</translation>
    </message>
    <message>
        <source>%1: pairs edited or added: %2.</source>
        <translation>%1: bearbeitete oder hinzugefügte Paare: %2.</translation>
    </message>
    <message>
        <source>%1: %2 labelled pairs have no score, and are left out, for %3.</source>
        <translation>%1: %2 gelabelte Paare haben für %3 keinen Wert und sind ausgelassen.</translation>
    </message>
    <message>
        <source>AVGall is the mean over all data sets, and AVGnli the mean without SICK.</source>
        <translation>AVGall ist das Mittel aller Datensätze, AVGnli das Mittel ohne SICK.</translation>
    </message>
    <message>
        <source>%1 is defined differently in these data sets, so it has no mean.</source>
        <translation>%1 ist in diesen Datensätzen verschieden definiert und hat daher kein Mittel.</translation>
    </message>
    <message>
        <source>negation</source>
        <translation>Negation</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>coordination</source>
        <translation>Koordination</translation>
    </message>
    <message>
        <source>re-entrancy</source>
        <translation>Reentranz</translation>
    </message>
    <message>
        <source>under %1 tokens</source>
        <translation>unter %1 Token</translation>
    </message>
    <message>
        <source>%1 to %2 tokens</source>
        <translation>%1 bis %2 Token</translation>
    </message>
    <message>
        <source>%1 tokens or more</source>
        <translation>ab %1 Token</translation>
    </message>
    <message>
        <source>all other values</source>
        <translation>alle anderen Werte</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>%1 AUC</source>
        <translation>%1 AUC</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>Slices: AUC × 100, and errors in % of %1</source>
        <translation>Gruppen: AUC × 100 und Fehler in % von %1</translation>
    </message>
    <message>
        <source>this row has no premise</source>
        <translation>diese Zeile hat keine Prämisse</translation>
    </message>
    <message>
        <source>this row has no hypothesis</source>
        <translation>diese Zeile hat keine Hypothese</translation>
    </message>
    <message>
        <source>cannot tell which columns hold the premise and the hypothesis; its columns are: %1</source>
        <translation>unklar, welche Spalten Prämisse und Hypothese enthalten; die Spalten sind: %1</translation>
    </message>
    <message>
        <source>has a header but no rows</source>
        <translation>hat eine Kopfzeile, aber keine Zeilen</translation>
    </message>
    <message>
        <source>this row has %1 cells but the header has %2; put quotation marks round a cell that holds the separator</source>
        <translation>diese Zeile hat %1 Zellen, die Kopfzeile %2; setzen Sie eine Zelle mit Trennzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>has %1 graphs for %2 pairs, and no sentences tell which graph is whose, so none is used</source>
        <translation>hat %1 Graphen für %2 Paare, und keine Sätze klären die Zuordnung, daher wird keiner verwendet</translation>
    </message>
    <message>
        <source>its %1 graphs do not line up with the table&apos;s %2 pairs; graphs found by their sentence instead of their position: %3</source>
        <translation>die %1 Graphen passen nicht der Reihe nach zu den %2 Paaren der Tabelle; über den Satz statt die Position gefunden: %3</translation>
    </message>
    <message>
        <source>no graph has the sentence of pair %1, %2</source>
        <translation>kein Graph hat den Satz von Paar %1, %2</translation>
    </message>
    <message>
        <source>; the graph at its position is for %1</source>
        <translation>; der Graph an dieser Position gehört zu %1</translation>
    </message>
    <message>
        <source>has %1 graphs, but %2 has %3, so they cannot be paired by position</source>
        <translation>hat %1 Graphen, %2 aber %3, daher lassen sie sich nicht nach Position paaren</translation>
    </message>
    <message>
        <source>holds no graphs</source>
        <translation>enthält keine Graphen</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>this line is not one JSON object: %1</source>
        <translation>diese Zeile ist kein einzelnes JSON-Objekt: %1</translation>
    </message>
    <message>
        <source>the labels are integers, and this order is assumed: %1</source>
        <translation>die Labels sind ganze Zahlen; angenommene Reihenfolge: %1</translation>
    </message>
    <message>
        <source>%1 in the column %2 is not an entailment label; rows with it are left unlabelled</source>
        <translation>%1 in der Spalte %2 ist kein Folgerungslabel; solche Zeilen bleiben ohne Label</translation>
    </message>
    <message>
        <source>the column %1 repeats the gold labels, so it is not read as predictions</source>
        <translation>die Spalte %1 wiederholt die Goldlabels und wird daher nicht als Vorhersage gelesen</translation>
    </message>
    <message>
        <source>cannot tell which column holds the scores; name the scores after one of: %1</source>
        <translation>unklar, welche Spalte die Werte enthält; benennen Sie die Werte nach einer von: %1</translation>
    </message>
    <message>
        <source>several columns hold numbers; name the scores after one of: %1</source>
        <translation>mehrere Spalten enthalten Zahlen; benennen Sie die Werte nach einer von: %1</translation>
    </message>
    <message>
        <source>the column %1 is read as the score</source>
        <translation>die Spalte %1 wird als Wert gelesen</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>the column %1 is read as confidence in the predicted label, so a pair that is not predicted to be entailed gets 1 minus it</source>
        <translation>die Spalte %1 gilt als Konfidenz des vorhergesagten Labels; ein Paar ohne vorhergesagte Folgerung erhält daher 1 minus diesen Wert</translation>
    </message>
    <message>
        <source>the id %1 stands on an earlier row too, so this row is not used</source>
        <translation>die ID %1 steht schon in einer früheren Zeile; diese wird nicht verwendet</translation>
    </message>
    <message>
        <source>no pair has the id %1</source>
        <translation>kein Paar hat die ID %1</translation>
    </message>
    <message>
        <source>several pairs have the id %1, so this row is not used</source>
        <translation>mehrere Paare haben die ID %1; diese Zeile wird nicht verwendet</translation>
    </message>
    <message>
        <source>has %1 scores, but %2 has %3 pairs and its graph files have %4 graphs</source>
        <translation>hat %1 Werte, aber %2 hat %3 Paare und die Graphdateien haben %4 Graphen</translation>
    </message>
    <message>
        <source>has %1 scores, but %2 has %3 pairs</source>
        <translation>hat %1 Werte, aber %2 hat %3 Paare</translation>
    </message>
    <message>
        <source>a subset needs a column named id or pairID</source>
        <translation>eine Teilmenge braucht eine Spalte namens id oder pairID</translation>
    </message>
    <message>
        <source>the XML cannot be read past this point: %1</source>
        <translation>das XML ist ab hier nicht lesbar: %1</translation>
    </message>
    <message>
        <source>imported from %1</source>
        <translation>importiert aus %1</translation>
    </message>
    <message>
        <source>a column of %1</source>
        <translation>eine Spalte von %1</translation>
    </message>
    <message>
        <source>%1 in the column %2 is not a number</source>
        <translation>%1 in der Spalte %2 ist keine Zahl</translation>
    </message>
    <message>
        <source>has no column %1; its columns are: %2</source>
        <translation>hat keine Spalte %1; die Spalten sind: %2</translation>
    </message>
    <message>
        <source>has more columns than the limit of %1</source>
        <translation>hat mehr als die erlaubten %1 Spalten</translation>
    </message>
    <message>
        <source>%1 stands above the table and is passed over</source>
        <translation>%1 steht über der Tabelle und wird übergangen</translation>
    </message>
    <message>
        <source>Type from 2 to %1 sentences, one a line.</source>
        <translation>Geben Sie 2 bis %1 Sätze ein, einen je Zeile.</translation>
    </message>
    <message>
        <source>%1 was not parsed: %2</source>
        <translation>%1 wurde nicht geparst: %2</translation>
    </message>
    <message>
        <source>Which entail which</source>
        <translation>Was folgt woraus</translation>
    </message>
    <message>
        <source>Premise ↓ hypothesis →</source>
        <translation>Prämisse ↓ Hypothese →</translation>
    </message>
    <message>
        <source>a lesson may have %1 MB at most</source>
        <translation>eine Lektion darf höchstens %1 MB haben</translation>
    </message>
    <message>
        <source>a lesson may have %1 steps at most</source>
        <translation>eine Lektion darf höchstens %1 Schritte haben</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Paar %1</translation>
    </message>
    <message>
        <source>The graph may not fit %1: %2.</source>
        <translation>Der Graph passt vielleicht nicht zu %1: %2.</translation>
    </message>
    <message>
        <source>%1 is no figure of this step, and is shown as it is.</source>
        <translation>%1 ist keine Kennzahl dieses Schritts und wird unverändert gezeigt.</translation>
    </message>
    <message>
        <source>“%1:” is shown as text. Did you mean “%2:”?</source>
        <translation>„%1:“ wird als Text gezeigt. Meinten Sie „%2:“?</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Your answer is %1, but Subsume&apos;s is %2.</source>
        <translation>Ihre Antwort ist %1, die von Subsume aber %2.</translation>
    </message>
    <message>
        <source>Your solution changes nothing.</source>
        <translation>Ihre Lösung ändert nichts.</translation>
    </message>
    <message>
        <source>Your solution gets the reply “%1”</source>
        <translation>Ihre Lösung erhält die Antwort „%1“</translation>
    </message>
    <message>
        <source>a lesson needs lines that begin with “Premise:” and “Hypothesis:”</source>
        <translation>eine Lektion braucht Zeilen, die mit „Premise:“ und „Hypothesis:“ beginnen</translation>
    </message>
    <message>
        <source>this file was saved by a newer version of Subsume</source>
        <translation>diese Datei stammt von einer neueren Version von Subsume</translation>
    </message>
    <message>
        <source>this step has %1 twice</source>
        <translation>dieser Schritt hat %1 zweimal</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a figure of this step</source>
        <translation>%1 ist weder eine Zahl noch eine Kennzahl dieses Schritts</translation>
    </message>
    <message>
        <source>%1 is no goal. Goals look like: entailment; 1 word; SmatchP &gt;= 0.9</source>
        <translation>%1 ist kein Ziel. Ziele sehen so aus: entailment; 1 word; SmatchP &gt;= 0.9</translation>
    </message>
    <message>
        <source>there is no metric %1</source>
        <translation>es gibt keine Metrik %1</translation>
    </message>
    <message>
        <source>the hybrid needs two metrics, as in “Metric: SmatchP, TokP”</source>
        <translation>der Hybrid braucht zwei Metriken, wie in „Metric: SmatchP, TokP“</translation>
    </message>
    <message>
        <source>“Answer:” takes entailment, neutral, contradiction or PTE-I to PTE-IV, not %1</source>
        <translation>„Answer:“ erwartet entailment, neutral, contradiction oder PTE-I bis PTE-IV, nicht %1</translation>
    </message>
    <message>
        <source>“Task:” and “Goal:” go together</source>
        <translation>„Task:“ und „Goal:“ gehören zusammen</translation>
    </message>
    <message>
        <source>Threshold %1: precision %2, recall %3</source>
        <translation>Schwelle %1: Präzision %2, Recall %3</translation>
    </message>
    <message>
        <source>α = %1: AUC %2</source>
        <translation>α = %1: AUC %2</translation>
    </message>
    <message>
        <source>(Subsume&apos;s own answer is %1.)</source>
        <translation>(Die eigene Antwort von Subsume ist %1.)</translation>
    </message>
    <message>
        <source>Which class is it?</source>
        <translation>Welche Klasse ist es?</translation>
    </message>
    <message>
        <source>Does the hypothesis follow from the premise?</source>
        <translation>Folgt die Hypothese aus der Prämisse?</translation>
    </message>
    <message>
        <source>Leave the sentences as they were, and move the slider.</source>
        <translation>Lassen Sie die Sätze, wie sie waren, und bewegen Sie den Regler.</translation>
    </message>
    <message>
        <source>Change only the premise.</source>
        <translation>Ändern Sie nur die Prämisse.</translation>
    </message>
    <message>
        <source>Change only the hypothesis.</source>
        <translation>Ändern Sie nur die Hypothese.</translation>
    </message>
    <message>
        <source>Copying the other sentence does not count.</source>
        <translation>Den anderen Satz abzuschreiben zählt nicht.</translation>
    </message>
    <message>
        <source>Words changed: %1; allowed: %2.</source>
        <translation>Geänderte Wörter: %1; erlaubt: %2.</translation>
    </message>
    <message>
        <source>Not yet: this is %1.</source>
        <translation>Noch nicht: Das ergibt „%1“.</translation>
    </message>
    <message>
        <source>Not yet: %1 is %2.</source>
        <translation>Noch nicht: %1 ist %2.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>this is not a list of PropBank frames</source>
        <translation>dies ist keine Liste von PropBank-Frames</translation>
    </message>
    <message>
        <source>this is not a GloVe, word2vec or fastText .vec file: expected a word and its numbers, with decimal points</source>
        <translation>dies ist keine Datei von GloVe, word2vec oder fastText (.vec): Erwartet wird ein Wort mit seinen Zahlen, mit Dezimalpunkten</translation>
    </message>
    <message>
        <source>vectors have more dimensions than the limit of %1</source>
        <translation>die Vektoren haben mehr als die erlaubten %1 Dimensionen</translation>
    </message>
    <message>
        <source>is cut short: it announces %1 words but holds %2</source>
        <translation>ist abgeschnitten: %1 Wörter sind angekündigt, %2 enthalten</translation>
    </message>
    <message>
        <source>expected a word and %1 numbers</source>
        <translation>erwartet werden ein Wort und %1 Zahlen</translation>
    </message>
    <message>
        <source>the vector of word %1 is not made of numbers</source>
        <translation>der Vektor von Wort %1 besteht nicht aus Zahlen</translation>
    </message>
    <message>
        <source>vectors from %1</source>
        <translation>Vektoren aus %1</translation>
    </message>
    <message>
        <source>no word vectors: every label is an unknown word</source>
        <translation>keine Wortvektoren: Jede Beschriftung ist ein unbekanntes Wort</translation>
    </message>
    <message>
        <source>%1 (synonyms only: no synset_relations folder)</source>
        <translation>%1 (nur Synonyme: kein Ordner synset_relations)</translation>
    </message>
    <message>
        <source>this line is not a synset&apos;s number and words with tabs between them</source>
        <translation>diese Zeile besteht nicht aus Synset-Nummer und Wörtern, getrennt durch Tabulatoren</translation>
    </message>
    <message>
        <source>is neither an Open Multilingual Wordnet nor an IndoWordNet file; both have a synset&apos;s number first on each line, and tabs between the fields</source>
        <translation>ist weder eine Datei des Open Multilingual Wordnet noch von IndoWordNet; beide haben vorn in jeder Zeile eine Synset-Nummer und Tabulatoren zwischen den Feldern</translation>
    </message>
    <message>
        <source>this file of WordNet 3.0 cannot be read; install the package wordnet-base, or set WNSEARCHDIR to the folder that holds it</source>
        <translation>diese Datei von WordNet 3.0 ist nicht lesbar; installieren Sie das Paket wordnet-base, oder setzen Sie WNSEARCHDIR auf ihren Ordner</translation>
    </message>
    <message>
        <source>this file of WordNet is damaged, or does not belong with its index</source>
        <translation>diese Datei von WordNet ist beschädigt oder passt nicht zu ihrem Index</translation>
    </message>
    <message>
        <source>Cosine of the two word pieces, each in its own sentence</source>
        <translation>Kosinus der beiden Wortstücke, jedes in seinem Satz</translation>
    </message>
    <message>
        <source>(start of sentence)</source>
        <translation>(Satzanfang)</translation>
    </message>
    <message>
        <source>(end of sentence)</source>
        <translation>(Satzende)</translation>
    </message>
    <message>
        <source>%1 → %2, cosine %3</source>
        <translation>%1 → %2, Kosinus %3</translation>
    </message>
    <message>
        <source>%1, layer %2</source>
        <translation>%1, Schicht %2</translation>
    </message>
    <message>
        <source>A sentence is too long for the model: only its first %1 tokens were read.</source>
        <translation>Ein Satz ist zu lang für das Modell: Nur seine ersten %1 Token wurden gelesen.</translation>
    </message>
    <message>
        <source>strict reading</source>
        <translation>strenge Lesart</translation>
    </message>
    <message>
        <source>same-scene reading</source>
        <translation>Lesart „eine Szene“</translation>
    </message>
    <message>
        <source>WordNet</source>
        <translation>WordNet</translation>
    </message>
    <message>
        <source>weights fitted on SICK train</source>
        <translation>Gewichte an SICK train angepasst</translation>
    </message>
    <message>
        <source>rules off: %1</source>
        <translation>Regeln aus: %1</translation>
    </message>
    <message>
        <source>your own word links: %1</source>
        <translation>eigene Wortbeziehungen: %1</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>Words that share a likely WordNet sense support each other.</source>
        <translation>Wörter mit einer gemeinsamen wahrscheinlichen WordNet-Lesart stützen einander.</translation>
    </message>
    <message>
        <source>More general words</source>
        <translation>Allgemeinere Wörter</translation>
    </message>
    <message>
        <source>A word supports what WordNet says it is a kind of, or entails.</source>
        <translation>Ein Wort stützt, wovon es laut WordNet eine Art ist oder was aus ihm folgt.</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translation>Gegensätze</translation>
    </message>
    <message>
        <source>Opposite qualities or events of one bearer cannot both hold, though both may fail.</source>
        <translation>Gegensätzliche Eigenschaften oder Ereignisse eines Trägers können nicht beide gelten, wohl aber beide nicht gelten.</translation>
    </message>
    <message>
        <source>Derived forms</source>
        <translation>Ableitungen</translation>
    </message>
    <message>
        <source>A noun, verb or adjective supports the same idea in another part of speech.</source>
        <translation>Ein Nomen, Verb oder Adjektiv stützt denselben Begriff in einer anderen Wortart.</translation>
    </message>
    <message>
        <source>Agent nouns</source>
        <translation>Nomina Agentis</translation>
    </message>
    <message>
        <source>Whoever dances is a dancer, but calling someone a dancer reports no dancing.</source>
        <translation>Wer tanzt, ist ein Tänzer; aber jemanden Tänzer zu nennen, berichtet von keinem Tanz.</translation>
    </message>
    <message>
        <source>Likely senses</source>
        <translation>Wahrscheinliche Lesarten</translation>
    </message>
    <message>
        <source>Only a word&apos;s commoner senses give support.</source>
        <translation>Nur die häufigeren Lesarten eines Wortes stützen.</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>Wortarten</translation>
    </message>
    <message>
        <source>A concept is looked up as the noun, verb or adjective that its place in the graph shows.</source>
        <translation>Ein Konzept wird als Nomen, Verb oder Adjektiv nachgeschlagen, je nach seiner Stelle im Graphen.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>A word supports the words by which WordNet defines it.</source>
        <translation>Ein Wort stützt die Wörter, mit denen WordNet es definiert.</translation>
    </message>
    <message>
        <source>Similar vectors</source>
        <translation>Ähnliche Vektoren</translation>
    </message>
    <message>
        <source>Vectors that you chose give part credit where WordNet has no link, and never a verdict.</source>
        <translation>Von Ihnen gewählte Vektoren geben Teilpunkte, wo WordNet nichts verbindet, aber nie ein Urteil.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Who does what to whom must agree, within one event.</source>
        <translation>Wer wem was tut, muss innerhalb eines Ereignisses übereinstimmen.</translation>
    </message>
    <message>
        <source>Loose roles</source>
        <translation>Lockere Rollen</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Anbindung</translation>
    </message>
    <message>
        <source>The place or company of an event is also that of those who take part in it.</source>
        <translation>Ort oder Begleitung eines Ereignisses gelten auch für seine Beteiligten.</translation>
    </message>
    <message>
        <source>Reification</source>
        <translation>Reifikation</translation>
    </message>
    <message>
        <source>A relation written as a frame is the same as one written as a role.</source>
        <translation>Eine als Frame geschriebene Beziehung gleicht der als Rolle geschriebenen.</translation>
    </message>
    <message>
        <source>Coordination</source>
        <translation>Koordination</translation>
    </message>
    <message>
        <source>What is said of “A and B” is said of A and of B, in any order.</source>
        <translation>Was von „A und B“ gesagt wird, gilt von A und von B, in jeder Reihenfolge.</translation>
    </message>
    <message>
        <source>Copula</source>
        <translation>Kopula</translation>
    </message>
    <message>
        <source>Groups and portions</source>
        <translation>Gruppen und Teile</translation>
    </message>
    <message>
        <source>Compounds</source>
        <translation>Komposita</translation>
    </message>
    <message>
        <source>Light verbs</source>
        <translation>Funktionsverben</translation>
    </message>
    <message>
        <source>Prepositions</source>
        <translation>Präpositionen</translation>
    </message>
    <message>
        <source>A preposition belongs to its relation, and matches its synonyms.</source>
        <translation>Eine Präposition gehört zu ihrer Beziehung und passt zu ihren Synonymen.</translation>
    </message>
    <message>
        <source>Converses</source>
        <translation>Konversen</translation>
    </message>
    <message>
        <source>Converse and symmetric words say one thing from either end.</source>
        <translation>Konverse und symmetrische Wörter sagen dasselbe von beiden Enden her.</translation>
    </message>
    <message>
        <source>Comparatives</source>
        <translation>Komparative</translation>
    </message>
    <message>
        <source>A comparison orders two things on a scale, and does not assert the quality.</source>
        <translation>Ein Vergleich ordnet zwei Dinge auf einer Skala und behauptet die Eigenschaft nicht.</translation>
    </message>
    <message>
        <source>Transitivity</source>
        <translation>Transitivität</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>Negation</translation>
    </message>
    <message>
        <source>What lies in the scope of “not”, “no” or “never” is denied.</source>
        <translation>Was im Skopus von „not“, „no“ oder „never“ liegt, wird verneint.</translation>
    </message>
    <message>
        <source>Monotonicity</source>
        <translation>Monotonie</translation>
    </message>
    <message>
        <source>Under a negation, general and specific trade places.</source>
        <translation>Unter einer Negation tauschen Allgemeines und Spezielles die Plätze.</translation>
    </message>
    <message>
        <source>Contradictories</source>
        <translation>Kontradiktorische Wörter</translation>
    </message>
    <message>
        <source>Of two words with nothing between them, each is the other&apos;s negation.</source>
        <translation>Von zwei Wörtern ohne Mittleres ist jedes die Negation des anderen.</translation>
    </message>
    <message>
        <source>Quantifiers</source>
        <translation>Quantoren</translation>
    </message>
    <message>
        <source>“Every”, “most”, “some”, “few” and “no” are read by their logic.</source>
        <translation>„Every“, „most“, „some“, „few“ und „no“ werden nach ihrer Logik gelesen.</translation>
    </message>
    <message>
        <source>Conditionals</source>
        <translation>Konditionale</translation>
    </message>
    <message>
        <source>Neither half of a conditional is asserted, but the condition brings the result.</source>
        <translation>Keine Hälfte eines Konditionals wird behauptet, aber die Bedingung bringt die Folge.</translation>
    </message>
    <message>
        <source>Disjunction</source>
        <translation>Disjunktion</translation>
    </message>
    <message>
        <source>Neither side of “or” is asserted until the other is ruled out.</source>
        <translation>Keine Seite von „or“ wird behauptet, bis die andere ausgeschlossen ist.</translation>
    </message>
    <message>
        <source>Attitudes</source>
        <translation>Einstellungsverben</translation>
    </message>
    <message>
        <source>What is wanted, said, believed or aimed at is not asserted.</source>
        <translation>Was gewollt, gesagt, geglaubt oder bezweckt wird, ist nicht behauptet.</translation>
    </message>
    <message>
        <source>Modality</source>
        <translation>Modalität</translation>
    </message>
    <message>
        <source>What is so is possible and what is required is allowed, but not the other way round.</source>
        <translation>Was ist, ist möglich, und was geboten ist, ist erlaubt, aber nicht umgekehrt.</translation>
    </message>
    <message>
        <source>Factives and implicatives</source>
        <translation>Faktive und Implikative</translation>
    </message>
    <message>
        <source>Verbs such as “know”, “manage” and “fail” assert or deny their complement.</source>
        <translation>Verben wie „know“, „manage“ und „fail“ behaupten oder verneinen ihr Komplement.</translation>
    </message>
    <message>
        <source>Non-intersective modifiers</source>
        <translation>Nicht-intersektive Modifikatoren</translation>
    </message>
    <message>
        <source>“Fake”, “former”, “alleged” and “almost” cannot be dropped.</source>
        <translation>„Fake“, „former“, „alleged“ und „almost“ dürfen nicht wegfallen.</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Numbers, bounds and units compare by value.</source>
        <translation>Zahlen, Schranken und Einheiten werden nach ihrem Wert verglichen.</translation>
    </message>
    <message>
        <source>Presupposition</source>
        <translation>Präsupposition</translation>
    </message>
    <message>
        <source>Hints from the sentence</source>
        <translation>Hinweise aus dem Satz</translation>
    </message>
    <message>
        <source>Cover has no rule %1; subsume-cli rules lists them</source>
        <translation>Cover hat keine Regel %1; subsume-cli rules listet sie auf</translation>
    </message>
    <message>
        <source>Cover&apos;s setting %1 has a value that this version does not know</source>
        <translation>die Einstellung %1 von Cover hat einen Wert, den diese Version nicht kennt</translation>
    </message>
    <message>
        <source>fitting needs labelled pairs with graphs, some entailed and some not</source>
        <translation>das Anpassen braucht gelabelte Paare mit Graphen, mit und ohne Folgerung</translation>
    </message>
    <message>
        <source>the two cannot both be true, so no part earns anything</source>
        <translation>beide können nicht zugleich wahr sein, daher zählt kein Teil</translation>
    </message>
    <message>
        <source>taken together, the hypothesis follows from the premise</source>
        <translation>im Ganzen folgt die Hypothese aus der Prämisse</translation>
    </message>
    <message>
        <source>taken together, the premise follows from the hypothesis</source>
        <translation>im Ganzen folgt die Prämisse aus der Hypothese</translation>
    </message>
    <message>
        <source>taken together, the hypothesis does not follow from the premise</source>
        <translation>im Ganzen folgt die Hypothese nicht aus der Prämisse</translation>
    </message>
    <message>
        <source>taken together, the premise does not follow from the hypothesis</source>
        <translation>im Ganzen folgt die Prämisse nicht aus der Hypothese</translation>
    </message>
    <message>
        <source>the premise</source>
        <translation>die Prämisse</translation>
    </message>
    <message>
        <source>the hypothesis</source>
        <translation>die Hypothese</translation>
    </message>
    <message>
        <source>%1 has %2 only in what it denies</source>
        <translation>%1 enthält %2 nur in dem, was sie verneint</translation>
    </message>
    <message>
        <source>%1 has %2 only as one side of “or”</source>
        <translation>%1 enthält %2 nur als eine Seite von „or“</translation>
    </message>
    <message>
        <source>%1 speaks of %2 but does not assert it</source>
        <translation>%1 erwähnt %2, behauptet es aber nicht</translation>
    </message>
    <message>
        <source>nothing in %1 supports %2</source>
        <translation>%1 enthält nichts, was %2 stützt</translation>
    </message>
    <message>
        <source>%1 is in both</source>
        <translation>%1 steht in beiden</translation>
    </message>
    <message>
        <source>%1 implies %2</source>
        <translation>aus %1 folgt %2</translation>
    </message>
    <message>
        <source>%1 and %2 are forms of one idea</source>
        <translation>%1 und %2 sind Formen eines Begriffs</translation>
    </message>
    <message>
        <source>%1 would support %2 only in a rarer sense</source>
        <translation>%1 würde %2 nur in einer selteneren Lesart stützen</translation>
    </message>
    <message>
        <source>%1 and %2 have similar vectors, which proves nothing</source>
        <translation>%1 und %2 haben ähnliche Vektoren, was nichts beweist</translation>
    </message>
    <message>
        <source>%1 is more general than %2</source>
        <translation>%1 ist allgemeiner als %2</translation>
    </message>
    <message>
        <source>%1 and %2 are different things of one kind</source>
        <translation>%1 und %2 sind verschiedene Dinge einer Art</translation>
    </message>
    <message>
        <source>%1 is opposed to %2</source>
        <translation>%1 steht im Gegensatz zu %2</translation>
    </message>
    <message>
        <source>%1 (here general and specific trade places)</source>
        <translation>%1 (hier tauschen Allgemeines und Spezielles die Plätze)</translation>
    </message>
    <message>
        <source>This is your own link.</source>
        <translation>Dies ist Ihre eigene Beziehung.</translation>
    </message>
    <message>
        <source>WordNet has no link. The cosine of the words&apos; vectors is %1.</source>
        <translation>WordNet kennt keine Beziehung. Der Kosinus der Wortvektoren ist %1.</translation>
    </message>
    <message>
        <source>Without its sentence, a graph does not show whether the negation takes in the subject.</source>
        <translation>Ohne seinen Satz zeigt ein Graph nicht, ob die Negation das Subjekt einschließt.</translation>
    </message>
    <message>
        <source>A question or a command asserts nothing.</source>
        <translation>Eine Frage oder Aufforderung behauptet nichts.</translation>
    </message>
    <message>
        <source>WordNet does not know a word that found no support.</source>
        <translation>WordNet kennt ein Wort nicht, das keine Stütze fand.</translation>
    </message>
    <message>
        <source>Two words are linked only by their vectors.</source>
        <translation>Zwei Wörter sind nur durch ihre Vektoren verbunden.</translation>
    </message>
    <message>
        <source>no node for %1</source>
        <translation>kein Knoten für %1</translation>
    </message>
    <message>
        <source>no word for %1</source>
        <translation>kein Wort für %1</translation>
    </message>
    <message>
        <source>graphs made by %1: %2, of which repaired: %3</source>
        <translation>Graphen von %1: %2, davon repariert: %3</translation>
    </message>
    <message>
        <source>%1 of %2 sentences: %3</source>
        <translation>%1 von %2 Sätzen: %3</translation>
    </message>
    <message>
        <source>this does not look like English, and the parser knows no other language</source>
        <translation>dies sieht nicht nach Englisch aus, und der Parser kann keine andere Sprache</translation>
    </message>
    <message>
        <source>%1, probability %2</source>
        <translation>%1, Wahrscheinlichkeit %2</translation>
    </message>
    <message>
        <source>The classifier reads both sentences at once and does not say which words decided.</source>
        <translation>Der Klassifikator liest beide Sätze zugleich und sagt nicht, welche Wörter entschieden haben.</translation>
    </message>
    <message>
        <source>The pair is too long for the model: it was cut to %1 tokens, the longer sentence first.</source>
        <translation>Das Paar ist zu lang für das Modell: Es wurde auf %1 Token gekürzt, der längere Satz zuerst.</translation>
    </message>
    <message>
        <source>Cost of moving one node to the other: 0 is the same, about 1.4 unrelated</source>
        <translation>Kosten, einen Knoten zum anderen zu bewegen: 0 ist gleich, etwa 1.4 unverwandt</translation>
    </message>
    <message>
        <source>K = %1; %2</source>
        <translation>K = %1; %2</translation>
    </message>
    <message>
        <source>%1 → %2, cost %3</source>
        <translation>%1 → %2, Kosten %3</translation>
    </message>
    <message>
        <source>Words with no vector, which match only themselves: %1</source>
        <translation>Wörter ohne Vektor, die nur zu sich selbst passen: %1</translation>
    </message>
    <message>
        <source>%1: not in the premise</source>
        <translation>%1: nicht in der Prämisse</translation>
    </message>
    <message>
        <source>%1: not in the hypothesis</source>
        <translation>%1: nicht in der Hypothese</translation>
    </message>
    <message>
        <source>Counts the words that the two sentences share.</source>
        <translation>Zählt die Wörter, die beide Sätze teilen.</translation>
    </message>
    <message>
        <source>Counts the concepts and roles that the two graphs share, wherever they stand.</source>
        <translation>Zählt die Konzepte und Rollen, die beide Graphen teilen, gleich wo sie stehen.</translation>
    </message>
    <message>
        <source>Pairs off the nodes in the best way and counts the facts that then match exactly.</source>
        <translation>Paart die Knoten bestmöglich und zählt die Fakten, die dann genau übereinstimmen.</translation>
    </message>
    <message>
        <source>Moves each node to the one closest in meaning, ignoring the roles.</source>
        <translation>Bewegt jeden Knoten zum bedeutungsnächsten, ohne Rücksicht auf Rollen.</translation>
    </message>
    <message>
        <source>Moves each node to the one closest in meaning and in its neighbours.</source>
        <translation>Bewegt jeden Knoten zu dem, der ihm in Bedeutung und Nachbarn am nächsten ist.</translation>
    </message>
    <message>
        <source>Tries to prove each part by logic and WordNet, and gives a verdict with reasons.</source>
        <translation>Versucht jeden Teil mit Logik und WordNet zu beweisen und urteilt mit Gründen.</translation>
    </message>
    <message>
        <source>Matches each word to the one that a language model finds most alike.</source>
        <translation>Ordnet jedem Wort das zu, das ein Sprachmodell am ähnlichsten findet.</translation>
    </message>
    <message>
        <source>A trained classifier&apos;s probability that the premise entails the hypothesis.</source>
        <translation>Die Wahrscheinlichkeit laut einem trainierten Klassifikator, dass die Hypothese aus der Prämisse folgt.</translation>
    </message>
    <message>
        <source>P: how much of the hypothesis is in the premise.</source>
        <translation>P: wie viel der Hypothese in der Prämisse steckt.</translation>
    </message>
    <message>
        <source>R: how much of the premise is in the hypothesis.</source>
        <translation>R: wie viel der Prämisse in der Hypothese steckt.</translation>
    </message>
    <message>
        <source>S: how alike the two are, whichever comes first.</source>
        <translation>S: wie ähnlich beide sind, gleich in welcher Reihenfolge.</translation>
    </message>
    <message>
        <source>is neither a vector file nor an installed model. Check the path, or add the model with subsume-cli models add</source>
        <translation>ist weder eine Vektordatei noch ein installiertes Modell. Prüfen Sie den Pfad, oder fügen Sie das Modell mit subsume-cli models add hinzu</translation>
    </message>
    <message>
        <source>Triples that the two nodes could match, counting half of each relation</source>
        <translation>Tripel, die beide Knoten teilen könnten; jede Beziehung zählt halb</translation>
    </message>
    <message>
        <source>%1 as the root</source>
        <translation>%1 als Wurzel</translation>
    </message>
    <message>
        <source>root triple: %1</source>
        <translation>Wurzeltripel: %1</translation>
    </message>
    <message>
        <source>Not proven: the best map matches between %1 and %2 triples, so the score lies between %3 and %4.</source>
        <translation>Nicht bewiesen: Die beste Zuordnung trifft zwischen %1 und %2 Tripel, der Wert liegt also zwischen %3 und %4.</translation>
    </message>
    <message>
        <source>1 where the two are the same</source>
        <translation>1, wo beide gleich sind</translation>
    </message>
    <message>
        <source>%1. Its last message was: %2</source>
        <translation>%1. Die letzte Meldung war: %2</translation>
    </message>
    <message>
        <source>the parser gave no answer within %1 s</source>
        <translation>der Parser antwortete nicht innerhalb von %1 s</translation>
    </message>
    <message>
        <source>the parser says: %1</source>
        <translation>der Parser meldet: %1</translation>
    </message>
    <message>
        <source>the parser&apos;s graph cannot be read: %1</source>
        <translation>der Graph des Parsers ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>the parser&apos;s graph is empty</source>
        <translation>der Graph des Parsers ist leer</translation>
    </message>
    <message>
        <source>pair %1: %2 was not parsed: %3</source>
        <translation>Paar %1: %2 wurde nicht geparst: %3</translation>
    </message>
    <message>
        <source>a sentence is longer than the parser&apos;s %1 word pieces</source>
        <translation>ein Satz ist länger als die %1 Wortteile, die der Parser liest</translation>
    </message>
    <message>
        <source>added a node for “%1”</source>
        <translation>Knoten für „%1“ ergänzt</translation>
    </message>
    <message>
        <source>the text is longer than %1 bytes</source>
        <translation>der Text ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>the text has no words</source>
        <translation>der Text hat keine Wörter</translation>
    </message>
    <message>
        <source>this row has too few fields</source>
        <translation>diese Zeile hat zu wenige Felder</translation>
    </message>
    <message>
        <source>does not list “%1”</source>
        <translation>führt „%1“ nicht auf</translation>
    </message>
    <message>
        <source>this file of the parser is missing</source>
        <translation>diese Datei des Parsers fehlt</translation>
    </message>
    <message>
        <source>this parser is from another version of Subsume. Train it again with scripts/train-parser, or use the built-in one</source>
        <translation>dieser Parser stammt aus einer anderen Version von Subsume. Trainieren Sie ihn mit scripts/train-parser neu, oder verwenden Sie den eingebauten</translation>
    </message>
    <message>
        <source>its output has another size or type</source>
        <translation>seine Ausgabe hat eine andere Größe oder einen anderen Typ</translation>
    </message>
    <message>
        <source>its id2label has the classes [%1], not entailment, neutral and contradiction. If it is an NLI classifier, give their order as you add it: subsume-cli models add MODEL --class-order A,B,C</source>
        <translation>sein id2label hat die Klassen [%1], nicht entailment, neutral und contradiction. Ist es ein NLI-Klassifikator, geben Sie beim Hinzufügen ihre Reihenfolge an: subsume-cli models add MODEL --class-order A,B,C</translation>
    </message>
    <message>
        <source>its classes are [%1], which does not fit the order %2</source>
        <translation>seine Klassen sind [%1], was nicht zur Reihenfolge %2 passt</translation>
    </message>
    <message>
        <source>word vectors from %1</source>
        <translation>Wortvektoren aus %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>is damaged or cut short: %1</source>
        <translation>ist beschädigt oder abgeschnitten: %1</translation>
    </message>
    <message>
        <source>names weights outside its folder: %1</source>
        <translation>nennt Gewichte außerhalb seines Ordners: %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>is cut short or changed: it has %1 bytes instead of %2</source>
        <translation>ist abgeschnitten oder verändert: %1 statt %2 Bytes</translation>
    </message>
    <message>
        <source>encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>is not a folder; a model is a folder with config.json, tokenizer.json and model.onnx</source>
        <translation>ist kein Ordner; ein Modell ist ein Ordner mit config.json, tokenizer.json und model.onnx</translation>
    </message>
    <message>
        <source>is missing. scripts/export-model makes a complete model folder from a checkpoint</source>
        <translation>fehlt. scripts/export-model erzeugt aus einem Checkpoint einen vollständigen Modellordner</translation>
    </message>
    <message>
        <source>it needs the input %1</source>
        <translation>es braucht die Eingabe %1</translation>
    </message>
    <message>
        <source>it gives %1, not %2</source>
        <translation>es liefert %1, nicht %2</translation>
    </message>
    <message>
        <source>is not the %1 that config.json describes: %2. scripts/export-model makes one from the checkpoint</source>
        <translation>ist nicht der %1, den config.json beschreibt: %2. scripts/export-model erzeugt einen aus dem Checkpoint</translation>
    </message>
    <message>
        <source>gives values that are not numbers</source>
        <translation>liefert Werte, die keine Zahlen sind</translation>
    </message>
    <message>
        <source>results are not being cached (%1). Delete the file or make it writable</source>
        <translation>Ergebnisse werden nicht zwischengespeichert (%1). Löschen Sie die Datei, oder machen Sie sie beschreibbar</translation>
    </message>
    <message>
        <source>ONNX Runtime 1.%1 or later cannot be loaded (%2). scripts/run installs it</source>
        <translation>ONNX Runtime 1.%1 oder neuer lässt sich nicht laden (%2). scripts/run installiert es</translation>
    </message>
    <message>
        <source>is damaged, cut short or too new for ONNX Runtime (%1)</source>
        <translation>ist beschädigt, abgeschnitten oder zu neu für ONNX Runtime (%1)</translation>
    </message>
    <message>
        <source>cannot be run: %1</source>
        <translation>lässt sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>this build has no ONNX Runtime, which runs the models. Run scripts/run while online, or install it and build again</source>
        <translation>dieser Build hat kein ONNX Runtime, das die Modelle ausführt. Starten Sie scripts/run online, oder installieren Sie es und bauen Sie neu</translation>
    </message>
    <message>
        <source>Another classifier for the NLI metric</source>
        <translation>Ein weiterer Klassifikator für die Metrik NLI</translation>
    </message>
    <message>
        <source>Encoder for partial entailment in many languages</source>
        <translation>Encoder für partielle Folgerung in vielen Sprachen</translation>
    </message>
    <message>
        <source>Encoder for BertSco, and node vectors for NMover and WWLK</source>
        <translation>Encoder für BertSco und Knotenvektoren für NMover und WWLK</translation>
    </message>
    <message>
        <source>Classifier for the NLI metric and the paper&apos;s hybrid</source>
        <translation>Klassifikator für die Metrik NLI und den Hybrid des Artikels</translation>
    </message>
    <message>
        <source>SICK&apos;s 4,927 test pairs with AMR parses: the paper&apos;s table</source>
        <translation>Die 4927 Testpaare von SICK mit AMR-Graphen: die Tabelle des Artikels</translation>
    </message>
    <message>
        <source>SICK&apos;s 500 development pairs with AMR parses</source>
        <translation>Die 500 Entwicklungspaare von SICK mit AMR-Graphen</translation>
    </message>
    <message>
        <source>SICK&apos;s 4,500 training pairs with AMR parses</source>
        <translation>Die 4500 Trainingspaare von SICK mit AMR-Graphen</translation>
    </message>
    <message>
        <source>PropBank&apos;s frames, which say what each numbered role means</source>
        <translation>Die Frames von PropBank, die jede nummerierte Rolle erklären</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>installiert</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>nicht installiert</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>is longer than the %1 bytes expected, so it was not kept</source>
        <translation>ist länger als die erwarteten %1 Bytes und wurde nicht behalten</translation>
    </message>
    <message>
        <source>has more pages than the limit of %1</source>
        <translation>hat mehr Seiten als die erlaubten %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>arrived with the wrong checksum, so it was not kept. Try again; if that fails too, the server&apos;s file has changed</source>
        <translation>kam mit falscher Prüfsumme an und wurde nicht behalten. Versuchen Sie es erneut; scheitert auch das, hat sich die Datei auf dem Server geändert</translation>
    </message>
    <message>
        <source>the server answered with HTTP status %1</source>
        <translation>der Server antwortete mit dem HTTP-Status %1</translation>
    </message>
    <message>
        <source>is not an http or https address</source>
        <translation>ist keine http- oder https-Adresse</translation>
    </message>
    <message>
        <source>the download failed: %1. Check the connection and try again</source>
        <translation>das Herunterladen schlug fehl: %1. Prüfen Sie die Verbindung und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>the hub has no public model of this name (HTTP status %1). Check the spelling, or download it yourself and add its folder</source>
        <translation>der Hub hat kein öffentliches Modell dieses Namens (HTTP-Status %1). Prüfen Sie die Schreibweise, oder laden Sie es selbst und fügen Sie den Ordner hinzu</translation>
    </message>
    <message>
        <source>%1 is not a model name. A name is “model” or “owner/model”, in ASCII letters, digits and single dots or hyphens</source>
        <translation>%1 ist kein Modellname. Ein Name lautet „Modell“ oder „Eigentümer/Modell“, aus ASCII-Buchstaben, Ziffern und einzelnen Punkten oder Bindestrichen</translation>
    </message>
    <message>
        <source>this model is gated (HTTP status %1): the hub gives it only to those who have logged in and accepted its terms. Do that, download it with “hf download”, and add its folder</source>
        <translation>dieses Modell ist zugangsbeschränkt (HTTP-Status %1): Der Hub gibt es nur an Angemeldete, die seine Bedingungen angenommen haben. Tun Sie das, laden Sie es mit „hf download“ herunter, und fügen Sie seinen Ordner hinzu</translation>
    </message>
    <message>
        <source>the answer is not that of a model hub. Check HF_ENDPOINT and the proxy</source>
        <translation>die Antwort ist nicht die eines Modell-Hubs. Prüfen Sie HF_ENDPOINT und den Proxy</translation>
    </message>
    <message>
        <source>the hub lists no %1 for this model. Convert it with: scripts/export-model %2</source>
        <translation>der Hub führt für dieses Modell keine %1. Wandeln Sie es um mit: scripts/export-model %2</translation>
    </message>
    <message>
        <source>ONNX file</source>
        <translation>ONNX-Datei</translation>
    </message>
    <message>
        <source>the model %1 is not installed. Add it under Data &gt; Models and data, or with: subsume-cli models add %1</source>
        <translation>das Modell %1 ist nicht installiert. Fügen Sie es unter Daten &gt; Modelle und Daten hinzu, oder mit: subsume-cli models add %1</translation>
    </message>
    <message>
        <source>describes an encoder, which has no classes to put in order</source>
        <translation>beschreibt einen Encoder, der keine Klassen zu ordnen hat</translation>
    </message>
    <message>
        <source>describes a classifier, but an encoder is needed. Choose one such as %1</source>
        <translation>beschreibt einen Klassifikator, gebraucht wird ein Encoder. Wählen Sie etwa %1</translation>
    </message>
    <message>
        <source>describes an encoder, but a classifier is needed. Choose one such as %1</source>
        <translation>beschreibt einen Encoder, gebraucht wird ein Klassifikator. Wählen Sie etwa %1</translation>
    </message>
    <message>
        <source>cannot be copied: %1</source>
        <translation>lässt sich nicht kopieren: %1</translation>
    </message>
    <message>
        <source>nothing named %1 is installed</source>
        <translation>nichts namens %1 ist installiert</translation>
    </message>
    <message>
        <source>is being written by another download. Wait for that to end, or if there is none, delete %1</source>
        <translation>wird von einem anderen Download geschrieben. Warten Sie dessen Ende ab, oder löschen Sie %1, falls keiner läuft</translation>
    </message>
    <message>
        <source>this folder cannot be written to</source>
        <translation>in diesen Ordner lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>cannot be replaced</source>
        <translation>lässt sich nicht ersetzen</translation>
    </message>
    <message>
        <source>cannot be removed</source>
        <translation>lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>%1. Add the model again, with subsume-cli models add or under Data &gt; Models and data</source>
        <translation>%1. Fügen Sie das Modell erneut hinzu, mit subsume-cli models add oder unter Daten &gt; Modelle und Daten</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>is not a JSON object</source>
        <translation>ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the piece %1 is not in its vocabulary</source>
        <translation>das Stück %1 fehlt in seinem Vokabular</translation>
    </message>
    <message>
        <source>of the kinds of BPE only the byte-level one is supported</source>
        <translation>von den BPE-Arten wird nur die auf Byte-Ebene unterstützt</translation>
    </message>
    <message>
        <source>a SentencePiece vocabulary needs an unknown token and no byte fallback</source>
        <translation>ein SentencePiece-Vokabular braucht ein Unbekannt-Token und darf keinen Byte-Fallback haben</translation>
    </message>
    <message>
        <source>it describes no WordPiece, byte-level BPE or SentencePiece vocabulary</source>
        <translation>er beschreibt kein Vokabular für WordPiece, Byte-BPE oder SentencePiece</translation>
    </message>
    <message>
        <source>its table of character replacements is cut short</source>
        <translation>seine Tabelle der Zeichenersetzungen ist abgeschnitten</translation>
    </message>
    <message>
        <source>its step %1 is not supported with these options</source>
        <translation>sein Schritt %1 wird mit diesen Optionen nicht unterstützt</translation>
    </message>
    <message>
        <source>its format has the version %1, and only 1.0 and 2.0 are known</source>
        <translation>sein Format hat die Version %1, und nur 1.0 und 2.0 sind bekannt</translation>
    </message>
    <message>
        <source>this tokenizer cannot be used: %1. Choose another model</source>
        <translation>dieser Tokenizer ist nicht verwendbar: %1. Wählen Sie ein anderes Modell</translation>
    </message>
    <message>
        <source>added tokens with “single_word” are not supported</source>
        <translation>zusätzliche Token mit „single_word“ werden nicht unterstützt</translation>
    </message>
    <message>
        <source>%1: macro F %2 on %3 pairs</source>
        <translation>%1: Makro-F %2 an %3 Paaren</translation>
    </message>
    <message>
        <source>Gold ↓ predicted →</source>
        <translation>Gold ↓ vorhergesagt →</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ is %1 on the %2 pairs that both labelled; they differ on %3</source>
        <translation>Cohens κ ist %1 auf den %2 Paaren, die beide gelabelt haben; bei %3 weichen sie ab</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>Cosine baseline</source>
        <translation>Kosinus-Baseline</translation>
    </message>
    <message>
        <source>Untrained rule</source>
        <translation>Untrainierte Regel</translation>
    </message>
    <message>
        <source>cross-validation needs at least %1 labelled pairs, with two each of two classes; there are %2</source>
        <translation>die Kreuzvalidierung braucht mindestens %1 gelabelte Paare, darunter je zwei aus zwei Klassen; es gibt %2</translation>
    </message>
    <message>
        <source>the test set has no labelled pairs</source>
        <translation>die Testmenge hat keine gelabelten Paare</translation>
    </message>
    <message>
        <source>the training pairs have graphs, but the test pairs have none</source>
        <translation>die Trainingspaare haben Graphen, die Testpaare nicht</translation>
    </message>
    <message>
        <source>F × 100 by stratified %1-fold cross-validation</source>
        <translation>F × 100 bei stratifizierter %1-facher Kreuzvalidierung</translation>
    </message>
    <message>
        <source>F × 100 on the test set</source>
        <translation>F × 100 auf der Testmenge</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Absent for lack of %1: %2.</source>
        <translation>Nicht vorhanden (benötigt: %1): %2.</translation>
    </message>
    <message>
        <source>Cosine of the two sets of content stems</source>
        <translation>Kosinus der beiden Mengen von Inhaltswortstämmen</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>Gemeinsame Wörter</translation>
    </message>
    <message>
        <source>Shared pairs of neighbouring words</source>
        <translation>Gemeinsame Paare benachbarter Wörter</translation>
    </message>
    <message>
        <source>Longest common subsequence of words</source>
        <translation>Längste gemeinsame Teilfolge von Wörtern</translation>
    </message>
    <message>
        <source>Shared pairs of words with one between</source>
        <translation>Gemeinsame Wortpaare mit einem Wort dazwischen</translation>
    </message>
    <message>
        <source>Nearness of the words in WordNet</source>
        <translation>Nähe der Wörter in WordNet</translation>
    </message>
    <message>
        <source>Nearness of the words&apos; vectors</source>
        <translation>Nähe der Wortvektoren</translation>
    </message>
    <message>
        <source>Cosine of the two sets of letter trigrams</source>
        <translation>Kosinus der beiden Mengen von Buchstabentrigrammen</translation>
    </message>
    <message>
        <source>Only one side is negated</source>
        <translation>Nur eine Seite ist negiert</translation>
    </message>
    <message>
        <source>How many sides have a number that the other lacks</source>
        <translation>Wie viele Seiten eine Zahl haben, die der anderen fehlt</translation>
    </message>
    <message>
        <source>Share of content words that the other side has</source>
        <translation>Anteil der Inhaltswörter, die die andere Seite hat</translation>
    </message>
    <message>
        <source>Share of letter trigrams that the other side has</source>
        <translation>Anteil der Buchstabentrigramme, die die andere Seite hat</translation>
    </message>
    <message>
        <source>Content words that the other side lacks, as a logarithm</source>
        <translation>Inhaltswörter, die der anderen Seite fehlen, logarithmiert</translation>
    </message>
    <message>
        <source>Letters, as a logarithm</source>
        <translation>Buchstaben, logarithmiert</translation>
    </message>
    <message>
        <source>Cosine in which similar words count too</source>
        <translation>Kosinus, in dem auch ähnliche Wörter zählen</translation>
    </message>
    <message>
        <source>Mean of the words&apos; best matches by vector</source>
        <translation>Mittel der besten Entsprechungen der Wörter nach Vektor</translation>
    </message>
    <message>
        <source>The worst of those matches</source>
        <translation>Die schlechteste dieser Entsprechungen</translation>
    </message>
    <message>
        <source>Cosine of the two sentence vectors</source>
        <translation>Kosinus der beiden Satzvektoren</translation>
    </message>
    <message>
        <source>Mean of the word pieces&apos; best matches in context</source>
        <translation>Mittel der besten Entsprechungen der Wortstücke im Kontext</translation>
    </message>
    <message>
        <source>Cover finds a contradiction</source>
        <translation>Cover findet einen Widerspruch</translation>
    </message>
    <message>
        <source>Cover&apos;s score</source>
        <translation>Wert von Cover</translation>
    </message>
    <message>
        <source>Share of triples that the other graph has</source>
        <translation>Anteil der Tripel, die der andere Graph hat</translation>
    </message>
    <message>
        <source>both graphs</source>
        <translation>beide Graphen</translation>
    </message>
    <message>
        <source>vectors for these words</source>
        <translation>Vektoren für diese Wörter</translation>
    </message>
    <message>
        <source>a wordnet with these words</source>
        <translation>ein Wortnetz mit diesen Wörtern</translation>
    </message>
    <message>
        <source>two sentences</source>
        <translation>zwei Sätze</translation>
    </message>
    <message>
        <source>Cosine alone</source>
        <translation>Nur Kosinus</translation>
    </message>
    <message>
        <source>+ lexical</source>
        <translation>+ lexikalisch</translation>
    </message>
    <message>
        <source>+ WordNet</source>
        <translation>+ WordNet</translation>
    </message>
    <message>
        <source>+ vectors</source>
        <translation>+ Vektoren</translation>
    </message>
    <message>
        <source>+ the rest</source>
        <translation>+ die übrigen</translation>
    </message>
    <message>
        <source>training failed: %1</source>
        <translation>das Training schlug fehl: %1</translation>
    </message>
    <message>
        <source>pair %1: %2 in the column %3 is none of PTE-I to PTE-IV, and is left out</source>
        <translation>Paar %1: %2 in der Spalte %3 ist keines von PTE-I bis PTE-IV und wird ausgelassen</translation>
    </message>
    <message>
        <source>classes come from entailment in both directions; PTE-III stands for III and IV</source>
        <translation>die Klassen stammen aus der Folgerung in beiden Richtungen; PTE-III steht für III und IV</translation>
    </message>
    <message>
        <source>the label 1 is read as a paraphrase, PTE-I; PTE-III stands for all the rest</source>
        <translation>das Label 1 gilt als Paraphrase, PTE-I; PTE-III steht für alles Übrige</translation>
    </message>
    <message>
        <source>has no labels called %1; it has: %2</source>
        <translation>hat keine Labels namens %1; vorhanden: %2</translation>
    </message>
    <message>
        <source>all who agree</source>
        <translation>alle, die übereinstimmen</translation>
    </message>
    <message>
        <source>pairs on which the labels differ are left out</source>
        <translation>Paare mit abweichenden Labels sind ausgelassen</translation>
    </message>
    <message>
        <source>this is not a partial entailment model, or it is damaged</source>
        <translation>dies ist kein Modell für partielle Folgerung, oder es ist beschädigt</translation>
    </message>
    <message>
        <source>has no column of posts, such as “text”; its columns are: %1</source>
        <translation>hat keine Spalte mit Beiträgen, etwa „text“; die Spalten sind: %1</translation>
    </message>
    <message>
        <source>has no column “topic”, so all posts count as one topic</source>
        <translation>hat keine Spalte „topic“, daher gelten alle Beiträge als ein Thema</translation>
    </message>
    <message>
        <source>would give more than %1 pairs. Ask for a higher cosine</source>
        <translation>ergäbe mehr als %1 Paare. Verlangen Sie einen höheren Kosinus</translation>
    </message>
    <message>
        <source>posts: %1; retweets: %2; too short: %3; repeats: %4; pairs kept: %5</source>
        <translation>Beiträge: %1; Retweets: %2; zu kurz: %3; Wiederholungen: %4; behaltene Paare: %5</translation>
    </message>
    <message>
        <source>the premise holds all of the hypothesis, and more</source>
        <translation>die Prämisse enthält die ganze Hypothese und mehr</translation>
    </message>
    <message>
        <source>the hypothesis holds all of the premise, and more</source>
        <translation>die Hypothese enthält die ganze Prämisse und mehr</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Random Forest</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Entscheidungsbaum</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistische Regression</translation>
    </message>
    <message>
        <source>SVM (SMO)</source>
        <translation>SVM (SMO)</translation>
    </message>
    <message>
        <source>training needs labelled pairs of at least two classes</source>
        <translation>das Training braucht gelabelte Paare aus mindestens zwei Klassen</translation>
    </message>
    <message>
        <source>the labelled pairs have none of these features</source>
        <translation>die gelabelten Paare haben keines dieser Merkmale</translation>
    </message>
    <message>
        <source>the model was trained with the feature %1, which needs %2</source>
        <translation>das Modell wurde mit dem Merkmal %1 trainiert; dafür nötig: %2</translation>
    </message>
    <message>
        <source>the model was trained with “%1”, but is given “%2”</source>
        <translation>das Modell wurde mit „%1“ trainiert, erhält aber „%2“</translation>
    </message>
    <message>
        <source>this is not a Subsume project, or it is damaged</source>
        <translation>dies ist kein Subsume-Projekt, oder es ist beschädigt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the project is damaged: %1</source>
        <translation>das Projekt ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the project cannot be read or written: %1</source>
        <translation>das Projekt lässt sich nicht lesen oder schreiben: %1</translation>
    </message>
    <message>
        <source>the project was saved by a newer version of Subsume (format %1; this version reads up to %2)</source>
        <translation>das Projekt stammt von einer neueren Version von Subsume (Format %1; diese Version liest bis %2)</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>another program has replaced the project&apos;s file</source>
        <translation>ein anderes Programm hat die Datei des Projekts ersetzt</translation>
    </message>
    <message>
        <source>the project&apos;s file has been deleted or moved</source>
        <translation>die Datei des Projekts wurde gelöscht oder verschoben</translation>
    </message>
    <message>
        <source>the project is open in another window</source>
        <translation>das Projekt ist in einem anderen Fenster geöffnet</translation>
    </message>
    <message>
        <source>the project is open on the computer %1. Close it there. If it is closed already, wait %2 minutes or delete %3</source>
        <translation>das Projekt ist auf dem Rechner %1 geöffnet. Schließen Sie es dort. Ist es schon geschlossen, warten Sie %2 Minuten oder löschen Sie %3</translation>
    </message>
    <message>
        <source>this file is read-only</source>
        <translation>diese Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>nothing can be written in this folder; it may be read-only, missing or full</source>
        <translation>in diesen Ordner lässt sich nichts schreiben; er ist vielleicht schreibgeschützt, voll oder fehlt</translation>
    </message>
    <message>
        <source>its table “%1” is incomplete or does not fit the rest</source>
        <translation>seine Tabelle „%1“ ist unvollständig oder passt nicht zum Rest</translation>
    </message>
    <message>
        <source>this line is longer than the limit of %1 MB</source>
        <translation>diese Zeile ist länger als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut short</source>
        <translation>die komprimierten Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 GB</source>
        <translation>ist größer als die erlaubten %1 GB</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 GB, or is cut short</source>
        <translation>ist entpackt größer als die erlaubten %1 GB oder unvollständig</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8 text, such as “CSV UTF-8”</source>
        <translation>dies ist kein UTF-8-Text; speichern Sie die Datei als UTF-8, etwa als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>is also an input, which would be lost. Choose another name for the output</source>
        <translation>ist auch eine Eingabe, die verloren ginge. Wählen Sie für die Ausgabe einen anderen Namen</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>more problems of the same kind: %1</source>
        <translation>weitere Probleme derselben Art: %1</translation>
    </message>
    <message>
        <source>the column %1 takes one of: %2</source>
        <translation>die Spalte %1 erlaubt nur: %2</translation>
    </message>
    <message>
        <source>this row leaves empty a cell that it needs</source>
        <translation>in dieser Zeile fehlt eine nötige Zelle</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Angenommen: %1</translation>
    </message>
    <message>
        <source>your own rows of English: %1</source>
        <translation>eigene Zeilen zum Englischen: %1</translation>
    </message>
    <message>
        <source>this pair counts too many sets to be written as one problem</source>
        <translation>dieses Paar zählt zu viele Mengen, um als ein Problem geschrieben zu werden</translation>
    </message>
    <message>
        <source>%1, in another order of scopes (%2)</source>
        <translation>%1, in anderer Skopusfolge (%2)</translation>
    </message>
    <message>
        <source>“X is a Y” makes the noun Y describe X.</source>
        <translation>Mit „X is a Y“ beschreibt das Nomen Y das X.</translation>
    </message>
    <message>
        <source>A group or a portion of something is what it consists of.</source>
        <translation>Eine Gruppe oder Portion ist das, woraus sie besteht.</translation>
    </message>
    <message>
        <source>A compound is looked up as one word.</source>
        <translation>Ein Kompositum wird als ein Wort nachgeschlagen.</translation>
    </message>
    <message>
        <source>Verbs such as “use” and “be made of” stand for a role, and need no support of their own.</source>
        <translation>Verben wie „use“ und „be made of“ stehen für eine Rolle und brauchen keine eigene Stütze.</translation>
    </message>
    <message>
        <source>Relations such as “inside” and “above” form chains, and a town lies in its country.</source>
        <translation>Relationen wie „inside“ und „above“ bilden Ketten, und eine Stadt liegt in ihrem Land.</translation>
    </message>
    <message>
        <source>Descriptions, clefts, factives and changes of state take something for granted, even when denied.</source>
        <translation>Kennzeichnungen, Spaltsätze, Faktive und Zustandswechsel setzen etwas voraus, auch wenn sie verneint sind.</translation>
    </message>
    <message>
        <source>Tense and aspect</source>
        <translation>Tempus und Aspekt</translation>
    </message>
    <message>
        <source>Past, present and future differ, and what was under way may never have been finished.</source>
        <translation>Vergangenheit, Gegenwart und Zukunft sind verschieden, und was im Gang war, wurde vielleicht nie beendet.</translation>
    </message>
    <message>
        <source>Ellipsis</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>What a clause leaves out is taken from the one before it.</source>
        <translation>Was ein Satz auslässt, wird dem vorigen entnommen.</translation>
    </message>
    <message>
        <source>The sentence supplies what AMR drops: syntax, articles, tense, prepositions and the place of “not”.</source>
        <translation>Der Satz liefert, was AMR weglässt: Syntax, Artikel, Tempus, Präpositionen und die Stellung von „not“.</translation>
    </message>
    <message>
        <source>Same scene</source>
        <translation>Dieselbe Szene</translation>
    </message>
    <message>
        <source>Both texts describe one scene, so like things in them are one thing.</source>
        <translation>Beide Texte beschreiben eine Szene, also sind gleichartige Dinge darin dasselbe Ding.</translation>
    </message>
    <message>
        <source>Same description</source>
        <translation>Dieselbe Kennzeichnung</translation>
    </message>
    <message>
        <source>A description with “the” picks out one thing in both texts.</source>
        <translation>Eine Kennzeichnung mit „the“ meint in beiden Texten dasselbe.</translation>
    </message>
    <message>
        <source>Same occasion</source>
        <translation>Derselbe Anlass</translation>
    </message>
    <message>
        <source>The texts tell of one occasion: one day, one match, one arrival.</source>
        <translation>Die Texte handeln von einem Anlass: einem Tag, einem Spiel, einer Ankunft.</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>One thing has one colour, one species and one place.</source>
        <translation>Ein Ding hat eine Farbe, eine Art und einen Ort.</translation>
    </message>
    <message>
        <source>Pronouns</source>
        <translation>Pronomen</translation>
    </message>
    <message>
        <source>A pronoun means the most prominent thing that agrees with it.</source>
        <translation>Ein Pronomen meint das Auffälligste, das mit ihm kongruiert.</translation>
    </message>
    <message>
        <source>Short names</source>
        <translation>Kurze Namen</translation>
    </message>
    <message>
        <source>A person&apos;s first or last name stands for the whole name.</source>
        <translation>Der Vor- oder Nachname einer Person steht für den ganzen Namen.</translation>
    </message>
    <message>
        <source>Kinds of names</source>
        <translation>Arten von Namen</translation>
    </message>
    <message>
        <source>A name belongs to what such names usually do: a person, a town, a firm.</source>
        <translation>Ein Name gehört zu dem, was üblicherweise so heißt: einer Person, einer Stadt, einer Firma.</translation>
    </message>
    <message>
        <source>Distinct names</source>
        <translation>Verschiedene Namen</translation>
    </message>
    <message>
        <source>Different names belong to different things.</source>
        <translation>Verschiedene Namen gehören zu verschiedenen Dingen.</translation>
    </message>
    <message>
        <source>Existence</source>
        <translation>Existenz</translation>
    </message>
    <message>
        <source>What is spoken of with “every”, “most” or “the” exists.</source>
        <translation>Wovon mit „every“, „most“ oder „the“ die Rede ist, das gibt es.</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Einzigkeit</translation>
    </message>
    <message>
        <source>“The three dogs” are all the dogs there are, and a cleft names the only one.</source>
        <translation>„The three dogs“ sind alle Hunde, die es gibt, und ein Spaltsatz nennt den Einzigen.</translation>
    </message>
    <message>
        <source>Exact amounts</source>
        <translation>Genaue Mengen</translation>
    </message>
    <message>
        <source>A number, or “as tall as”, means just so much and no more.</source>
        <translation>Eine Zahl oder „as tall as“ meint genau so viel und nicht mehr.</translation>
    </message>
    <message>
        <source>Generics</source>
        <translation>Generische Aussagen</translation>
    </message>
    <message>
        <source>A bare plural in a general statement speaks of the whole kind.</source>
        <translation>Ein bloßer Plural in einer allgemeinen Aussage meint die ganze Art.</translation>
    </message>
    <message>
        <source>Ongoing</source>
        <translation>Im Gang</translation>
    </message>
    <message>
        <source>What is being done in the present counts as done.</source>
        <translation>Was gerade getan wird, gilt als getan.</translation>
    </message>
    <message>
        <source>Two ways to mark a role say the same where nothing tells them apart.</source>
        <translation>Zwei Markierungen einer Rolle besagen dasselbe, wo nichts sie unterscheidet.</translation>
    </message>
    <message>
        <source>A park or a street is out of doors, and a kitchen or a shop indoors.</source>
        <translation>Ein Park oder eine Straße ist draußen, eine Küche oder ein Laden drinnen.</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>Einige</translation>
    </message>
    <message>
        <source>Where a quantifier leaves the number open, “some” with a plural may be just one.</source>
        <translation>Wo ein Quantor die Anzahl offenlässt, kann „some“ mit Plural auch nur eines sein.</translation>
    </message>
    <message>
        <source>Rarer senses</source>
        <translation>Seltenere Lesarten</translation>
    </message>
    <message>
        <source>The noun of a thing has the less common sense that the other text calls for.</source>
        <translation>Das Nomen für ein Ding hat die seltenere Lesart, die der andere Text verlangt.</translation>
    </message>
    <message>
        <source>Near synonyms</source>
        <translation>Beinahe-Synonyme</translation>
    </message>
    <message>
        <source>Two words that differ only by a shade are used for the same thing.</source>
        <translation>Zwei Wörter, die nur eine Nuance trennt, stehen für dasselbe.</translation>
    </message>
    <message>
        <source>something</source>
        <translation>etwas</translation>
    </message>
    <message>
        <source>%1 is the subject of %2</source>
        <translation>%1 ist das Subjekt von %2</translation>
    </message>
    <message>
        <source>%2 describes %1</source>
        <translation>%2 beschreibt %1</translation>
    </message>
    <message>
        <source>%1 is the object of %2</source>
        <translation>%1 ist das Objekt von %2</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>%1 is the %2 of %3</source>
        <translation>%1 ist %2 von %3</translation>
    </message>
    <message>
        <source>%1 is later than %2</source>
        <translation>%1 ist später als %2</translation>
    </message>
    <message>
        <source>%1 is above %2 in %3</source>
        <translation>%1 liegt in %3 über %2</translation>
    </message>
    <message>
        <source>%1 is not below %2 in %3</source>
        <translation>%1 liegt in %3 nicht unter %2</translation>
    </message>
    <message>
        <source>the %1 of %2 is above %3</source>
        <translation>%1 von %2 liegt über %3</translation>
    </message>
    <message>
        <source>the %1 of %2 is at least %3</source>
        <translation>%1 von %2 ist mindestens %3</translation>
    </message>
    <message>
        <source>the %1 of %2 is below %3</source>
        <translation>%1 von %2 liegt unter %3</translation>
    </message>
    <message>
        <source>the %1 of %2 is at most %3</source>
        <translation>%1 von %2 ist höchstens %3</translation>
    </message>
    <message>
        <source>%1 has %2 only as something possible or required</source>
        <translation>%1 hat %2 nur als etwas Mögliches oder Gefordertes</translation>
    </message>
    <message>
        <source>%1 has %2 only in a conditional or a general statement</source>
        <translation>%1 hat %2 nur in einer Bedingung oder einer allgemeinen Aussage</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 ergibt %2</translation>
    </message>
    <message>
        <source>%1 is taken to give %2</source>
        <translation>es wird angenommen: %1 ergibt %2</translation>
    </message>
    <message>
        <source>%1 is at another time than %2, or still unfinished</source>
        <translation>%1 liegt zu anderer Zeit als %2 oder ist noch nicht beendet</translation>
    </message>
    <message>
        <source>%1 is measured against other things than %2</source>
        <translation>%1 wird an anderem gemessen als %2</translation>
    </message>
    <message>
        <source>%1 does not give %2</source>
        <translation>%1 ergibt nicht %2</translation>
    </message>
    <message>
        <source>each part is there, but the quantifiers, negations or links between them do not allow the step</source>
        <translation>jeder Teil ist da, aber die Quantoren, Negationen oder Verbindungen dazwischen erlauben den Schluss nicht</translation>
    </message>
    <message>
        <source>%1 only narrows what is denied or supposed</source>
        <translation>%1 engt nur ein, was verneint oder unterstellt wird</translation>
    </message>
    <message>
        <source>%1 is accounted for by the proof</source>
        <translation>%1 ergibt sich aus dem Beweis</translation>
    </message>
    <message>
        <source>%1 denies what the other side asserts of %2</source>
        <translation>%1 verneint, was die andere Seite über %2 behauptet</translation>
    </message>
    <message>
        <source>%1 has %2 in what it denies, and the other side does not</source>
        <translation>%1 hat %2 im Verneinten, die andere Seite nicht</translation>
    </message>
    <message>
        <source>The verdict is another if the quantifiers or the negation take scope in another order.</source>
        <translation>Das Urteil ist ein anderes, wenn Quantoren oder Negation in anderer Folge Skopus nehmen.</translation>
    </message>
    <message>
        <source>A construction was not understood, so only the same words could support it.</source>
        <translation>Eine Konstruktion wurde nicht verstanden; nur dieselben Wörter könnten sie stützen.</translation>
    </message>
    <message>
        <source>A negation has no node in its graph, and was taken to deny its neighbour.</source>
        <translation>Eine Negation hat im Graphen keinen Knoten und wurde auf ihren Nachbarn bezogen.</translation>
    </message>
    <message>
        <source>As it was read, one of the texts contradicts itself.</source>
        <translation>So wie er gelesen wurde, widerspricht sich einer der Texte selbst.</translation>
    </message>
    <message>
        <source>There is no proof, but no small counter-example was found either.</source>
        <translation>Es gibt keinen Beweis, aber auch kein kleines Gegenbeispiel wurde gefunden.</translation>
    </message>
    <message>
        <source>The search ran out of steps, so a proof may exist.</source>
        <translation>Der Suche gingen die Schritte aus; es kann also einen Beweis geben.</translation>
    </message>
    <message>
        <source>The graph has no node for %1, which was taken to describe its neighbour.</source>
        <translation>Der Graph hat keinen Knoten für %1; das Wort wurde auf seinen Nachbarn bezogen.</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>bewiesen</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>unter Annahmen</translation>
    </message>
    <message>
        <source>with a counter-example</source>
        <translation>mit Gegenbeispiel</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>Both are about the same %1.</source>
        <translation>Beide meinen mit %1 dasselbe.</translation>
    </message>
    <message>
        <source>the same without the limit to %1</source>
        <translation>dasselbe ohne die Beschränkung auf %1</translation>
    </message>
    <message>
        <source>the denial of %1</source>
        <translation>die Verneinung von %1</translation>
    </message>
    <message>
        <source>%1 as a fact</source>
        <translation>%1 als Tatsache</translation>
    </message>
    <message>
        <source>%1 at the time that is meant</source>
        <translation>%1 zur gemeinten Zeit</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>Indoors and outdoors</source>
        <translation>Drinnen und draußen</translation>
    </message>
    <message>
        <source>past</source>
        <translation>Vergangenheit</translation>
    </message>
    <message>
        <source>present</source>
        <translation>Gegenwart</translation>
    </message>
    <message>
        <source>future</source>
        <translation>Zukunft</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>&amp;Wort</translation>
    </message>
    <message>
        <source>A node needs a word.</source>
        <translation>Ein Knoten braucht ein Wort.</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>Substantiv</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>Verb</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>Adjektiv</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>Adverb</translation>
    </message>
    <message>
        <source>Any of its usual senses</source>
        <translation>Jede übliche Bedeutung</translation>
    </message>
    <message>
        <source>Word and sense</source>
        <translation>Wort und Bedeutung</translation>
    </message>
    <message>
        <source>&amp;Sense</source>
        <translation>&amp;Bedeutung</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>It &amp;answers</source>
        <translation>Er &amp;antwortet auf</translation>
    </message>
    <message>
        <source>It will hang from “%1”.</source>
        <translation>Er wird an „%1“ hängen.</translation>
    </message>
    <message>
        <source>The node&apos;s words</source>
        <translation>Die Wörter des Knotens</translation>
    </message>
    <message>
        <source>It stands &amp;for</source>
        <translation>Er steht &amp;für</translation>
    </message>
    <message>
        <source>Your graph; typing leaves it alone</source>
        <translation>Ihr Graph; Tippen ändert ihn nicht</translation>
    </message>
    <message>
        <source>%1 as the %2 of %3</source>
        <translation>%1 als %2 von %3</translation>
    </message>
    <message>
        <source>Click to change it, or drag it onto the node that it should hang from.</source>
        <translation>Zum Ändern klicken, oder auf den Knoten ziehen, an dem es hängen soll.</translation>
    </message>
    <message>
        <source>Allow again</source>
        <translation>Wieder zulassen</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Choose a reading</source>
        <translation>Lesart wählen</translation>
    </message>
    <message>
        <source>In the reading that you chose</source>
        <translation>In der von Ihnen gewählten Lesart</translation>
    </message>
    <message>
        <source>? Not shown to follow</source>
        <translation>? Folgerung nicht gezeigt</translation>
    </message>
    <message>
        <source>on one reading</source>
        <translation>in einer Lesart</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message>
        <source>✓ Follows</source>
        <translation>✓ Folgt</translation>
    </message>
    <message>
        <source>⊥ Contradicts</source>
        <translation>⊥ Widerspricht</translation>
    </message>
    <message>
        <source>✗ Does not follow</source>
        <translation>✗ Folgt nicht</translation>
    </message>
    <message>
        <source>Write a figure (.svg, .pdf, .png or, of a pair, .tex) or the report, with no display, and exit.</source>
        <translation>Ohne Anzeige eine Abbildung (.svg, .pdf, .png oder, von einem Paar, .tex) oder den Bericht schreiben und beenden.</translation>
    </message>
    <message>
        <source>Refuse assumption</source>
        <translation>Annahme ablehnen</translation>
    </message>
    <message>
        <source>Allow assumption</source>
        <translation>Annahme zulassen</translation>
    </message>
    <message>
        <source>&lt;p&gt;A premise entails a hypothesis if the hypothesis must be true whenever the premise is. The verdict comes first, then its reasons; point at a reason to light its words.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;&lt;b&gt;The same colour and number&lt;/b&gt; mark partners, in the graphs and the sentences.&lt;/li&gt;&lt;li&gt;&lt;b&gt;A dashed red outline&lt;/b&gt; marks what nothing supports (✗) or the other side opposes (⊥).&lt;/li&gt;&lt;li&gt;&lt;b&gt;Grey&lt;/b&gt; parts are unused, and cost nothing. &lt;b&gt;+3&lt;/b&gt; opens three folded nodes.&lt;/li&gt;&lt;li&gt;&lt;b&gt;¬&lt;/b&gt; on a node is negation, and Cover shades its scope.&lt;/li&gt;&lt;li&gt;&lt;b&gt;↓&lt;/b&gt; marks where general and specific trade places, as after “no” or “every”.&lt;/li&gt;&lt;li&gt;&lt;b&gt;≡ ⊑ ⊒&lt;/b&gt; on a dotted line say that the premise&apos;s word is the same as the hypothesis&apos;s, more specific, or more general.&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;Click a node or role to change it, or drag it onto the node that it should hang from. Every edit can be undone. In Evaluate, click a number to list its pairs; right-click a plot or table to export it.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Aus einer Prämisse folgt eine Hypothese, wenn die Hypothese wahr sein muss, sobald die Prämisse es ist. Zuerst kommt das Urteil, dann seine Gründe; zeigen Sie auf einen Grund, um seine Wörter hervorzuheben.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;&lt;b&gt;Gleiche Farbe und Nummer&lt;/b&gt; kennzeichnen Partner, in den Graphen und den Sätzen.&lt;/li&gt;&lt;li&gt;&lt;b&gt;Ein gestrichelter roter Rand&lt;/b&gt; zeigt, was nichts stützt (✗) oder dem die andere Seite widerspricht (⊥).&lt;/li&gt;&lt;li&gt;&lt;b&gt;Graue&lt;/b&gt; Teile sind ungenutzt und kosten nichts. &lt;b&gt;+3&lt;/b&gt; öffnet drei eingeklappte Knoten.&lt;/li&gt;&lt;li&gt;&lt;b&gt;¬&lt;/b&gt; an einem Knoten ist Negation; Cover schattiert ihren Skopus.&lt;/li&gt;&lt;li&gt;&lt;b&gt;↓&lt;/b&gt; zeigt, wo allgemein und speziell die Plätze tauschen, etwa nach „no“ oder „every“.&lt;/li&gt;&lt;li&gt;&lt;b&gt;≡ ⊑ ⊒&lt;/b&gt; an einer gepunkteten Linie sagen, dass das Wort der Prämisse dem der Hypothese gleicht, spezieller oder allgemeiner ist.&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;Klicken Sie einen Knoten oder eine Rolle zum Ändern an, oder ziehen Sie sie auf den Knoten, an dem sie hängen sollen. Jede Änderung lässt sich rückgängig machen. Unter Auswerten listet ein Klick auf eine Zahl ihre Paare; ein Rechtsklick exportiert ein Diagramm oder eine Tabelle.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Figure of this pair…</source>
        <translation>Abb&amp;ildung dieses Paars…</translation>
    </message>
    <message>
        <source>plural</source>
        <translation>Plural</translation>
    </message>
    <message>
        <source>said of</source>
        <translation>gesagt von</translation>
    </message>
    <message>
        <source>Reading: %1</source>
        <translation>Lesart: %1</translation>
    </message>
    <message>
        <source>Unsure: %1</source>
        <translation>Unsicher: %1</translation>
    </message>
    <message>
        <source>doer</source>
        <translation>Agens</translation>
    </message>
    <message>
        <source>Who does it?</source>
        <translation>Wer tut es?</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Whom or what does it concern?</source>
        <translation>Wen oder was betrifft es?</translation>
    </message>
    <message>
        <source>other party</source>
        <translation>Beteiligtes</translation>
    </message>
    <message>
        <source>Who or what else takes part?</source>
        <translation>Wer oder was ist noch beteiligt?</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>What is it like?</source>
        <translation>Wie ist es beschaffen?</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Wem gehört es?</translation>
    </message>
    <message>
        <source>part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>What part does it have?</source>
        <translation>Welchen Teil hat es?</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>How many, or how much?</source>
        <translation>Wie viele oder wie viel?</translation>
    </message>
    <message>
        <source>place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>Wo?</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>From where?</source>
        <translation>Woher?</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>To where?</source>
        <translation>Wohin?</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>When?</source>
        <translation>Wann?</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>For how long?</source>
        <translation>Wie lange?</translation>
    </message>
    <message>
        <source>manner</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>Wie?</translation>
    </message>
    <message>
        <source>instrument</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>With what?</source>
        <translation>Womit?</translation>
    </message>
    <message>
        <source>company</source>
        <translation>Begleitung</translation>
    </message>
    <message>
        <source>Together with whom?</source>
        <translation>Mit wem zusammen?</translation>
    </message>
    <message>
        <source>beneficiary</source>
        <translation>Nutznießer</translation>
    </message>
    <message>
        <source>For whom?</source>
        <translation>Für wen?</translation>
    </message>
    <message>
        <source>purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>What for?</source>
        <translation>Wozu?</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>About what?</source>
        <translation>Worüber?</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>If what is so?</source>
        <translation>Unter welcher Bedingung?</translation>
    </message>
    <message>
        <source>member</source>
        <translation>Glied</translation>
    </message>
    <message>
        <source>sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>made of</source>
        <translation>besteht aus</translation>
    </message>
    <message>
        <source>has the role</source>
        <translation>hat die Rolle</translation>
    </message>
    <message>
        <source>Nothing can hang from a number or from a part of a name.</source>
        <translation>An einer Zahl oder einem Namensteil kann nichts hängen.</translation>
    </message>
    <message>
        <source>The top node holds the graph together, so it cannot be deleted.</source>
        <translation>Der oberste Knoten hält den Graphen zusammen und lässt sich nicht löschen.</translation>
    </message>
    <message>
        <source>A node cannot hang from itself, or from what hangs from it.</source>
        <translation>Ein Knoten kann weder an sich selbst hängen noch an dem, was an ihm hängt.</translation>
    </message>
    <message>
        <source>A role cannot lead to that node.</source>
        <translation>Zu diesem Knoten kann die Rolle nicht führen.</translation>
    </message>
    <message>
        <source>nothing more is true of %1</source>
        <translation>weiter gilt nichts von %1</translation>
    </message>
    <message>
        <source>there is no case of %1 here</source>
        <translation>hier gibt es keinen Fall von %1</translation>
    </message>
    <message>
        <source>the rest is as the premise says, and nothing more is so</source>
        <translation>das Übrige ist, wie die Prämisse sagt, und weiter gilt nichts</translation>
    </message>
    <message>
        <source>nothing else is so</source>
        <translation>sonst gilt nichts</translation>
    </message>
    <message>
        <source>%1, with another antecedent (%2)</source>
        <translation>%1, mit anderem Antezedens (%2)</translation>
    </message>
    <message>
        <source>%1 is the doer in %2</source>
        <translation>%1 ist das Agens von %2</translation>
    </message>
    <message>
        <source>%1 goes with %2</source>
        <translation>%1 gehört zu %2</translation>
    </message>
    <message>
        <source>the words match, but the quantifiers, negations or links between them do not allow the step</source>
        <translation>die Wörter passen, aber die Quantoren, Negationen oder Verbindungen dazwischen erlauben den Schritt nicht</translation>
    </message>
    <message>
        <source>in the hypothesis %1, but in the premise %2</source>
        <translation>in der Hypothese gilt: %1; in der Prämisse aber: %2</translation>
    </message>
    <message>
        <source>the premise does not say that %1</source>
        <translation>die Prämisse sagt nicht: %1</translation>
    </message>
    <message>
        <source>the premise limits its claim with %1, and the hypothesis does not</source>
        <translation>die Prämisse schränkt ihre Aussage mit %1 ein, die Hypothese nicht</translation>
    </message>
    <message>
        <source>the premise does not say that %1 are more than one</source>
        <translation>die Prämisse sagt nicht, dass %1 mehrere sind</translation>
    </message>
    <message>
        <source>%1 more words</source>
        <translation>%1 weitere Wörter</translation>
    </message>
    <message>
        <source>the premise gives no ground for %1</source>
        <translation>die Prämisse gibt keinen Grund für %1</translation>
    </message>
    <message>
        <source>%1 more parts fall short</source>
        <translation>%1 weitere Teile reichen nicht</translation>
    </message>
    <message>
        <source>so the premise can be true and the hypothesis false</source>
        <translation>also kann die Prämisse wahr und die Hypothese falsch sein</translation>
    </message>
    <message>
        <source>so no proof was found, though no counter-example was either</source>
        <translation>also fand sich kein Beweis, allerdings auch kein Gegenbeispiel</translation>
    </message>
    <message>
        <source>the two say the same thing, part for part</source>
        <translation>beide sagen Teil für Teil dasselbe</translation>
    </message>
    <message>
        <source>the other steps are too many to list</source>
        <translation>die übrigen Schritte sind zu viele, um sie aufzuzählen</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, also: %2</translation>
    </message>
    <message>
        <source>the premise says %1</source>
        <translation>die Prämisse sagt %1</translation>
    </message>
    <message>
        <source>that holds for %1</source>
        <translation>das gilt für %1</translation>
    </message>
    <message>
        <source>%1 settles whether what follows it is true</source>
        <translation>%1 legt fest, ob das Folgende wahr ist</translation>
    </message>
    <message>
        <source>the premise takes this for granted, whatever else it says</source>
        <translation>die Prämisse setzt dies voraus, was sie auch sonst sagt</translation>
    </message>
    <message>
        <source>with %1, the premise takes something for granted</source>
        <translation>mit %1 setzt die Prämisse etwas voraus</translation>
    </message>
    <message>
        <source>%1 counts as %2</source>
        <translation>%1 zählt als %2</translation>
    </message>
    <message>
        <source>%1, so what %2 says of the one covers the other</source>
        <translation>%1, also gilt, was %2 vom einen sagt, auch vom anderen</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other</source>
        <translation>%1 und %2 schließen einander aus</translation>
    </message>
    <message>
        <source>%1 and %2 have the same place in the scene, and are different things</source>
        <translation>%1 und %2 haben denselben Platz in der Szene und sind Verschiedenes</translation>
    </message>
    <message>
        <source>both sides are taken to be about the same %1</source>
        <translation>es wird angenommen, dass beide Seiten mit %1 dasselbe meinen</translation>
    </message>
    <message>
        <source>the amounts in %1 and %2 do not fit together</source>
        <translation>die Mengen in %1 und %2 passen nicht zusammen</translation>
    </message>
    <message>
        <source>the amount in %1 gives that in %2</source>
        <translation>aus der Menge in %1 ergibt sich die in %2</translation>
    </message>
    <message>
        <source>the premise denies %1, and the hypothesis asserts %2</source>
        <translation>die Prämisse verneint %1, und die Hypothese behauptet %2</translation>
    </message>
    <message>
        <source>the premise asserts %1, and the hypothesis denies %2</source>
        <translation>die Prämisse behauptet %1, und die Hypothese verneint %2</translation>
    </message>
    <message>
        <source>the premise says more than is needed</source>
        <translation>die Prämisse sagt mehr als nötig</translation>
    </message>
    <message>
        <source>the hypothesis does not need %1</source>
        <translation>die Hypothese braucht %1 nicht</translation>
    </message>
    <message>
        <source>whatever the hypothesis says, the premise says too</source>
        <translation>was die Hypothese sagt, sagt auch die Prämisse</translation>
    </message>
    <message>
        <source>so the two cannot both be true</source>
        <translation>also können nicht beide wahr sein</translation>
    </message>
    <message>
        <source>so it cannot be that %1</source>
        <translation>also kann nicht gelten: %1</translation>
    </message>
    <message>
        <source>so %1 and %2 cannot both be true</source>
        <translation>also können %1 und %2 nicht beide wahr sein</translation>
    </message>
    <message>
        <source>so the hypothesis follows</source>
        <translation>also folgt die Hypothese</translation>
    </message>
    <message>
        <source>so %1</source>
        <translation>also: %1</translation>
    </message>
    <message>
        <source>%1 stands for %2</source>
        <translation>%1 steht für %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 has scope over %2: the statement is denied as a whole</source>
        <translation>%1 hat Skopus über %2: die Aussage wird als ganze verneint</translation>
    </message>
    <message>
        <source>%1 has scope over %2: the denial holds for each of them</source>
        <translation>%1 hat Skopus über %2: die Verneinung gilt für jedes davon</translation>
    </message>
    <message>
        <source>%1 is one and the same for %2</source>
        <translation>%1 ist ein und dasselbe für %2</translation>
    </message>
    <message>
        <source>for %1 there is %2, which may differ from case to case</source>
        <translation>für %1 gibt es %2, von Fall zu Fall vielleicht ein anderes</translation>
    </message>
    <message>
        <source>How do %1 and %2 take scope?</source>
        <translation>Welchen Skopus haben %1 und %2?</translation>
    </message>
    <message>
        <source>Who or what is %1?</source>
        <translation>Wer oder was ist %1?</translation>
    </message>
    <message>
        <source>%1 stands for nothing that has been mentioned</source>
        <translation>%1 steht für nichts Erwähntes</translation>
    </message>
    <message>
        <source>The premise&apos;s word is the same (≡), more specific (⊑), more general (⊒), opposite (⊥) or only related (≈)</source>
        <translation>Das Wort der Prämisse ist gleich (≡), spezieller (⊑), allgemeiner (⊒), entgegengesetzt (⊥) oder nur verwandt (≈)</translation>
    </message>
    <message>
        <source>The verdict is another if a pronoun stands for something else.</source>
        <translation>Das Urteil ist ein anderes, wenn ein Pronomen für etwas anderes steht.</translation>
    </message>
    <message>
        <source>the negation of %1</source>
        <translation>die Negation von %1</translation>
    </message>
    <message>
        <source>found in both: %1</source>
        <translation>in beiden gefunden: %1</translation>
    </message>
    <message>
        <source>found only in part, or only something like it: %1</source>
        <translation>nur zum Teil oder nur Ähnliches gefunden: %1</translation>
    </message>
    <message>
        <source>not found on the other side: %1</source>
        <translation>auf der anderen Seite nicht gefunden: %1</translation>
    </message>
    <message>
        <source>more</source>
        <translation>weitere</translation>
    </message>
    <message>
        <source>Shared concepts</source>
        <translation>Gleiche Konzepte</translation>
    </message>
    <message>
        <source>Shared facts</source>
        <translation>Gleiche Fakten</translation>
    </message>
    <message>
        <source>Similar concepts</source>
        <translation>Ähnliche Konzepte</translation>
    </message>
    <message>
        <source>Similar structure</source>
        <translation>Ähnliche Struktur</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>Similar words</source>
        <translation>Ähnliche Wörter</translation>
    </message>
    <message>
        <source>Trained classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>forwards (P)</source>
        <translation>vorwärts (P)</translation>
    </message>
    <message>
        <source>backwards (R)</source>
        <translation>rückwärts (R)</translation>
    </message>
    <message>
        <source>both ways (S)</source>
        <translation>beidseitig (S)</translation>
    </message>
    <message>
        <source>the multilingual encoder, or another chosen as the vectors</source>
        <translation>den mehrsprachigen Encoder oder einen anderen, der als Vektoren gewählt ist</translation>
    </message>
    <message>
        <source>%1 ranks above %2</source>
        <translation>%1 steht über %2</translation>
    </message>
    <message>
        <source>the premise has %1 at another time, or as still unfinished</source>
        <translation>die Prämisse hat %1 zu anderer Zeit oder als noch unvollendet</translation>
    </message>
    <message>
        <source>the premise measures %1 against other things</source>
        <translation>die Prämisse misst %1 an anderen Dingen</translation>
    </message>
    <message>
        <source>all that is needed of the premise is what it says with %1</source>
        <translation>von der Prämisse wird nur gebraucht, was sie mit %1 sagt</translation>
    </message>
    <message>
        <source>%1 has scope over %2, which is counted anew for each of them</source>
        <translation>%1 hat Skopus über %2, das für jedes davon neu gezählt wird</translation>
    </message>
    <message>
        <source>sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>the column %1 holds objects, not sentences</source>
        <translation>die Spalte %1 enthält Objekte, keine Sätze</translation>
    </message>
    <message>
        <source>cannot tell whether the gold labels are in: %1</source>
        <translation>es ist unklar, ob die Gold-Labels hier stehen: %1</translation>
    </message>
    <message>
        <source>as the column %1 shows</source>
        <translation>wie die Spalte %1 zeigt</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>wie in %1</translation>
    </message>
    <message>
        <source>as you chose</source>
        <translation>wie von Ihnen gewählt</translation>
    </message>
    <message>
        <source>the labels are integers, %1: %2</source>
        <translation>die Labels sind ganze Zahlen, %1: %2</translation>
    </message>
    <message>
        <source>cannot tell which class each number in the lists of the column %1 is for</source>
        <translation>es ist unklar, zu welcher Klasse jede Zahl in den Listen der Spalte %1 gehört</translation>
    </message>
    <message>
        <source>cannot tell whether 0 or 1 means entailment in the column %1: it is 0 in RTE and QNLI, but 1 in MRPC, QQP and WNLI</source>
        <translation>es ist unklar, ob in der Spalte %1 die 0 oder die 1 Folgerung bedeutet: in RTE und QNLI ist es 0, in MRPC, QQP und WNLI aber 1</translation>
    </message>
    <message>
        <source>The sheet %1 of a workbook</source>
        <translation>Das Blatt %1 einer Arbeitsmappe</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>Eine Liste</translation>
    </message>
    <message>
        <source>A table with tabs</source>
        <translation>Eine Tabelle mit Tabulatoren</translation>
    </message>
    <message>
        <source>A table with %1</source>
        <translation>Eine Tabelle mit %1</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>ohne Kopfzeile</translation>
    </message>
    <message>
        <source>as %1 has it</source>
        <translation>wie bei %1</translation>
    </message>
    <message>
        <source>%1. Rows: %2.</source>
        <translation>%1. Zeilen: %2.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Classes, %1: %2.</source>
        <translation>Klassen, %1: %2.</translation>
    </message>
    <message>
        <source>The gold label is the class with the highest number in: %1.</source>
        <translation>Das Gold-Label ist die Klasse mit der höchsten Zahl in: %1.</translation>
    </message>
    <message>
        <source>A rejected entailment is a non-entailment; other labels count only if accepted.</source>
        <translation>Eine abgelehnte Folgerung ist eine Nicht-Folgerung; andere Labels zählen nur, wenn sie angenommen wurden.</translation>
    </message>
    <message>
        <source>Gold labels: %1.</source>
        <translation>Gold-Labels: %1.</translation>
    </message>
    <message>
        <source>The numbers in %1 are %2.</source>
        <translation>Die Zahlen in %1 sind %2.</translation>
    </message>
    <message>
        <source>Rows find their pairs %1: %2 of %3 pairs have one.</source>
        <translation>Zeilen finden ihre Paare %1: %2 von %3 Paaren haben eine.</translation>
    </message>
    <message>
        <source>Predicted labels: %1.</source>
        <translation>Vorhergesagte Labels: %1.</translation>
    </message>
    <message>
        <source>Premise graph</source>
        <translation>Graph der Prämisse</translation>
    </message>
    <message>
        <source>Hypothesis graph</source>
        <translation>Graph der Hypothese</translation>
    </message>
    <message>
        <source>Gold label</source>
        <translation>Goldlabel</translation>
    </message>
    <message>
        <source>Predicted label</source>
        <translation>Vorhergesagtes Label</translation>
    </message>
    <message>
        <source>by position</source>
        <translation>nach der Position</translation>
    </message>
    <message>
        <source>by id</source>
        <translation>nach der ID</translation>
    </message>
    <message>
        <source>by their sentences</source>
        <translation>nach ihren Sätzen</translation>
    </message>
    <message>
        <source>by number, from 0</source>
        <translation>nach der Nummer, ab 0</translation>
    </message>
    <message>
        <source>by number, from 1</source>
        <translation>nach der Nummer, ab 1</translation>
    </message>
    <message>
        <source>scores for entailment</source>
        <translation>Werte für Folgerung</translation>
    </message>
    <message>
        <source>confidence in the predicted label</source>
        <translation>die Sicherheit des vorhergesagten Labels</translation>
    </message>
    <message>
        <source>probabilities of the classes</source>
        <translation>Wahrscheinlichkeiten der Klassen</translation>
    </message>
    <message>
        <source>logits of the classes</source>
        <translation>Logits der Klassen</translation>
    </message>
    <message>
        <source>the column %1 has nearly the gold labels, and may not be the model&apos;s</source>
        <translation>die Spalte %1 enthält fast die Gold-Labels und stammt vielleicht nicht vom Modell</translation>
    </message>
    <message>
        <source>cannot tell which column holds the predicted labels: %1</source>
        <translation>es ist unklar, welche Spalte die vorhergesagten Labels enthält: %1</translation>
    </message>
    <message>
        <source>has no predictions: the column %1 repeats the gold labels</source>
        <translation>enthält keine Vorhersagen: die Spalte %1 wiederholt die Gold-Labels</translation>
    </message>
    <message>
        <source>the file has %1 classes, but the order names %2</source>
        <translation>die Datei hat %1 Klassen, die Reihenfolge nennt aber %2</translation>
    </message>
    <message>
        <source>as in the gold labels</source>
        <translation>wie in den Gold-Labels</translation>
    </message>
    <message>
        <source>the classes are numbered as the gold labels are: %1</source>
        <translation>die Klassen sind wie die Gold-Labels nummeriert: %1</translation>
    </message>
    <message>
        <source>another order of the classes fits the gold labels much better</source>
        <translation>eine andere Reihenfolge der Klassen passt viel besser zu den Gold-Labels</translation>
    </message>
    <message>
        <source>the classes are not named, and this order is assumed: %1</source>
        <translation>die Klassen sind nicht benannt, und diese Reihenfolge wird angenommen: %1</translation>
    </message>
    <message>
        <source>its classes are numbered, and nothing tells in which order</source>
        <translation>die Klassen sind nummeriert, und nichts verrät ihre Reihenfolge</translation>
    </message>
    <message>
        <source>a score is one number, a confidence needs a predicted label, and probabilities and logits need a number for each class</source>
        <translation>ein Wert ist eine einzelne Zahl, eine Sicherheit braucht ein vorhergesagtes Label, und Wahrscheinlichkeiten und Logits brauchen eine Zahl je Klasse</translation>
    </message>
    <message>
        <source>the numbers of a row do not add up to 1, so they are read as logits</source>
        <translation>die Zahlen einer Zeile ergeben nicht 1 und werden deshalb als Logits gelesen</translation>
    </message>
    <message>
        <source>the column %1 has the gold labels, and may not be the model&apos;s</source>
        <translation>die Spalte %1 enthält die Gold-Labels und stammt vielleicht nicht vom Modell</translation>
    </message>
    <message>
        <source>as dataset_info.json says</source>
        <translation>laut dataset_info.json</translation>
    </message>
    <message>
        <source>as in %1, which dataset_info.json names</source>
        <translation>wie in %1, das dataset_info.json nennt</translation>
    </message>
    <message>
        <source>as in %1, which the path names</source>
        <translation>wie in %1, das der Pfad nennt</translation>
    </message>
    <message>
        <source>no pair has the sentences of this row</source>
        <translation>kein Paar hat die Sätze dieser Zeile</translation>
    </message>
    <message>
        <source>these sentences stand on an earlier row too, so this row is not used</source>
        <translation>diese Sätze stehen schon in einer früheren Zeile, daher bleibt diese Zeile ungenutzt</translation>
    </message>
    <message>
        <source>has no column for that way of joining</source>
        <translation>hat keine Spalte für diese Art der Zuordnung</translation>
    </message>
    <message>
        <source>cannot tell whether its ids count the pairs from 0 or from 1</source>
        <translation>es ist unklar, ob die IDs die Paare ab 0 oder ab 1 zählen</translation>
    </message>
    <message>
        <source>its sentences do not tell which pair each row is for</source>
        <translation>die Sätze verraten nicht, zu welchem Paar jede Zeile gehört</translation>
    </message>
    <message>
        <source>its ids are read as the numbers of the pairs, from 0</source>
        <translation>die IDs werden als Nummern der Paare gelesen, ab 0</translation>
    </message>
    <message>
        <source>expected %1 numbers, one for each class</source>
        <translation>erwartet waren %1 Zahlen, eine je Klasse</translation>
    </message>
    <message>
        <source>is a Parquet file; convert it with: %1</source>
        <translation>ist eine Parquet-Datei; so wird sie umgewandelt: %1</translation>
    </message>
    <message>
        <source>is only a Git LFS pointer; fetch the file in its repository with: %1</source>
        <translation>ist nur ein Git-LFS-Verweis; so holen Sie die Datei in ihrem Repository: %1</translation>
    </message>
    <message>
        <source>is an old or a locked Excel file; save it as .xlsx without a password, or as CSV</source>
        <translation>ist eine alte oder gesperrte Excel-Datei; speichern Sie sie als .xlsx ohne Kennwort oder als CSV</translation>
    </message>
    <message>
        <source>is a zip archive but no .xlsx workbook; unpack it, or save it as .xlsx or CSV</source>
        <translation>ist ein Zip-Archiv, aber keine .xlsx-Arbeitsmappe; entpacken Sie es, oder speichern Sie es als .xlsx oder CSV</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short</source>
        <translation>die Arbeitsmappe ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 MB; save it as CSV</source>
        <translation>ist entpackt größer als die Grenze von %1 MB; speichern Sie sie als CSV</translation>
    </message>
    <message>
        <source>cannot tell which sheet to read; its sheets are: %1</source>
        <translation>es ist unklar, welches Blatt zu lesen ist; die Blätter sind: %1</translation>
    </message>
    <message>
        <source>this XML has no &lt;pair&gt; or &lt;problem&gt; elements</source>
        <translation>dieses XML hat keine Elemente &lt;pair&gt; oder &lt;problem&gt;</translation>
    </message>
    <message>
        <source>the encoding %1 is not known</source>
        <translation>die Kodierung %1 ist unbekannt</translation>
    </message>
    <message>
        <source>this is not text in the encoding %1</source>
        <translation>das ist kein Text in der Kodierung %1</translation>
    </message>
    <message>
        <source>has no header, so the first of its two columns of sentences is read as the premise</source>
        <translation>hat keine Kopfzeile, daher wird die erste der beiden Satzspalten als Prämisse gelesen</translation>
    </message>
    <message>
        <source>Your model, live</source>
        <translation>Ihr Modell, live</translation>
    </message>
    <message>
        <source>Name a program that reads a JSON pair a line, and answers each with a prediction. It scores every open pair, and each edit and variation at once. The command stays on this computer, and is never part of a project. For a transformers classifier:</source>
        <translation>Nennen Sie ein Programm, das je Zeile ein JSON-Paar liest und jedes mit einer Vorhersage beantwortet. Es bewertet jedes offene Paar und sofort jede Änderung und Variante. Der Befehl bleibt auf diesem Rechner und wird nie Teil eines Projekts. Für einen transformers-Klassifikator:</translation>
    </message>
    <message>
        <source>empty for no model</source>
        <translation>leer für kein Modell</translation>
    </message>
    <message>
        <source>&amp;Seconds for one pair</source>
        <translation>&amp;Sekunden für ein Paar</translation>
    </message>
    <message>
        <source>Imported predictions have that name already.</source>
        <translation>Importierte Vorhersagen tragen diesen Namen schon.</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>Inhalt des Berichts</translation>
    </message>
    <message>
        <source>Variations as exercises</source>
        <translation>Varianten als Übungen</translation>
    </message>
    <message>
        <source>Tick those to add after this step. Cover has proved each answer, or has a counter-model for it.</source>
        <translation>Kreuzen Sie an, was nach diesem Schritt folgen soll. Cover hat jede Antwort bewiesen oder ein Gegenmodell dafür.</translation>
    </message>
    <message>
        <source>Unfinished: %1.</source>
        <translation>Unfertig: %1.</translation>
    </message>
    <message>
        <source>Making variations</source>
        <translation>Varianten werden erzeugt</translation>
    </message>
    <message>
        <source>**Task:** %1</source>
        <translation>**Aufgabe:** %1</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: Lösungen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Datum:</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Die Antwort: %1</translation>
    </message>
    <message>
        <source>&amp;Your model, live…</source>
        <translation>Ih&amp;r Modell, live…</translation>
    </message>
    <message>
        <source>Make &amp;variations…</source>
        <translation>Varia&amp;nten erzeugen…</translation>
    </message>
    <message>
        <source>%1, varied</source>
        <translation>%1, variiert</translation>
    </message>
    <message>
        <source>Make variations</source>
        <translation>Varianten erzeugen</translation>
    </message>
    <message>
        <source>One side of a pair is edited at a time. The variations whose label Cover proves, or has a counter-model for, become a new data set.</source>
        <translation>Es wird jeweils eine Seite eines Paars geändert. Die Varianten, deren Label Cover beweist oder mit einem Gegenmodell belegt, werden ein neuer Datensatz.</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <translation>&amp;Paare</translation>
    </message>
    <message>
        <source>those listed (%1)</source>
        <translation>die aufgelisteten (%1)</translation>
    </message>
    <message>
        <source>those selected (%1)</source>
        <translation>die ausgewählten (%1)</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Edits to &amp;try on a pair</source>
        <translation>&amp;Versuche je Paar</translation>
    </message>
    <message>
        <source>Choose at least one kind of edit.</source>
        <translation>Wählen Sie mindestens eine Art der Änderung.</translation>
    </message>
    <message>
        <source>The hypothesis-only baseline needs labelled pairs with sentences.</source>
        <translation>Die Nur-Hypothese-Basislinie braucht Paare mit Label und Sätzen.</translation>
    </message>
    <message>
        <source>In the hypothesis</source>
        <translation>In der Hypothese</translation>
    </message>
    <message>
        <source>Gives away</source>
        <translation>Verrät</translation>
    </message>
    <message>
        <source>% with that label</source>
        <translation>% mit diesem Label</translation>
    </message>
    <message>
        <source>The hypothesis alone gives the label of %1% of %2 pairs (95% interval %3 to %4); the commonest label gives %5%. The other %6 pairs are the hard subset.</source>
        <translation>Die Hypothese allein ergibt das Label von %1 % der %2 Paare (95-%-Intervall %3 bis %4); das häufigste Label ergibt %5 %. Die übrigen %6 Paare sind die schwere Teilmenge.</translation>
    </message>
    <message>
        <source>a negation</source>
        <translation>eine Negation</translation>
    </message>
    <message>
        <source>“not” or “never”</source>
        <translation>„not“ oder „never“</translation>
    </message>
    <message>
        <source>a negative quantifier</source>
        <translation>einen negativen Quantor</translation>
    </message>
    <message>
        <source>a quantifier</source>
        <translation>einen Quantor</translation>
    </message>
    <message>
        <source>a universal quantifier</source>
        <translation>einen Allquantor</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a plural noun</source>
        <translation>ein Nomen im Plural</translation>
    </message>
    <message>
        <source>a plural subject</source>
        <translation>ein Subjekt im Plural</translation>
    </message>
    <message>
        <source>a verb in the past</source>
        <translation>ein Verb in der Vergangenheit</translation>
    </message>
    <message>
        <source>a verb in the future</source>
        <translation>ein Verb im Futur</translation>
    </message>
    <message>
        <source>a verb in the progressive</source>
        <translation>ein Verb in der Verlaufsform</translation>
    </message>
    <message>
        <source>a verb in the perfect</source>
        <translation>ein Verb im Perfekt</translation>
    </message>
    <message>
        <source>a modal verb</source>
        <translation>ein Modalverb</translation>
    </message>
    <message>
        <source>an embedded clause</source>
        <translation>einen eingebetteten Satz</translation>
    </message>
    <message>
        <source>a relative clause</source>
        <translation>einen Relativsatz</translation>
    </message>
    <message>
        <source>a conjunction with “and”</source>
        <translation>eine Verbindung mit „and“</translation>
    </message>
    <message>
        <source>a disjunction</source>
        <translation>eine Disjunktion</translation>
    </message>
    <message>
        <source>“there is” or “there are”</source>
        <translation>„there is“ oder „there are“</translation>
    </message>
    <message>
        <source>a comparison</source>
        <translation>einen Vergleich</translation>
    </message>
    <message>
        <source>a conditional</source>
        <translation>eine Bedingung</translation>
    </message>
    <message>
        <source>a question</source>
        <translation>eine Frage</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>einen Namen</translation>
    </message>
    <message>
        <source>a pronoun</source>
        <translation>ein Pronomen</translation>
    </message>
    <message>
        <source>a preposition</source>
        <translation>eine Präposition</translation>
    </message>
    <message>
        <source>an adjective</source>
        <translation>ein Adjektiv</translation>
    </message>
    <message>
        <source>an adverb</source>
        <translation>ein Adverb</translation>
    </message>
    <message>
        <source>a colour word</source>
        <translation>ein Farbwort</translation>
    </message>
    <message>
        <source>a word for an animal</source>
        <translation>ein Wort für ein Tier</translation>
    </message>
    <message>
        <source>a word for food</source>
        <translation>ein Wort für Essen</translation>
    </message>
    <message>
        <source>a word for a place</source>
        <translation>ein Wort für einen Ort</translation>
    </message>
    <message>
        <source>a verb of motion</source>
        <translation>ein Bewegungsverb</translation>
    </message>
    <message>
        <source>the premise&apos;s words in another order</source>
        <translation>die Wörter der Prämisse in anderer Folge</translation>
    </message>
    <message>
        <source>just a stretch of the premise</source>
        <translation>nur ein Stück der Prämisse</translation>
    </message>
    <message>
        <source>just some of the premise&apos;s words</source>
        <translation>nur einige Wörter der Prämisse</translation>
    </message>
    <message>
        <source>all of the premise&apos;s words and more</source>
        <translation>alle Wörter der Prämisse und weitere</translation>
    </message>
    <message>
        <source>just one word replaced</source>
        <translation>genau ein ersetztes Wort</translation>
    </message>
    <message>
        <source>another subject</source>
        <translation>ein anderes Subjekt</translation>
    </message>
    <message>
        <source>a verb&apos;s arguments swapped</source>
        <translation>vertauschte Argumente eines Verbs</translation>
    </message>
    <message>
        <source>a more general word</source>
        <translation>ein allgemeineres Wort</translation>
    </message>
    <message>
        <source>a more specific word</source>
        <translation>ein spezielleres Wort</translation>
    </message>
    <message>
        <source>a synonym of a word of the premise</source>
        <translation>ein Synonym eines Worts der Prämisse</translation>
    </message>
    <message>
        <source>the opposite of a word of the premise</source>
        <translation>das Gegenteil eines Worts der Prämisse</translation>
    </message>
    <message>
        <source>a sister term of a word of the premise</source>
        <translation>ein Kohyponym eines Worts der Prämisse</translation>
    </message>
    <message>
        <source>premise has %1 words</source>
        <translation>die Prämisse hat %1 Wörter</translation>
    </message>
    <message>
        <source>hypothesis has %1 words</source>
        <translation>die Hypothese hat %1 Wörter</translation>
    </message>
    <message>
        <source>the two sides have %1 words</source>
        <translation>beide Seiten haben zusammen %1 Wörter</translation>
    </message>
    <message>
        <source>hypothesis is longer by %1 word(s)</source>
        <translation>die Hypothese ist um %1 Wort/Wörter länger</translation>
    </message>
    <message>
        <source>hypothesis is shorter by %1 word(s)</source>
        <translation>die Hypothese ist um %1 Wort/Wörter kürzer</translation>
    </message>
    <message>
        <source>%1% of the hypothesis&apos;s words are in the premise</source>
        <translation>%1 % der Wörter der Hypothese stehen in der Prämisse</translation>
    </message>
    <message>
        <source>the two sides share %1% of their words</source>
        <translation>beide Seiten teilen %1 % ihrer Wörter</translation>
    </message>
    <message>
        <source>%1 of the hypothesis&apos;s words are not in the premise</source>
        <translation>%1 Wörter der Hypothese fehlen in der Prämisse</translation>
    </message>
    <message>
        <source>%1 of the premise&apos;s words are not in the hypothesis</source>
        <translation>%1 Wörter der Prämisse fehlen in der Hypothese</translation>
    </message>
    <message>
        <source>the word %1</source>
        <translation>das Wort %1</translation>
    </message>
    <message>
        <source>a form of %1</source>
        <translation>eine Form von %1</translation>
    </message>
    <message>
        <source>%1 as its first word</source>
        <translation>%1 als erstes Wort</translation>
    </message>
    <message>
        <source>%1 as its subject</source>
        <translation>%1 als Subjekt</translation>
    </message>
    <message>
        <source>“%1” in its graph</source>
        <translation>„%1“ im Graphen</translation>
    </message>
    <message>
        <source>the role “%1” in its graph</source>
        <translation>die Rolle „%1“ im Graphen</translation>
    </message>
    <message>
        <source>“%1” in the role “%2”</source>
        <translation>„%1“ in der Rolle „%2“</translation>
    </message>
    <message>
        <source>“%1” with the role “%2”</source>
        <translation>„%1“ mit der Rolle „%2“</translation>
    </message>
    <message>
        <source>one thing in two roles</source>
        <translation>ein Ding in zwei Rollen</translation>
    </message>
    <message>
        <source>is not passive</source>
        <translation>steht nicht im Passiv</translation>
    </message>
    <message>
        <source>is passive</source>
        <translation>steht im Passiv</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>enthält nicht %1</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>enthält %1</translation>
    </message>
    <message>
        <source>only the premise %1</source>
        <translation>nur die Prämisse %1</translation>
    </message>
    <message>
        <source>only the hypothesis %1</source>
        <translation>nur die Hypothese %1</translation>
    </message>
    <message>
        <source>just one side %1</source>
        <translation>genau eine Seite %1</translation>
    </message>
    <message>
        <source>each side %1</source>
        <translation>jede Seite %1</translation>
    </message>
    <message>
        <source>premise %1</source>
        <translation>die Prämisse %1</translation>
    </message>
    <message>
        <source>hypothesis %1</source>
        <translation>die Hypothese %1</translation>
    </message>
    <message>
        <source>either side %1</source>
        <translation>mindestens eine Seite %1</translation>
    </message>
    <message>
        <source>neither side %1</source>
        <translation>keine Seite %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>column “%1”</source>
        <translation>Spalte „%1“</translation>
    </message>
    <message>
        <source>gold label</source>
        <translation>Goldlabel</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>No proof contradicts a gold label.</source>
        <translation>Kein Beweis widerspricht einem Gold-Label.</translation>
    </message>
    <message>
        <source>Pairs where a proof with no assumption contradicts the gold label: %1. Either the label is wrong, or a sentence or graph was misread.</source>
        <translation>Paare, bei denen ein Beweis ohne Annahme dem Gold-Label widerspricht: %1. Entweder ist das Label falsch, oder ein Satz oder Graph wurde falsch gelesen.</translation>
    </message>
    <message>
        <source>The first %1 are shown.</source>
        <translation>Die ersten %1 werden gezeigt.</translation>
    </message>
    <message>
        <source>a proof contradicts the gold label</source>
        <translation>ein Beweis widerspricht dem Gold-Label</translation>
    </message>
    <message>
        <source>Fisher&apos;s exact test, corrected for every description that the search could have tried.</source>
        <translation>Fishers exakter Test, korrigiert für jede Beschreibung, die die Suche hätte versuchen können.</translation>
    </message>
    <message>
        <source>Where %1 is wrong most often</source>
        <translation>Wo %1 am häufigsten irrt</translation>
    </message>
    <message>
        <source>No group of pairs has more errors of %1 than chance explains.</source>
        <translation>Keine Gruppe von Paaren hat mehr Fehler von %1, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>Where %1 and %2 differ most often</source>
        <translation>Wo %1 und %2 am häufigsten abweichen</translation>
    </message>
    <message>
        <source>In no group of pairs do %1 and %2 differ more than chance explains.</source>
        <translation>In keiner Gruppe von Paaren weichen %1 und %2 stärker ab, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>%1: they differ on %2% of %3 pairs, against %4% elsewhere</source>
        <translation>%1: Sie weichen bei %2 % von %3 Paaren ab, sonst bei %4 %</translation>
    </message>
    <message>
        <source>%1: wrong on %2% of %3 pairs, against %4% elsewhere</source>
        <translation>%1: falsch bei %2 % von %3 Paaren, sonst bei %4 %</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>AUC and precision</source>
        <translation>AUC und Präzision</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>Drei Klassen</translation>
    </message>
    <message>
        <source>Cover&apos;s errors</source>
        <translation>Fehler von Cover</translation>
    </message>
    <message>
        <source>Artefacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Doubtful labels</source>
        <translation>Zweifelhafte Labels</translation>
    </message>
    <message>
        <source>Pairs with tags or notes</source>
        <translation>Paare mit Schlagwörtern oder Notizen</translation>
    </message>
    <message>
        <source>%1 is right on %2 of %3 pairs.</source>
        <translation>%1 liegt bei %2 von %3 Paaren richtig.</translation>
    </message>
    <message>
        <source>%1, the errors of %2 first</source>
        <translation>%1, die Fehler von %2 zuerst</translation>
    </message>
    <message>
        <source>Accuracy in %, with its 95% interval. The darker a cell, the more errors.</source>
        <translation>Trefferquote in %, mit 95-%-Intervall. Je kräftiger die Farbe, desto mehr Fehler.</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>a folder of answers may have %1 files at most</source>
        <translation>ein Ordner mit Antworten darf höchstens %1 Dateien haben</translation>
    </message>
    <message>
        <source>this is no answer file</source>
        <translation>dies ist keine Antwortdatei</translation>
    </message>
    <message>
        <source>an answer file may have %1 kB at most</source>
        <translation>eine Antwortdatei darf höchstens %1 kB groß sein</translation>
    </message>
    <message>
        <source>this answer file is damaged; it must be handed in as the page saved it</source>
        <translation>diese Antwortdatei ist beschädigt; sie muss so abgegeben werden, wie die Seite sie gespeichert hat</translation>
    </message>
    <message>
        <source>this answer file has no student&apos;s name</source>
        <translation>diese Antwortdatei enthält keinen Namen</translation>
    </message>
    <message>
        <source>there is no such folder, or it cannot be read</source>
        <translation>diesen Ordner gibt es nicht, oder er ist nicht lesbar</translation>
    </message>
    <message>
        <source>this repeats %1, and is left out</source>
        <translation>dies wiederholt %1 und wird ausgelassen</translation>
    </message>
    <message>
        <source>Mark the words that are responsible.</source>
        <translation>Markieren Sie die entscheidenden Wörter.</translation>
    </message>
    <message>
        <source>Write a sentence.</source>
        <translation>Schreiben Sie einen Satz.</translation>
    </message>
    <message>
        <source>Your premise</source>
        <translation>Ihre Prämisse</translation>
    </message>
    <message>
        <source>Your hypothesis</source>
        <translation>Ihre Hypothese</translation>
    </message>
    <message>
        <source>The words: %1</source>
        <translation>Die Wörter: %1</translation>
    </message>
    <message>
        <source>Subsume&apos;s answer, which is not certain: %1</source>
        <translation>Subsumes Antwort, die nicht sicher ist: %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 erledigt</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Answer first.</source>
        <translation>Antworten Sie zuerst.</translation>
    </message>
    <message>
        <source>This page cannot judge that answer, which may well be right.</source>
        <translation>Diese Seite kann die Antwort nicht beurteilen; sie kann durchaus richtig sein.</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Geben Sie zuerst Ihren Namen ein.</translation>
    </message>
    <message>
        <source>Saved as %1. Hand that file in.</source>
        <translation>Gespeichert als %1. Geben Sie diese Datei ab.</translation>
    </message>
    <message>
        <source>This browser keeps no progress. Save your answers before you close the page.</source>
        <translation>Dieser Browser merkt sich keinen Fortschritt. Speichern Sie Ihre Antworten, bevor Sie die Seite schließen.</translation>
    </message>
    <message>
        <source>Delete the name and all answers on this page?</source>
        <translation>Den Namen und alle Antworten auf dieser Seite löschen?</translation>
    </message>
    <message>
        <source>this lesson has no pair to ask about</source>
        <translation>diese Lektion hat kein Paar, nach dem sich fragen ließe</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>Antworten speichern</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Does the hypothesis follow from the premises?</source>
        <translation>Folgt die Hypothese aus den Prämissen?</translation>
    </message>
    <message>
        <source>The word %1 is in neither sentence, so nobody can mark it.</source>
        <translation>Das Wort %1 steht in keinem der Sätze, also kann es niemand markieren.</translation>
    </message>
    <message>
        <source>Subsume finds only one reading here, so the graphs are shown instead.</source>
        <translation>Subsume findet hier nur eine Lesart und zeigt stattdessen die Graphen.</translation>
    </message>
    <message>
        <source>Subsume has no counter-example here, so the graphs are shown instead.</source>
        <translation>Subsume hat hier kein Gegenbeispiel und zeigt stattdessen die Graphen.</translation>
    </message>
    <message>
        <source>Only Cover has boxes, so the graphs are shown instead.</source>
        <translation>Nur Cover hat Boxen, daher werden stattdessen die Graphen gezeigt.</translation>
    </message>
    <message>
        <source>The class is asked for, but your answer is a verdict.</source>
        <translation>Gefragt ist die Klasse, aber Ihre Antwort ist ein Urteil.</translation>
    </message>
    <message>
        <source>“Show:” takes one of %1, not %2</source>
        <translation>„Show:“ nimmt eines von %1, nicht %2</translation>
    </message>
    <message>
        <source>this step has no premise</source>
        <translation>dieser Schritt hat keine Prämisse</translation>
    </message>
    <message>
        <source>this step has no hypothesis</source>
        <translation>dieser Schritt hat keine Hypothese</translation>
    </message>
    <message>
        <source>this was saved from the practice page, which shows the answers</source>
        <translation>dies stammt von der Übungsseite, die die Antworten zeigt</translation>
    </message>
    <message>
        <source>this has the same name as %1, and other answers; both are marked</source>
        <translation>dies hat denselben Namen wie %1 und andere Antworten; beide werden bewertet</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>The commonest wrong answers</source>
        <translation>Die häufigsten falschen Antworten</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The page offers no such choice.</source>
        <translation>Diese Auswahl bietet die Seite nicht an.</translation>
    </message>
    <message>
        <source>The step has no answer of yours, and Subsume&apos;s, %1, is not certain.</source>
        <translation>Der Schritt hat keine Antwort von Ihnen, und die von Subsume, %1, ist nicht sicher.</translation>
    </message>
    <message>
        <source>Not all of the step&apos;s words are in its sentences.</source>
        <translation>Nicht alle Wörter des Schritts stehen in seinen Sätzen.</translation>
    </message>
    <message>
        <source>It is your own solution.</source>
        <translation>Das ist Ihre eigene Lösung.</translation>
    </message>
    <message>
        <source>No word was changed.</source>
        <translation>Kein Wort wurde geändert.</translation>
    </message>
    <message>
        <source>Subsume does not know the word %1.</source>
        <translation>Subsume kennt das Wort %1 nicht.</translation>
    </message>
    <message>
        <source>Cover&apos;s verdict: %1.</source>
        <translation>Covers Urteil: %1.</translation>
    </message>
    <message>
        <source>Cover is not certain.</source>
        <translation>Cover ist nicht sicher.</translation>
    </message>
    <message>
        <source>The student&apos;s page did not have this question. Has the step changed since?</source>
        <translation>Die abgegebene Seite hatte diese Frage nicht. Wurde der Schritt seither geändert?</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Keine Antwort.</translation>
    </message>
    <message>
        <source>The page cannot have saved this answer.</source>
        <translation>Diese Antwort kann die Seite nicht gespeichert haben.</translation>
    </message>
    <message>
        <source>Which words decide whether the hypothesis follows?</source>
        <translation>Welche Wörter entscheiden, ob die Hypothese folgt?</translation>
    </message>
    <message>
        <source>question %1 is left out: Subsume is not certain, so it needs your answer</source>
        <translation>Frage %1 wird ausgelassen: Subsume ist nicht sicher, sie braucht also Ihre Antwort</translation>
    </message>
    <message>
        <source>question %1 is left out: it needs one to ten words of its sentences</source>
        <translation>Frage %1 wird ausgelassen: Sie braucht ein bis zehn Wörter ihrer Sätze</translation>
    </message>
    <message>
        <source>this lesson has no closed question with a certain answer</source>
        <translation>diese Lektion hat keine geschlossene Frage mit sicherer Antwort</translation>
    </message>
    <message>
        <source>your own marks cannot be read. Mend this file, or move it away to begin afresh</source>
        <translation>Ihre eigenen Bewertungen sind nicht lesbar. Reparieren Sie diese Datei, oder verschieben Sie sie, um neu zu beginnen</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 Wörter</translation>
    </message>
    <message>
        <source>The premise can be true while the hypothesis is false</source>
        <translation>Die Prämisse kann wahr und die Hypothese dennoch falsch sein</translation>
    </message>
    <message>
        <source>What the sentences mean</source>
        <translation>Was die Sätze bedeuten</translation>
    </message>
    <message>
        <source>Premise %1</source>
        <translation>Prämisse %1</translation>
    </message>
    <message>
        <source>%1 is no prediction. Write a label&apos;s name, the probability of entailment, or JSON with a probability for each label&apos;s name</source>
        <translation>%1 ist keine Vorhersage. Schreiben Sie den Namen eines Labels, die Wahrscheinlichkeit der Folgerung oder JSON mit einer Wahrscheinlichkeit je Labelname</translation>
    </message>
    <message>
        <source>no prediction for pair %1 came within %2 s. The program must write and flush one after each line that it reads</source>
        <translation>für Paar %1 kam binnen %2 s keine Vorhersage. Das Programm muss nach jeder gelesenen Zeile eine schreiben und den Puffer leeren</translation>
    </message>
    <message>
        <source>your own model&apos;s answers</source>
        <translation>die Antworten Ihres eigenen Modells</translation>
    </message>
    <message>
        <source>the program cannot be started: %1</source>
        <translation>das Programm lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>the program&apos;s answer does not end</source>
        <translation>die Antwort des Programms endet nicht</translation>
    </message>
    <message>
        <source>the program ended with status %1 at %2</source>
        <translation>das Programm endete mit Status %1 bei %2</translation>
    </message>
    <message>
        <source>the program does not answer. It must write and flush an answer after each line that it reads</source>
        <translation>das Programm antwortet nicht. Es muss nach jeder gelesenen Zeile eine Antwort schreiben und den Puffer leeren</translation>
    </message>
    <message>
        <source>A more general word</source>
        <translation>Ein allgemeineres Wort</translation>
    </message>
    <message>
        <source>A more specific word</source>
        <translation>Ein spezielleres Wort</translation>
    </message>
    <message>
        <source>An opposite word</source>
        <translation>Ein gegenteiliges Wort</translation>
    </message>
    <message>
        <source>A modifier added</source>
        <translation>Ein Modifikator mehr</translation>
    </message>
    <message>
        <source>A modifier dropped</source>
        <translation>Ein Modifikator weniger</translation>
    </message>
    <message>
        <source>Negation added or removed</source>
        <translation>Negation hinzugefügt oder entfernt</translation>
    </message>
    <message>
        <source>Another quantifier</source>
        <translation>Ein anderer Quantor</translation>
    </message>
    <message>
        <source>Arguments swapped</source>
        <translation>Argumente vertauscht</translation>
    </message>
    <message>
        <source>Active for passive, or the reverse</source>
        <translation>Aktiv statt Passiv oder umgekehrt</translation>
    </message>
    <message>
        <source>Variations kept: %1, of %2 edits tried. Cover labelled them.</source>
        <translation>Behaltene Varianten: %1, von %2 versuchten Änderungen. Die Labels stammen von Cover.</translation>
    </message>
    <message>
        <source>Pairs left alone, as Cover does not give them their gold label: %1.</source>
        <translation>Ausgelassene Paare, weil Cover ihnen nicht ihr Gold-Label gibt: %1.</translation>
    </message>
    <message>
        <source>% expected</source>
        <translation>% erwartet</translation>
    </message>
    <message>
        <source>The baseline is no better than the commonest label, so that subset means little.</source>
        <translation>Die Basislinie ist nicht besser als das häufigste Label, daher besagt diese Teilmenge wenig.</translation>
    </message>
    <message>
        <source>these answers are for another lesson, or another version: %1</source>
        <translation>diese Antworten gehören zu einer anderen Lektion oder Fassung: %1</translation>
    </message>
    <message>
        <source>Cover finds the pair neutral, but may miss what %1 conveys.</source>
        <translation>Cover hält das Paar für neutral, übersieht aber vielleicht, was %1 mitteilt.</translation>
    </message>
    <message>
        <source>No graph yet. In Explore, type a sentence or click Parse.</source>
        <translation>Noch kein Graph. Geben Sie unter Erkunden einen Satz ein oder klicken Sie auf Parsen.</translation>
    </message>
</context>
<context>
    <name>subsume::AgreementTab</name>
    <message>
        <source>List the disagreements</source>
        <translation>Abweichungen auflisten</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Agreement needs two people&apos;s labels. Type a name above, and label pairs with the keys 1 to 4.</source>
        <translation>Für die Übereinstimmung braucht es Labels zweier Personen. Geben Sie oben einen Namen ein und labeln Sie mit den Tasten 1 bis 4.</translation>
    </message>
</context>
<context>
    <name>subsume::AlphaPanel</name>
    <message>
        <source>AUC against α</source>
        <translation>AUC nach α</translation>
    </message>
    <message>
        <source>The AUC needs both entailed and non-entailed pairs.</source>
        <translation>Die AUC braucht Paare mit und ohne Folgerung.</translation>
    </message>
    <message>
        <source>The hybrid needs scores from both %1 and %2.</source>
        <translation>Der Hybrid braucht Werte von %1 und %2.</translation>
    </message>
    <message>
        <source>Best α, tuned on this data: %1 (AUC %2)</source>
        <translation>Bestes α, an diesen Daten gewählt: %1 (AUC %2)</translation>
    </message>
</context>
<context>
    <name>subsume::AnalysisTab</name>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
</context>
<context>
    <name>subsume::AnnotationPanel</name>
    <message>
        <source>disputed</source>
        <translation>strittig</translation>
    </message>
    <message>
        <source>Gold label</source>
        <translation>Goldlabel</translation>
    </message>
    <message>
        <source>You doubt the gold label. Evaluate shows the results with and without such pairs.</source>
        <translation>Sie bezweifeln das Goldlabel. Die Auswertung zeigt die Ergebnisse mit und ohne solche Paare.</translation>
    </message>
    <message>
        <source>separated by commas</source>
        <translation>durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>subsume::ArgumentTab</name>
    <message>
        <source>Only Cover reads the sentences as logic.</source>
        <translation>Nur Cover liest die Sätze als Logik.</translation>
    </message>
    <message>
        <source>Show Cover&apos;s proof</source>
        <translation>Covers Beweis zeigen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Type a premise and a hypothesis above.</source>
        <translation>Geben Sie oben eine Prämisse und eine Hypothese ein.</translation>
    </message>
</context>
<context>
    <name>subsume::ArrowDiagram</name>
    <message>
        <source>Which entail which</source>
        <translation>Was folgt woraus</translation>
    </message>
</context>
<context>
    <name>subsume::ArtefactsTab</name>
    <message>
        <source>Fitting the hypothesis-only baseline</source>
        <translation>Nur-Hypothese-Basislinie wird angepasst</translation>
    </message>
    <message>
        <source>Evaluate the hard subset</source>
        <translation>Schwere Teilmenge auswerten</translation>
    </message>
    <message>
        <source>The baseline is naive Bayes on words and pairs of words, cross-validated in ten folds.</source>
        <translation>Die Basislinie ist naiver Bayes auf Wörtern und Wortpaaren, zehnfach kreuzvalidiert.</translation>
    </message>
</context>
<context>
    <name>subsume::Autosaver</name>
    <message>
        <source>%1. Your latest changes are not saved yet: File &gt; Save project as writes them all.</source>
        <translation>%1. Ihre letzten Änderungen sind noch nicht gespeichert: Datei &gt; Projekt speichern unter schreibt sie alle.</translation>
    </message>
</context>
<context>
    <name>subsume::BaselineChooser</name>
    <message>
        <source>Baseline</source>
        <translation>Vergleichsmetrik</translation>
    </message>
</context>
<context>
    <name>subsume::ClassesTab</name>
    <message>
        <source>%1 gives scores but no verdicts. Choose CoverP or NLI, or import labels or three probabilities under Data &gt; Import predictions.</source>
        <translation>%1 liefert Werte, aber keine Urteile. Wählen Sie CoverP oder NLI, oder importieren Sie Labels oder drei Wahrscheinlichkeiten unter Daten &gt; Vorhersagen importieren.</translation>
    </message>
</context>
<context>
    <name>subsume::ClassifiersTab</name>
    <message>
        <source>all who agree</source>
        <translation>alle, die übereinstimmen</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Train the chosen cell&apos;s classifier on all labelled pairs, and save it.</source>
        <translation>Den Klassifikator der gewählten Zelle an allen gelabelten Paaren trainieren und speichern.</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>Kreuzvalidieren</translation>
    </message>
    <message>
        <source>Use a saved model…</source>
        <translation>Modell anwenden…</translation>
    </message>
    <message>
        <source>Export features…</source>
        <translation>Merkmale exportieren…</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Use a saved model</source>
        <translation>Gespeichertes Modell anwenden</translation>
    </message>
    <message>
        <source>Export features</source>
        <translation>Merkmale exportieren</translation>
    </message>
    <message>
        <source>Partial entailment: F scores</source>
        <translation>Partielle Folgerung: F-Werte</translation>
    </message>
    <message>
        <source>Partial entailment: confusion matrix</source>
        <translation>Partielle Folgerung: Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Cross-validate trains four classifiers on the labelled pairs, with ever more features.</source>
        <translation>„Kreuzvalidieren“ trainiert vier Klassifikatoren an den gelabelten Paaren, mit immer mehr Merkmalen.</translation>
    </message>
    <message>
        <source>⚠ No pair has a class yet. Label pairs with the keys 1 to 4, or open the examples.</source>
        <translation>⚠ Noch kein Paar hat eine Klasse. Labeln Sie mit den Tasten 1 bis 4, oder öffnen Sie die Beispiele.</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>Kreuzvalidierung</translation>
    </message>
    <message>
        <source>Click a figure for its confusion matrix.</source>
        <translation>Ein Klick auf eine Zahl zeigt ihre Konfusionsmatrix.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
</context>
<context>
    <name>subsume::ColumnChooser</name>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>By logic</source>
        <translation>Nach Logik</translation>
    </message>
    <message>
        <source>By the graphs</source>
        <translation>Nach den Graphen</translation>
    </message>
    <message>
        <source>By the words</source>
        <translation>Nach den Wörtern</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>A mix of two scores, weighted by α.</source>
        <translation>Eine Mischung zweier Werte, gewichtet mit α.</translation>
    </message>
    <message>
        <source>Imported scores</source>
        <translation>Importierte Werte</translation>
    </message>
</context>
<context>
    <name>subsume::CompareTab</name>
    <message>
        <source>Compare the selected metric with</source>
        <translation>Gewählte Metrik vergleichen mit</translation>
    </message>
</context>
<context>
    <name>subsume::ConditionDialog</name>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Filter by</source>
        <translation>&amp;Filtern nach</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>&amp;Spalte</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>&amp;Wert</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>&amp;In</translation>
    </message>
    <message>
        <source>&amp;Leave these pairs out instead</source>
        <translation>Diese Paare stattdessen &amp;ausschließen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>gold label</source>
        <translation>Goldlabel</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Schlagwort</translation>
    </message>
    <message>
        <source>a column of the file</source>
        <translation>Spalte der Datei</translation>
    </message>
    <message>
        <source>graph pattern</source>
        <translation>Graphmuster</translation>
    </message>
    <message>
        <source>edited pairs</source>
        <translation>bearbeitete Paare</translation>
    </message>
    <message>
        <source>disputed gold labels</source>
        <translation>strittige Goldlabels</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>einer der Seiten</translation>
    </message>
    <message>
        <source>the premise</source>
        <translation>die Prämisse</translation>
    </message>
    <message>
        <source>the hypothesis</source>
        <translation>die Hypothese</translation>
    </message>
    <message>
        <source>Leave the value empty to filter by a range of numbers.</source>
        <translation>Lassen Sie den Wert leer, um nach einem Zahlenbereich zu filtern.</translation>
    </message>
    <message>
        <source>PENMAN in which * stands for anything. A concept with no sense number matches every sense.</source>
        <translation>PENMAN, in dem * für Beliebiges steht. Ein Konzept ohne Lesartnummer passt zu jeder Lesart.</translation>
    </message>
    <message>
        <source>This data set has no further columns.</source>
        <translation>Dieser Datensatz hat keine weiteren Spalten.</translation>
    </message>
    <message>
        <source>No pair has a tag yet.</source>
        <translation>Noch kein Paar hat ein Schlagwort.</translation>
    </message>
    <message>
        <source>Type the text to look for.</source>
        <translation>Geben Sie den gesuchten Text ein.</translation>
    </message>
    <message>
        <source>The range ends before it starts.</source>
        <translation>Der Bereich endet vor seinem Anfang.</translation>
    </message>
</context>
<context>
    <name>subsume::ControlBar</name>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>⇄ S&amp;wap</source>
        <translation>⇄ &amp;Tausch</translation>
    </message>
    <message>
        <source>The hybrid&apos;s text part</source>
        <translation>Der Textteil des Hybrids</translation>
    </message>
    <message>
        <source>The hybrid&apos;s graph part</source>
        <translation>Der Graphteil des Hybrids</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Erkunden</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>Partiell</translation>
    </message>
    <message>
        <source>The four classes of partial entailment</source>
        <translation>Die vier Klassen der partiellen Folgerung</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Lehren</translation>
    </message>
    <message>
        <source>Look at this pair the other way round. The data does not change.</source>
        <translation>Dieses Paar andersherum betrachten. Die Daten ändern sich nicht.</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>&amp;Metric</source>
        <translation>&amp;Metrik</translation>
    </message>
    <message>
        <source>α = %1</source>
        <translation>α = %1</translation>
    </message>
    <message>
        <source>At α = 0</source>
        <translation>Bei α = 0</translation>
    </message>
    <message>
        <source>At α = 1</source>
        <translation>Bei α = 1</translation>
    </message>
    <message>
        <source>Hy&amp;brid…</source>
        <translation>Hybrid…</translation>
    </message>
    <message>
        <source>Choose the two scores that the hybrid mixes.</source>
        <translation>Die zwei Werte wählen, die das Hybrid mischt.</translation>
    </message>
</context>
<context>
    <name>subsume::CounterExampleTab</name>
    <message>
        <source>What is so in the counter-example</source>
        <translation>Was im Gegenbeispiel gilt</translation>
    </message>
    <message>
        <source>Here the premise is true and the hypothesis false:</source>
        <translation>Hier ist die Prämisse wahr und die Hypothese falsch:</translation>
    </message>
    <message>
        <source>The hypothesis follows, so there is no counter-example.</source>
        <translation>Die Hypothese folgt, also gibt es kein Gegenbeispiel.</translation>
    </message>
    <message>
        <source>The two contradict each other, so any situation that makes the premise true is a counter-example.</source>
        <translation>Beide widersprechen einander, also ist jede Lage, in der die Prämisse wahr ist, ein Gegenbeispiel.</translation>
    </message>
    <message>
        <source>No counter-example was found that could be trusted.</source>
        <translation>Es fand sich kein verlässliches Gegenbeispiel.</translation>
    </message>
</context>
<context>
    <name>subsume::DoubtfulLabelsTab</name>
    <message>
        <source>Checking the gold labels</source>
        <translation>Gold-Labels werden geprüft</translation>
    </message>
    <message>
        <source>Click a pair, and read its proof in Explore (Ctrl+1). Ctrl+D marks its gold label as disputed.</source>
        <translation>Klicken Sie auf ein Paar und lesen Sie seinen Beweis mit Strg+1. Strg+D markiert sein Gold-Label als strittig.</translation>
    </message>
</context>
<context>
    <name>subsume::EditBanner</name>
    <message>
        <source>Show original</source>
        <translation>Original zeigen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Remove pair</source>
        <translation>Paar entfernen</translation>
    </message>
    <message>
        <source>Give the repaired graph to every pair that has the same sentence, in one step that can be undone.</source>
        <translation>Den verbesserten Graphen jedem Paar mit demselben Satz geben, in einem Schritt, der sich rückgängig machen lässt.</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Paar %1</translation>
    </message>
    <message>
        <source>Pair %1, swapped: the gold label does not hold this way round</source>
        <translation>Paar %1, getauscht: Das Goldlabel gilt in dieser Richtung nicht</translation>
    </message>
    <message>
        <source>Pair %1, edited</source>
        <translation>Paar %1, bearbeitet</translation>
    </message>
    <message>
        <source>Apply to same sentence (%1)</source>
        <translation>Auf gleichen Satz anwenden (%1)</translation>
    </message>
</context>
<context>
    <name>subsume::EvaluatePage</name>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Only filtered pairs</source>
        <translation>Nur gefilterte Paare</translation>
    </message>
    <message>
        <source>Without disputed pairs</source>
        <translation>Ohne strittige Paare</translation>
    </message>
    <message>
        <source>Ties in file order</source>
        <translation>Gleichstand nach Datei</translation>
    </message>
    <message>
        <source>Mean of all data sets</source>
        <translation>Mittel aller Datensätze</translation>
    </message>
    <message>
        <source>Evaluate only the pairs in the list.</source>
        <translation>Nur die Paare der Liste auswerten.</translation>
    </message>
    <message>
        <source>Take tied pairs in the file&apos;s order, as the paper does, instead of the mean over all orders.</source>
        <translation>Paare mit gleichem Wert wie im Artikel in der Reihenfolge der Datei nehmen, statt über alle Reihenfolgen zu mitteln.</translation>
    </message>
    <message>
        <source>AUC × 100</source>
        <translation>AUC × 100</translation>
    </message>
    <message>
        <source>The chance that an entailed pair scores above one that is not. Tick a metric to draw its curve.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Paar mit Folgerung höher liegt als eines ohne. Haken Sie eine Metrik an, um ihre Kurve zu zeichnen.</translation>
    </message>
    <message>
        <source>Entailed pairs among the top p% by score</source>
        <translation>Folgerungen unter den obersten p % nach Wert</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>AUC table</source>
        <translation>AUC-Tabelle</translation>
    </message>
    <message>
        <source>Precision table</source>
        <translation>Präzisionstabelle</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>Drei Klassen</translation>
    </message>
    <message>
        <source>Cover&apos;s errors</source>
        <translation>Fehler von Cover</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>This shows how the AUC changes on part of the data. Filter the list and tick “Only filtered pairs”, mark pairs as disputed, or use Data &gt; Evaluate a subset.</source>
        <translation>Hier sehen Sie, wie sich die AUC auf einem Teil der Daten ändert. Filtern Sie die Liste und wählen Sie „Nur gefilterte Paare“, markieren Sie Paare als strittig oder nutzen Sie Daten &gt; Teilmenge auswerten.</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Wird ausgewertet…</translation>
    </message>
    <message>
        <source>The filter cannot be applied.</source>
        <translation>Der Filter lässt sich nicht anwenden.</translation>
    </message>
    <message>
        <source>%1: %2 pairs, %3 entailed</source>
        <translation>%1: %2 Paare, %3 mit Folgerung</translation>
    </message>
    <message>
        <source>; %1 edited</source>
        <translation>; %1 bearbeitet</translation>
    </message>
    <message>
        <source>; %1 unlabelled and left out</source>
        <translation>; %1 ohne Label ausgelassen</translation>
    </message>
    <message>
        <source>; %1 have no %2 score</source>
        <translation>; %1 ohne Wert von %2</translation>
    </message>
    <message>
        <source>No pair passes the filter. Untick “Only filtered pairs” to evaluate them all.</source>
        <translation>Kein Paar passt zum Filter. Wählen Sie „Nur gefilterte Paare“ ab, um alle auszuwerten.</translation>
    </message>
    <message>
        <source>Evaluation compares scores with gold labels, and these pairs have none.</source>
        <translation>Die Auswertung vergleicht Werte mit Goldlabels, und diese Paare haben keine.</translation>
    </message>
    <message>
        <source>Open a labelled corpus…</source>
        <translation>Gelabeltes Korpus öffnen…</translation>
    </message>
    <message>
        <source>top %1% by %2: ≥ %3, where %4 tie</source>
        <translation>oberste %1 % nach %2: ≥ %3, dort %4 gleichauf</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Artefacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Doubtful labels</source>
        <translation>Zweifelhafte Labels</translation>
    </message>
</context>
<context>
    <name>subsume::ExplorePage</name>
    <message>
        <source>&amp;Graphs</source>
        <translation>&amp;Graphen</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>Matri&amp;x</translation>
    </message>
    <message>
        <source>Every part of the hypothesis against every part of the premise</source>
        <translation>Jeder Teil der Hypothese gegen jeden Teil der Prämisse</translation>
    </message>
    <message>
        <source>Aligned pair</source>
        <translation>Aligniertes Paar</translation>
    </message>
    <message>
        <source>the pair has not been scored yet</source>
        <translation>das Paar ist noch nicht bewertet</translation>
    </message>
    <message>
        <source>AMR&apos;s labels</source>
        <translation>AMR-Bezeichner</translation>
    </message>
    <message>
        <source>Word links…</source>
        <translation>Wortbeziehungen…</translation>
    </message>
    <message>
        <source>&amp;Logic</source>
        <translation>L&amp;ogik</translation>
    </message>
    <message>
        <source>&amp;Counter-example</source>
        <translation>Gegenbei&amp;spiel</translation>
    </message>
    <message>
        <source>All metrics</source>
        <translation>Alle Metriken</translation>
    </message>
    <message>
        <source>Choose reading</source>
        <translation>Lesart wählen</translation>
    </message>
    <message>
        <source>Draw every node and role as it is written in PENMAN.</source>
        <translation>Jeden Knoten und jede Rolle so zeichnen, wie sie in PENMAN stehen.</translation>
    </message>
    <message>
        <source>See how WordNet links two words of this pair, reject the link, or add your own.</source>
        <translation>Sehen, wie WordNet zwei Wörter dieses Paars verbindet, die Beziehung verwerfen oder eine eigene angeben.</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>Abbildung…</translation>
    </message>
    <message>
        <source>A figure or LaTeX of this pair, for a paper or a handout.</source>
        <translation>Eine Abbildung oder LaTeX dieses Paars, für einen Aufsatz oder ein Handout.</translation>
    </message>
    <message>
        <source>&amp;Readings</source>
        <translation>Lesa&amp;rten</translation>
    </message>
    <message>
        <source>Gold, &amp;notes</source>
        <translation>Gold, Noti&amp;zen</translation>
    </message>
</context>
<context>
    <name>subsume::Exporter</name>
    <message>
        <source>the file&apos;s name must end in one of: .%1</source>
        <translation>der Dateiname muss so enden: .%1</translation>
    </message>
    <message>
        <source>&amp;Copy figure</source>
        <translation>Abbildung &amp;kopieren</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>&amp;Save figure as…</source>
        <translation>Abbildung &amp;speichern unter…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>&amp;Copy for a spreadsheet</source>
        <translation>Für Tabellenkalkulation &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;LaTeX</source>
        <translation>Als &amp;LaTeX kopieren</translation>
    </message>
    <message>
        <source>&amp;Save table as…</source>
        <translation>Tabelle &amp;speichern unter…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl)</source>
        <translation>JSON-Zeilen (*.jsonl)</translation>
    </message>
    <message>
        <source>PENMAN (*.amr)</source>
        <translation>PENMAN (*.amr)</translation>
    </message>
    <message>
        <source>&amp;Listed pairs…</source>
        <translation>&amp;Aufgelistete Paare…</translation>
    </message>
    <message>
        <source>&amp;Edited pairs, to score again…</source>
        <translation>&amp;Bearbeitete Paare zum Neubewerten…</translation>
    </message>
    <message>
        <source>HTML &amp;report…</source>
        <translation>&amp;HTML-Bericht…</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>scoring has not finished, so this may lack scores; export again when it has</source>
        <translation>die Bewertung läuft noch, daher können Werte fehlen; exportieren Sie danach erneut</translation>
    </message>
    <message>
        <source>there are no such pairs to export</source>
        <translation>es gibt keine solchen Paare zum Exportieren</translation>
    </message>
    <message>
        <source>Exporting pairs</source>
        <translation>Paare werden exportiert</translation>
    </message>
    <message>
        <source>the data has not been evaluated yet</source>
        <translation>die Daten sind noch nicht ausgewertet</translation>
    </message>
    <message>
        <source>Scoring had not finished, so some figures rest on part of the pairs.</source>
        <translation>Die Bewertung war nicht fertig; manche Zahlen beruhen auf einem Teil der Paare.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>LaTeX with TikZ (*.tex)</source>
        <translation>LaTeX mit TikZ (*.tex)</translation>
    </message>
</context>
<context>
    <name>subsume::FigureDialog</name>
    <message>
        <source>Figure for a paper</source>
        <translation>Abbildung für einen Aufsatz</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> cm</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>Copy the boxes as LaTeX</source>
        <translation>Kästen als LaTeX kopieren</translation>
    </message>
    <message>
        <source>&amp;Verdict</source>
        <translation>&amp;Urteil</translation>
    </message>
    <message>
        <source>S&amp;entences</source>
        <translation>Sät&amp;ze</translation>
    </message>
    <message>
        <source>&amp;Graphs</source>
        <translation>&amp;Graphen</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>&amp;Kästen</translation>
    </message>
    <message>
        <source>&amp;Reasons</source>
        <translation>G&amp;ründe</translation>
    </message>
    <message>
        <source>C&amp;ounter-example</source>
        <translation>Gegenbei&amp;spiel</translation>
    </message>
    <message>
        <source>&amp;Plain words in the graphs</source>
        <translation>&amp;Einfache Wörter in den Graphen</translation>
    </message>
    <message>
        <source>Gre&amp;yscale</source>
        <translation>Gr&amp;austufen</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Copy a numbered example as LaTeX</source>
        <translation>Nummeriertes Beispiel als LaTeX kopieren</translation>
    </message>
    <message>
        <source>&amp;Save as PDF, SVG, PNG or TikZ…</source>
        <translation>Als &amp;PDF, SVG, PNG oder TikZ speichern…</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>⚠ At this width the smallest text is only %1 pt.</source>
        <translation>⚠ Bei dieser Breite hat der kleinste Text nur %1 pt.</translation>
    </message>
    <message>
        <source>At this width the smallest text is %1 pt.</source>
        <translation>Bei dieser Breite hat der kleinste Text %1 pt.</translation>
    </message>
</context>
<context>
    <name>subsume::FileOpener</name>
    <message>
        <source>no pair has the id %1</source>
        <translation>kein Paar hat die ID %1</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Data &gt; Integer labels changes the order.</source>
        <translation>Daten &gt; Ganzzahlige Labels ändert die Reihenfolge.</translation>
    </message>
    <message>
        <source>this is not a table of pairs. For graphs alone, use File &gt; Open two PENMAN files.</source>
        <translation>dies ist keine Tabelle von Paaren. Nutzen Sie für bloße Graphen Datei &gt; Zwei PENMAN-Dateien öffnen.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>%1. This is a copy, which File &gt; Save project as can keep elsewhere.</source>
        <translation>%1. Dies ist eine Kopie, die Datei &gt; Projekt speichern unter anderswo ablegen kann.</translation>
    </message>
    <message>
        <source>This is the untitled work from when Subsume last stopped without closing.</source>
        <translation>Dies ist die unbenannte Arbeit vom letzten unerwarteten Ende von Subsume.</translation>
    </message>
    <message>
        <source>Save project as</source>
        <translation>Projekt speichern unter</translation>
    </message>
    <message>
        <source>Subsume projects (*.subsume)</source>
        <translation>Subsume-Projekte (*.subsume)</translation>
    </message>
    <message>
        <source>An export is still being written.</source>
        <translation>Ein Export wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>Arbeit speichern?</translation>
    </message>
    <message>
        <source>Your edits, tags and imported scores are not in a project file yet.</source>
        <translation>Ihre Änderungen, Schlagwörter und importierten Werte stehen noch in keiner Projektdatei.</translation>
    </message>
    <message>
        <source>Your latest changes could not be written. Save the project somewhere else?</source>
        <translation>Ihre letzten Änderungen ließen sich nicht schreiben. Das Projekt woanders speichern?</translation>
    </message>
</context>
<context>
    <name>subsume::FilterMenu</name>
    <message>
        <source>Add a &amp;condition…</source>
        <translation>&amp;Bedingung hinzufügen…</translation>
    </message>
    <message>
        <source>Show &amp;all pairs</source>
        <translation>&amp;Alle Paare zeigen</translation>
    </message>
    <message>
        <source>Most confident &amp;mistakes</source>
        <translation>Überzeugteste &amp;Fehler</translation>
    </message>
    <message>
        <source>Where two metrics &amp;disagree most…</source>
        <translation>Wo zwei Metriken am stärksten ab&amp;weichen…</translation>
    </message>
    <message>
        <source>Verdicts that &amp;flip between two values of α…</source>
        <translation>Urteile, die zwischen zwei α &amp;kippen…</translation>
    </message>
    <message>
        <source>&amp;Random sample of this list…</source>
        <translation>&amp;Zufallsstichprobe dieser Liste…</translation>
    </message>
    <message>
        <source>&amp;Save this filter…</source>
        <translation>Diesen Filter &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Use a saved filter</source>
        <translation>&amp;Gespeicherten Filter verwenden</translation>
    </message>
    <message>
        <source>Forget a saved filter</source>
        <translation>Gespeicherten Filter löschen</translation>
    </message>
    <message>
        <source>mistakes of %1, most confident first</source>
        <translation>Fehler von %1, überzeugteste zuerst</translation>
    </message>
    <message>
        <source>Where two metrics disagree most</source>
        <translation>Wo zwei Metriken am stärksten abweichen</translation>
    </message>
    <message>
        <source>&amp;One metric</source>
        <translation>&amp;Eine Metrik</translation>
    </message>
    <message>
        <source>One metric</source>
        <translation>Eine Metrik</translation>
    </message>
    <message>
        <source>&amp;The other</source>
        <translation>Die &amp;andere</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>Die andere</translation>
    </message>
    <message>
        <source>%1 and %2 disagree, most first</source>
        <translation>%1 und %2 weichen ab, größte zuerst</translation>
    </message>
    <message>
        <source>Verdicts that flip</source>
        <translation>Urteile, die kippen</translation>
    </message>
    <message>
        <source>&amp;From α</source>
        <translation>&amp;Von α</translation>
    </message>
    <message>
        <source>&amp;To α</source>
        <translation>&amp;Zu α</translation>
    </message>
    <message>
        <source>the hybrid&apos;s verdict flips from α = %1 to %2</source>
        <translation>das Urteil des Hybrids kippt von α = %1 zu %2</translation>
    </message>
    <message>
        <source>Random sample</source>
        <translation>Zufallsstichprobe</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <translation>&amp;Paare</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Startwert</translation>
    </message>
    <message>
        <source>The same seed draws the same pairs from the same list, on any computer.</source>
        <translation>Derselbe Startwert zieht auf jedem Rechner dieselben Paare aus derselben Liste.</translation>
    </message>
    <message>
        <source>sample of %1, seed %2</source>
        <translation>Stichprobe von %1, Startwert %2</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>Diesen Filter speichern</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>The search and the conditions are saved. To keep an opened list, select its pairs and tag them.</source>
        <translation>Suche und Bedingungen werden gespeichert. Um eine geöffnete Liste zu behalten, wählen Sie ihre Paare und vergeben ein Schlagwort.</translation>
    </message>
    <message>
        <source>Give the filter a name.</source>
        <translation>Geben Sie dem Filter einen Namen.</translation>
    </message>
    <message>
        <source>Save filter</source>
        <translation>Filter speichern</translation>
    </message>
    <message>
        <source>Forget filter</source>
        <translation>Filter löschen</translation>
    </message>
</context>
<context>
    <name>subsume::FindingsTab</name>
    <message>
        <source>Searching for findings</source>
        <translation>Befunde werden gesucht</translation>
    </message>
    <message>
        <source>Use the file&apos;s columns</source>
        <translation>Spalten der Datei nutzen</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>Where it is wrong</source>
        <translation>Wo es irrt</translation>
    </message>
    <message>
        <source>Where it differs from</source>
        <translation>Wo es abweicht von</translation>
    </message>
    <message>
        <source>Vary the listed pairs…</source>
        <translation>Aufgelistete Paare variieren…</translation>
    </message>
    <message>
        <source>Click a finding to list its pairs, the errors first. Variations of them test it on new pairs.</source>
        <translation>Ein Klick auf einen Befund listet seine Paare auf, die Fehler zuerst. Varianten davon prüfen ihn an neuen Paaren.</translation>
    </message>
</context>
<context>
    <name>subsume::FormDialog</name>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
</context>
<context>
    <name>subsume::GraphEditing</name>
    <message>
        <source>The graph has changed meanwhile, so nothing was done.</source>
        <translation>Der Graph hat sich inzwischen geändert, daher geschah nichts.</translation>
    </message>
    <message>
        <source>Delete from graph</source>
        <translation>Aus dem Graphen löschen</translation>
    </message>
    <message>
        <source>Move in graph</source>
        <translation>Im Graphen verschieben</translation>
    </message>
    <message>
        <source>The top node hangs from nothing, so it cannot be moved.</source>
        <translation>Der oberste Knoten hängt an nichts und lässt sich nicht verschieben.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Have Cover read this &amp;graph, and not the parser&apos;s syntax</source>
        <translation>Cover diesen &amp;Graphen statt der Syntax des Parsers lesen lassen</translation>
    </message>
    <message>
        <source>Read the graph as drawn</source>
        <translation>Graphen wie gezeichnet lesen</translation>
    </message>
    <message>
        <source>Change word</source>
        <translation>Wort ändern</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>A&amp;usklappen</translation>
    </message>
    <message>
        <source>&amp;Word and sense…</source>
        <translation>&amp;Wort und Bedeutung…</translation>
    </message>
    <message>
        <source>Change the number %1…</source>
        <translation>Die Zahl %1 ändern…</translation>
    </message>
    <message>
        <source>&amp;Negated</source>
        <translation>&amp;Negiert</translation>
    </message>
    <message>
        <source>Switch negation</source>
        <translation>Negation umschalten</translation>
    </message>
    <message>
        <source>&amp;Add a node below…</source>
        <translation>&amp;Knoten darunter hinzufügen…</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>D&amp;eterminer</source>
        <translation>&amp;Determinierer</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keiner)</translation>
    </message>
    <message>
        <source>Change determiner</source>
        <translation>Determinierer ändern</translation>
    </message>
    <message>
        <source>&amp;Tense</source>
        <translation>&amp;Tempus</translation>
    </message>
    <message>
        <source>Change tense</source>
        <translation>Tempus ändern</translation>
    </message>
    <message>
        <source>&amp;Stands for</source>
        <translation>&amp;Steht für</translation>
    </message>
    <message>
        <source>&amp;Its words in the sentence…</source>
        <translation>Se&amp;ine Wörter im Satz…</translation>
    </message>
    <message>
        <source>Change the node&apos;s words</source>
        <translation>Wörter des Knotens ändern</translation>
    </message>
    <message>
        <source>Change antecedent</source>
        <translation>Antezedens ändern</translation>
    </message>
    <message>
        <source>Nothing that has been mentioned</source>
        <translation>Nichts Erwähntes</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>&amp;Rolle</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>&amp;Hang from</source>
        <translation>&amp;Hängen an</translation>
    </message>
    <message>
        <source>&amp;Lead to</source>
        <translation>&amp;Führen zu</translation>
    </message>
</context>
<context>
    <name>subsume::GraphView</name>
    <message>
        <source>The two graphs</source>
        <translation>Die beiden Graphen</translation>
    </message>
    <message>
        <source>Click a node or role to change it, or drag it to where it belongs.</source>
        <translation>Knoten oder Rolle zum Ändern anklicken oder an die richtige Stelle ziehen.</translation>
    </message>
</context>
<context>
    <name>subsume::GroundsTab</name>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>pair of words</source>
        <translation>Wortpaar</translation>
    </message>
</context>
<context>
    <name>subsume::ImportDialog</name>
    <message>
        <source>Import predictions from %1</source>
        <translation>Vorhersagen aus %1 importieren</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>Wie %1 zu lesen ist</translation>
    </message>
    <message>
        <source>To bring back new scores for edited pairs, choose the name used before.</source>
        <translation>Wählen Sie für neue Werte bearbeiteter Paare den früheren Namen.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>Ko&amp;dierung</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>The &amp;first row names the columns</source>
        <translation>Die &amp;erste Zeile benennt die Spalten</translation>
    </message>
    <message>
        <source>Numbered &amp;classes</source>
        <translation>Nummerierte &amp;Klassen</translation>
    </message>
    <message>
        <source>Sc&amp;ores</source>
        <translation>&amp;Werte</translation>
    </message>
    <message>
        <source>The n&amp;umbers are</source>
        <translation>Die Za&amp;hlen sind</translation>
    </message>
    <message>
        <source>&amp;Rows find their pairs</source>
        <translation>Zeilen finden ihre &amp;Paare</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keiner)</translation>
    </message>
    <message>
        <source>First settle the question in bold type.</source>
        <translation>Klären Sie zuerst die fett gedruckte Frage.</translation>
    </message>
</context>
<context>
    <name>subsume::Jobs</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
</context>
<context>
    <name>subsume::LabellingBar</name>
    <message>
        <source>Hide answers</source>
        <translation>Antworten verbergen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Each person&apos;s labels are a column of their own.</source>
        <translation>Die Labels jeder Person bilden eine eigene Spalte.</translation>
    </message>
    <message>
        <source>Label as</source>
        <translation>Labeln als</translation>
    </message>
    <message>
        <source>%1. The key 0 takes a label away.</source>
        <translation>%1. Die Taste 0 entfernt ein Label.</translation>
    </message>
    <message>
        <source>⚠ Type your name first, then Enter.</source>
        <translation>⚠ Zuerst den Namen eingeben, dann Enter.</translation>
    </message>
    <message>
        <source>Label pair</source>
        <translation>Paar labeln</translation>
    </message>
</context>
<context>
    <name>subsume::LedgerView</name>
    <message>
        <source>Ledger</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Adds %1 of a possible %2.</source>
        <translation>Trägt %1 von möglichen %2 bei.</translation>
    </message>
    <message>
        <source>Rule “%1”: %2</source>
        <translation>Regel „%1“: %2</translation>
    </message>
</context>
<context>
    <name>subsume::LessonDocument</name>
    <message>
        <source>a lesson may have %1 steps and %2 MB at most</source>
        <translation>eine Lektion darf höchstens %1 Schritte und %2 MB haben</translation>
    </message>
    <message>
        <source>another program had changed this file. Its version is kept as %1</source>
        <translation>ein anderes Programm hatte diese Datei geändert. Seine Fassung bleibt als %1 erhalten</translation>
    </message>
</context>
<context>
    <name>subsume::LessonEditor</name>
    <message>
        <source>Variations…</source>
        <translation>Varianten…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Further exercises, made by small edits of this step&apos;s pair</source>
        <translation>Weitere Übungen aus kleinen Änderungen am Paar dieses Schritts</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>As the class will see it</source>
        <translation>So sieht es die Klasse</translation>
    </message>
    <message>
        <source>Check before class: checking…</source>
        <translation>Vor dem Unterricht: wird geprüft…</translation>
    </message>
    <message>
        <source>Check before class</source>
        <translation>Vor dem Unterricht prüfen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Check before class: ✓ nothing to mend</source>
        <translation>Vor dem Unterricht: ✓ nichts zu beheben</translation>
    </message>
    <message>
        <source>Check before class: ⚠ click a finding to see its step</source>
        <translation>Vor dem Unterricht: ⚠ ein Klick auf einen Befund zeigt seinen Schritt</translation>
    </message>
</context>
<context>
    <name>subsume::LessonFiles</name>
    <message>
        <source>Save lesson as</source>
        <translation>Lektion speichern unter</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>Lektionen (*.lesson)</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>Lektion öffnen…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Check before class</source>
        <translation>Vor dem Unterricht prüfen</translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <translation>Arbeitsblatt exportieren…</translation>
    </message>
    <message>
        <source>Export a handout with answers…</source>
        <translation>Arbeitsblatt mit Lösungen exportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Checking the lesson</source>
        <translation>Lektion wird geprüft</translation>
    </message>
    <message>
        <source>Subsume agrees with every answer, and every solution passes.</source>
        <translation>Subsume stimmt jeder Antwort zu, und jede Lösung besteht.</translation>
    </message>
    <message>
        <source>In class, your own answers are shown. Click a row to see its step.</source>
        <translation>Im Unterricht werden Ihre Antworten gezeigt. Ein Klick auf eine Zeile zeigt den Schritt.</translation>
    </message>
    <message>
        <source>Preparing the handout</source>
        <translation>Arbeitsblatt wird erstellt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Angehalten. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Save a copy as…</source>
        <translation>Kopie speichern unter…</translation>
    </message>
    <message>
        <source>Export homework, with no answers…</source>
        <translation>Hausaufgabe ohne Antworten exportieren…</translation>
    </message>
    <message>
        <source>Export practice, with feedback…</source>
        <translation>Übung mit Rückmeldung exportieren…</translation>
    </message>
    <message>
        <source>Export a Moodle quiz…</source>
        <translation>Moodle-Test exportieren…</translation>
    </message>
    <message>
        <source>Export the slides as a web page…</source>
        <translation>Folien als Webseite exportieren…</translation>
    </message>
</context>
<context>
    <name>subsume::LessonList</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Its file stays at %1</source>
        <translation>Die Datei bleibt unter %1</translation>
    </message>
</context>
<context>
    <name>subsume::LessonPlot</name>
    <message>
        <source>Share of the other pairs accepted</source>
        <translation>Anteil der übrigen Paare, die angenommen werden</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
</context>
<context>
    <name>subsume::LogicTab</name>
    <message>
        <source>Notation</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Boxes (DRS)</source>
        <translation>Kästen (DRS)</translation>
    </message>
    <message>
        <source>Boxes, with what is only implied</source>
        <translation>Kästen, mit dem nur Mitgemeinten</translation>
    </message>
    <message>
        <source>First-order formulas</source>
        <translation>Formeln erster Stufe</translation>
    </message>
    <message>
        <source>x is a thing, and e an event or a state. Point at a condition to see its words.</source>
        <translation>x ist ein Ding, e ein Ereignis oder Zustand. Zeigen Sie auf eine Bedingung, um ihre Wörter zu sehen.</translation>
    </message>
</context>
<context>
    <name>subsume::LogicView</name>
    <message>
        <source>The premise&apos;s logical form</source>
        <translation>Die logische Form der Prämisse</translation>
    </message>
    <message>
        <source>The hypothesis&apos;s logical form</source>
        <translation>Die logische Form der Hypothese</translation>
    </message>
    <message>
        <source>This form is too large to show. “subsume-cli logic” prints it.</source>
        <translation>Diese Form ist zu groß zum Anzeigen. „subsume-cli logic“ gibt sie aus.</translation>
    </message>
    <message>
        <source>This form is too large for boxes.</source>
        <translation>Diese Form ist zu groß für Kästen.</translation>
    </message>
</context>
<context>
    <name>subsume::MainWindow</name>
    <message>
        <source>P&amp;airs</source>
        <translation>Paar&amp;e</translation>
    </message>
    <message>
        <source>Cover&apos;s r&amp;ules</source>
        <translation>Rege&amp;ln von Cover</translation>
    </message>
    <message>
        <source>%1 – Subsume</source>
        <translation>%1 – Subsume</translation>
    </message>
</context>
<context>
    <name>subsume::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
</context>
<context>
    <name>subsume::MapView</name>
    <message>
        <source>Sentences, one a line</source>
        <translation>Sätze, einer je Zeile</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Comparing sentences</source>
        <translation>Sätze werden verglichen</translation>
    </message>
    <message>
        <source>⇒ entails, ⊥ contradicts, · neither. The diagram shows only entailments, and leaves out those that follow from others. Click an arrow or a cell to see why.</source>
        <translation>⇒ impliziert, ⊥ widerspricht, · keins von beiden. Das Diagramm zeigt nur Folgerungen und lässt solche weg, die sich aus anderen ergeben. Ein Klick auf Pfeil oder Zelle zeigt den Grund.</translation>
    </message>
</context>
<context>
    <name>subsume::MarkedTextEdit</name>
    <message>
        <source>Not pasted: the text would be longer than the limit of %1 bytes.</source>
        <translation>Nicht eingefügt: Der Text wäre länger als die erlaubten %1 Bytes.</translation>
    </message>
</context>
<context>
    <name>subsume::MarksView</name>
    <message>
        <source>this folder has no answer files</source>
        <translation>dieser Ordner hat keine Antwortdateien</translation>
    </message>
    <message>
        <source>these answers are for the lesson %1. Open it, and mark them again</source>
        <translation>diese Antworten gehören zur Lektion %1. Öffnen Sie sie und bewerten Sie erneut</translation>
    </message>
    <message>
        <source>For all who gave this answer</source>
        <translation>Für alle mit dieser Antwort</translation>
    </message>
    <message>
        <source>Next to decide</source>
        <translation>Nächste offene</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>✓ right   ✗ wrong   – no answer   ? yours to decide   * your own mark</source>
        <translation>✓ richtig   ✗ falsch   – keine Antwort   ? Sie entscheiden   * Ihre eigene Bewertung</translation>
    </message>
    <message>
        <source>The commonest wrong answers</source>
        <translation>Die häufigsten falschen Antworten</translation>
    </message>
    <message>
        <source>The chosen answer</source>
        <translation>Die gewählte Antwort</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ Richtig</translation>
    </message>
    <message>
        <source>✗ Wrong</source>
        <translation>✗ Falsch</translation>
    </message>
    <message>
        <source>Take my mark back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Antworten werden bewertet</translation>
    </message>
    <message>
        <source>Students: %1. Questions: %2. Answers for you to decide: %3.</source>
        <translation>Abgaben: %1. Fragen: %2. Von Ihnen zu entscheiden: %3.</translation>
    </message>
    <message>
        <source>Click a mark to read the answer, or to change the mark.</source>
        <translation>Klicken Sie auf eine Bewertung, um die Antwort zu lesen oder die Bewertung zu ändern.</translation>
    </message>
    <message>
        <source>%1, question %2</source>
        <translation>%1, Frage %2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Files to look at</source>
        <translation>Zu prüfende Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>⚠ Files to look at: %1</source>
        <translation>⚠ Zu prüfende Dateien: %1</translation>
    </message>
</context>
<context>
    <name>subsume::MatrixPanel</name>
    <message>
        <source>%1 and %2 differ</source>
        <translation>%1 und %2 weichen ab</translation>
    </message>
</context>
<context>
    <name>subsume::MatrixView</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>%1. Hypothesis in rows, premise in columns; ● marks the chosen cells.</source>
        <translation>%1. Hypothese in Zeilen, Prämisse in Spalten; ● markiert die gewählten Zellen.</translation>
    </message>
    <message>
        <source>This metric has no part-by-part comparison for this pair. WWLKP has one for graphs, and TokP for words.</source>
        <translation>Diese Metrik vergleicht dieses Paar nicht Teil für Teil. WWLKP tut es für Graphen, TokP für Wörter.</translation>
    </message>
</context>
<context>
    <name>subsume::MetricsTab</name>
    <message>
        <source>How %1 comes to %2:</source>
        <translation>Wie %1 auf %2 kommt:</translation>
    </message>
    <message>
        <source>For comparison, %1 gives %2, for these reasons:</source>
        <translation>Zum Vergleich: %1 ergibt %2, aus diesen Gründen:</translation>
    </message>
    <message>
        <source>Imported scores</source>
        <translation>Importierte Werte</translation>
    </message>
</context>
<context>
    <name>subsume::ModelsDialog</name>
    <message>
        <source>&amp;Look up</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Add from &amp;folder…</source>
        <translation>Aus &amp;Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>Models and data</source>
        <translation>Modelle und Daten</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>Angehalten. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>A model&apos;s folder</source>
        <translation>Ordner eines Modells</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>owner/model</source>
        <translation>Eigentümer/Modell</translation>
    </message>
    <message>
        <source>&amp;Another model from Hugging Face:</source>
        <translation>&amp;Weiteres Modell von Hugging Face:</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Nothing is downloaded until you ask. Once here, it works offline.</source>
        <translation>Nichts wird ungefragt heruntergeladen. Was einmal da ist, läuft offline.</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Download and open</source>
        <translation>&amp;Herunterladen und öffnen</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>%1 wird heruntergeladen…</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>%1 ist installiert.</translation>
    </message>
    <message>
        <source>The classifier&apos;s classes</source>
        <translation>Die Klassen des Klassifikators</translation>
    </message>
    <message>
        <source>This classifier does not name its classes. If it was trained for entailment, its model card gives their order.</source>
        <translation>Dieser Klassifikator benennt seine Klassen nicht. Wurde er für Folgerungen trainiert, steht ihre Reihenfolge in seiner Modellkarte.</translation>
    </message>
    <message>
        <source>They &amp;stand for</source>
        <translation>Sie &amp;stehen für</translation>
    </message>
    <message>
        <source>Looking up %1…</source>
        <translation>%1 wird gesucht…</translation>
    </message>
    <message>
        <source>%1 is in the list, with its size and licence.</source>
        <translation>%1 steht mit Größe und Lizenz in der Liste.</translation>
    </message>
    <message>
        <source>Copying %1…</source>
        <translation>%1 wird kopiert…</translation>
    </message>
    <message>
        <source>Delete %1 from this computer?</source>
        <translation>%1 von diesem Rechner löschen?</translation>
    </message>
    <message>
        <source>Removing %1…</source>
        <translation>%1 wird entfernt…</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
</context>
<context>
    <name>subsume::NotesWindow</name>
    <message>
        <source>Presenter&apos;s notes</source>
        <translation>Vortragsnotizen</translation>
    </message>
    <message>
        <source>This step has no notes.</source>
        <translation>Dieser Schritt hat keine Notizen.</translation>
    </message>
</context>
<context>
    <name>subsume::OriginLine</name>
    <message>
        <source>Replace this graph by the parser&apos;s. This can be undone.</source>
        <translation>Diesen Graphen durch den des Parsers ersetzen. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>not parsed: %1</source>
        <translation>nicht geparst: %1</translation>
    </message>
    <message>
        <source>the sentence has changed since</source>
        <translation>der Satz wurde seither geändert</translation>
    </message>
    <message>
        <source>repaired: %1</source>
        <translation>repariert: %1</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Wird geparst…</translation>
    </message>
    <message>
        <source>Parse</source>
        <translation>Parsen</translation>
    </message>
    <message>
        <source>Parse again</source>
        <translation>Neu parsen</translation>
    </message>
</context>
<context>
    <name>subsume::PairListModel</name>
    <message>
        <source>%1, disputed</source>
        <translation>%1, strittig</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>Urteil: %1</translation>
    </message>
    <message>
        <source>Click for the file&apos;s order</source>
        <translation>Klicken für die Reihenfolge der Datei</translation>
    </message>
    <message>
        <source>Click to sort</source>
        <translation>Klicken zum Sortieren</translation>
    </message>
    <message>
        <source>The gold label: Entailment, Neutral or Contradiction</source>
        <translation>Das Goldlabel: Folgerung, Neutral oder Widerspruch</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Premise, hypothesis</source>
        <translation>Prämisse, Hypothese</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The class on which the labels agree</source>
        <translation>Die Klasse, in der die Labels übereinstimmen</translation>
    </message>
    <message>
        <source>The class by the rule</source>
        <translation>Die Klasse nach der Regel</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
</context>
<context>
    <name>subsume::PairListPanel</name>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>A graph pattern is PENMAN with wildcards, such as (x / * :polarity -)</source>
        <translation>Ein Graphmuster ist PENMAN mit Platzhaltern, etwa (x / * :polarity -)</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>F&amp;ilter</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Filter %1 entfernen</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Paare: %1</translation>
    </message>
    <message>
        <source>Pairs: %1 of %2</source>
        <translation>Paare: %1 von %2</translation>
    </message>
    <message>
        <source>No pair passes the filter.</source>
        <translation>Kein Paar passt zum Filter.</translation>
    </message>
    <message>
        <source>Show all pairs</source>
        <translation>Alle Paare zeigen</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <translation>Ganze Sätze</translation>
    </message>
    <message>
        <source>Words, id, #tag or pattern</source>
        <translation>Wörter, ID, #Schlagwort, Muster</translation>
    </message>
    <message>
        <source>Cover, the graph metrics and the search for findings use graphs.</source>
        <translation>Cover, die Graphmetriken und die Suche nach Befunden nutzen Graphen.</translation>
    </message>
    <message>
        <source>Parse (pairs with no graphs: %1)</source>
        <translation>Parsen (Paare ohne Graphen: %1)</translation>
    </message>
</context>
<context>
    <name>subsume::PairListView</name>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
</context>
<context>
    <name>subsume::Parsing</name>
    <message>
        <source>Parse sentence</source>
        <translation>Satz parsen</translation>
    </message>
    <message>
        <source>Parsing %1</source>
        <translation>%1 wird geparst</translation>
    </message>
    <message>
        <source>Parse missing graphs</source>
        <translation>Fehlende Graphen parsen</translation>
    </message>
    <message>
        <source>parsing was stopped; Data &gt; Parse missing graphs goes on from here</source>
        <translation>das Parsen wurde angehalten; Daten &gt; Fehlende Graphen parsen setzt hier fort</translation>
    </message>
</context>
<context>
    <name>subsume::PartialPage</name>
    <message>
        <source>Premise</source>
        <translation>Prämisse</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothese</translation>
    </message>
    <message>
        <source>Braces enclose what is shared; extra information is underlined.</source>
        <translation>Geschweifte Klammern umschließen Gemeinsames; Zusätzliches ist unterstrichen.</translation>
    </message>
    <message>
        <source>Wordnets and vectors…</source>
        <translation>Wortnetze und Vektoren…</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Klassifikatoren</translation>
    </message>
    <message>
        <source>Open the examples</source>
        <translation>Beispiele öffnen</translation>
    </message>
    <message>
        <source>Make pairs from posts…</source>
        <translation>Paare aus Beiträgen…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Which class is it?</source>
        <translation>Welche Klasse ist es?</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Keine Klasse</translation>
    </message>
    <message>
        <source>A pair needs two sentences or two graphs. Type them under Explore.</source>
        <translation>Ein Paar braucht zwei Sätze oder zwei Graphen. Geben Sie sie unter Erkunden ein.</translation>
    </message>
    <message>
        <source>By Cover on the graphs, the hypothesis is covered to %1 and the premise to %2.</source>
        <translation>Nach Cover auf den Graphen ist die Hypothese zu %1 abgedeckt und die Prämisse zu %2.</translation>
    </message>
    <message>
        <source>By their words, the hypothesis is covered to %1 and the premise to %2.</source>
        <translation>Nach den Wörtern ist die Hypothese zu %1 abgedeckt und die Prämisse zu %2.</translation>
    </message>
    <message>
        <source>Your model says %1.</source>
        <translation>Ihr Modell sagt %1.</translation>
    </message>
</context>
<context>
    <name>subsume::PartialState</name>
    <message>
        <source>Comparing the pairs of %1</source>
        <translation>Paare von %1 werden verglichen</translation>
    </message>
</context>
<context>
    <name>subsume::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Dismiss all</source>
        <translation>Alle ausblenden</translation>
    </message>
    <message>
        <source>And %1 more; subsume-cli check lists them all.</source>
        <translation>Und %1 weitere; subsume-cli check listet alle auf.</translation>
    </message>
    <message>
        <source>Problems and notes (%1)</source>
        <translation>Probleme und Hinweise (%1)</translation>
    </message>
</context>
<context>
    <name>subsume::ProfileTab</name>
    <message>
        <source>A row for each</source>
        <translation>Eine Zeile je</translation>
    </message>
    <message>
        <source>The columns are the metrics and models ticked under Figures. Click a cell to list its pairs.</source>
        <translation>Die Spalten sind die angekreuzten Metriken und Modelle des ersten Reiters. Ein Klick auf eine Zelle listet ihre Paare auf.</translation>
    </message>
    <message>
        <source>data set</source>
        <translation>Datensatz</translation>
    </message>
</context>
<context>
    <name>subsume::ReadingsTab</name>
    <message>
        <source>In the premise: %1</source>
        <translation>In der Prämisse: %1</translation>
    </message>
    <message>
        <source>In the hypothesis: %1</source>
        <translation>In der Hypothese: %1</translation>
    </message>
    <message>
        <source>Cover finds one reading. Others appear here when a quantifier meets another or a negation, as in “Every student read a book”, or when a pronoun could stand for several things.</source>
        <translation>Cover findet eine Lesart. Weitere erscheinen hier, wenn ein Quantor auf einen anderen oder eine Negation trifft, wie in „Every student read a book“, oder wenn ein Pronomen für Verschiedenes stehen könnte.</translation>
    </message>
</context>
<context>
    <name>subsume::RulesPanel</name>
    <message>
        <source>All on</source>
        <translation>Alle an</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Cover&apos;s rules</source>
        <translation>Regeln von Cover</translation>
    </message>
    <message>
        <source>Your word links</source>
        <translation>Ihre Wortbeziehungen</translation>
    </message>
    <message>
        <source>AUC of CoverP with these rules: %1</source>
        <translation>AUC von CoverP mit diesen Regeln: %1</translation>
    </message>
    <message>
        <source>Untick a rule to see its effect.</source>
        <translation>Wählen Sie eine Regel ab, um ihre Wirkung zu sehen.</translation>
    </message>
    <message>
        <source>Cover&apos;s reading</source>
        <translation>Covers Lesart</translation>
    </message>
    <message>
        <source>same scene</source>
        <translation>eine Szene</translation>
    </message>
    <message>
        <source>strict logic</source>
        <translation>strenge Logik</translation>
    </message>
    <message>
        <source>Same scene: “a man” in both sentences is one man, so “A man sings” contradicts “A man does not sing”.
Strict logic: they may be two men, so it does not.</source>
        <translation>Eine Szene: „a man“ ist in beiden Sätzen derselbe Mann, also widerspricht „A man sings“ dem Satz „A man does not sing“.
Strenge Logik: Es können zwei Männer sein, also ist es kein Widerspruch.</translation>
    </message>
</context>
<context>
    <name>subsume::ScatterTab</name>
    <message>
        <source>Hypothesis covered</source>
        <translation>Abdeckung der Hypothese</translation>
    </message>
    <message>
        <source>Premise covered</source>
        <translation>Abdeckung der Prämisse</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Fully covered from</source>
        <translation>Ganz gedeckt ab</translation>
    </message>
    <message>
        <source>Partly covered from</source>
        <translation>Teils gedeckt ab</translation>
    </message>
    <message>
        <source>Click a point or a row to list its pairs.</source>
        <translation>Ein Klick auf Punkt oder Zeile listet die Paare.</translation>
    </message>
    <message>
        <source>Covered to about %1 and %2</source>
        <translation>Abgedeckt zu etwa %1 und %2</translation>
    </message>
    <message>
        <source>%1 by the rule</source>
        <translation>%1 nach der Regel</translation>
    </message>
    <message>
        <source>Coverage both ways</source>
        <translation>Abdeckung in beide Richtungen</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>kein Label</translation>
    </message>
    <message>
        <source>Classes by the rule</source>
        <translation>Klassen nach der Regel</translation>
    </message>
    <message>
        <source>By the rule</source>
        <translation>Nach der Regel</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
</context>
<context>
    <name>subsume::ScoreBars</name>
    <message>
        <source>Scores under every metric</source>
        <translation>Werte nach jeder Metrik</translation>
    </message>
</context>
<context>
    <name>subsume::Scoreboard</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>%1 wird bewertet</translation>
    </message>
    <message>
        <source>Scoring %1 with %2</source>
        <translation>%1 wird mit %2 bewertet</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 wird ausgelassen: %2</translation>
    </message>
</context>
<context>
    <name>subsume::SettingsDialog</name>
    <message>
        <source>default (no model is installed)</source>
        <translation>Standard (kein Modell installiert)</translation>
    </message>
    <message>
        <source>default (%1)</source>
        <translation>Standard (%1)</translation>
    </message>
    <message>
        <source>Metric settings</source>
        <translation>Einstellungen der Metriken</translation>
    </message>
    <message>
        <source>must have the same concept, as in the paper</source>
        <translation>brauchen dasselbe Konzept, wie im Artikel</translation>
    </message>
    <message>
        <source>need only be paired, as in smatch.py</source>
        <translation>müssen nur gepaart sein, wie in smatch.py</translation>
    </message>
    <message>
        <source>do not count</source>
        <translation>zählen nicht</translation>
    </message>
    <message>
        <source>Smatch: the &amp;roots</source>
        <translation>Smatch: die &amp;Wurzeln</translation>
    </message>
    <message>
        <source>none: only equal words match</source>
        <translation>keine: nur gleiche Wörter passen</translation>
    </message>
    <message>
        <source>NMover, WWLK: word vectors</source>
        <translation>NMover, WWLK: Wortvektoren</translation>
    </message>
    <message>
        <source>GloVe, word2vec or fastText vectors</source>
        <translation>Vektoren von GloVe, word2vec oder fastText</translation>
    </message>
    <message>
        <source>WWLK: &amp;steps (K)</source>
        <translation>WWLK: &amp;Schritte (K)</translation>
    </message>
    <message>
        <source>BertSco: &amp;encoder</source>
        <translation>BertSco: &amp;Encoder</translation>
    </message>
    <message>
        <source>NLI: &amp;classifier</source>
        <translation>NLI: &amp;Klassifikator</translation>
    </message>
    <message>
        <source>Models are installed under Data &gt; Models and data.</source>
        <translation>Modelle installieren Sie unter Daten &gt; Modelle und Daten.</translation>
    </message>
</context>
<context>
    <name>subsume::SituationPicture</name>
    <message>
        <source>The individuals of the counter-example</source>
        <translation>Die Individuen des Gegenbeispiels</translation>
    </message>
    <message>
        <source>Nobody and nothing</source>
        <translation>Niemand und nichts</translation>
    </message>
</context>
<context>
    <name>subsume::SlicesTab</name>
    <message>
        <source>Slice by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>construction and length</source>
        <translation>Konstruktion und Länge</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>Schlagwort</translation>
    </message>
    <message>
        <source>No pair has a tag yet. Select pairs in the list and press Ctrl+T.</source>
        <translation>Noch kein Paar hat ein Schlagwort. Wählen Sie Paare in der Liste und drücken Sie Strg+T.</translation>
    </message>
</context>
<context>
    <name>subsume::StagePicture</name>
    <message>
        <source>(by default)</source>
        <translation>(Standard)</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>Prämisse</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothese</translation>
    </message>
    <message>
        <source>This form is too large for boxes.</source>
        <translation>Diese Form ist zu groß für Kästen.</translation>
    </message>
</context>
<context>
    <name>subsume::StatementEditors</name>
    <message>
        <source>&amp;Premise</source>
        <translation>&amp;Prämisse</translation>
    </message>
    <message>
        <source>H&amp;ypothesis</source>
        <translation>H&amp;ypothese</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>Prämisse</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothese</translation>
    </message>
    <message>
        <source>Premise in PENMAN</source>
        <translation>Prämisse in PENMAN</translation>
    </message>
    <message>
        <source>Hypothesis in PENMAN</source>
        <translation>Hypothese in PENMAN</translation>
    </message>
    <message>
        <source>The graph in PENMAN, such as (p / play-01 :ARG0 (b / boy))</source>
        <translation>Der Graph in PENMAN, etwa (p / play-01 :ARG0 (b / boy))</translation>
    </message>
    <message>
        <source>⚠ Line %1, column %2: %3</source>
        <translation>⚠ Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>English sentences, one a line</source>
        <translation>Englische Sätze, einer je Zeile</translation>
    </message>
    <message>
        <source>Does this follow?</source>
        <translation>Folgt dies?</translation>
    </message>
</context>
<context>
    <name>subsume::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume scoring</source>
        <translation>Weiter bewerten</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Changes are kept; the project has no name yet</source>
        <translation>Änderungen sind gesichert; das Projekt hat noch keinen Namen</translation>
    </message>
    <message>
        <source>All changes saved</source>
        <translation>Alle Änderungen gespeichert</translation>
    </message>
    <message>
        <source>⚠ Changes are not saved</source>
        <translation>⚠ Änderungen sind nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>subsume::StepForm</name>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>**bold**, *italics*, - lists. A step may be text alone.</source>
        <translation>**fett**, *kursiv*, - Listen. Ein Schritt darf nur Text sein.</translation>
    </message>
    <message>
        <source>Premises</source>
        <translation>Prämissen</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Eine je Zeile</translation>
    </message>
    <message>
        <source>Premise graph</source>
        <translation>Graph der Prämisse</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothese</translation>
    </message>
    <message>
        <source>Hypothesis graph</source>
        <translation>Graph der Hypothese</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>Graphen</translation>
    </message>
    <message>
        <source>Partial entailment</source>
        <translation>Partielle Folgerung</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybrid</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lesarten</translation>
    </message>
    <message>
        <source>Counter-example</source>
        <translation>Gegenbeispiel</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>CoverP; for the hybrid two, as in SmatchP, TokP</source>
        <translation>CoverP; für den Hybrid zwei, etwa SmatchP, TokP</translation>
    </message>
    <message>
        <source>Subsume&apos;s own</source>
        <translation>Die von Subsume</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>To be marked in homework: dog, animal</source>
        <translation>In der Hausaufgabe zu markieren: dog, animal</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Shown with the answer</source>
        <translation>Wird mit der Antwort gezeigt</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Change one word so that…</source>
        <translation>Ändern Sie ein Wort so, dass…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A verdict, the most words that may change, and “premise” if that is the side to change. These stay English.</source>
        <translation>Ein Urteil, die Höchstzahl geänderter Wörter und „premise“, falls diese Seite zu ändern ist. Diese Angaben bleiben englisch.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>A sentence that reaches the goal</source>
        <translation>Ein Satz, der das Ziel erreicht</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>For the presenter alone</source>
        <translation>Nur für die Vortragenden</translation>
    </message>
</context>
<context>
    <name>subsume::StepList</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Einen Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Add a copy of this step</source>
        <translation>Eine Kopie dieses Schritts hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Diesen Schritt entfernen</translation>
    </message>
    <message>
        <source>↑ Earlier</source>
        <translation>↑ Früher</translation>
    </message>
    <message>
        <source>Move this step up, or drag it</source>
        <translation>Diesen Schritt nach oben schieben oder ziehen</translation>
    </message>
    <message>
        <source>↓ Later</source>
        <translation>↓ Später</translation>
    </message>
    <message>
        <source>Move this step down, or drag it</source>
        <translation>Diesen Schritt nach unten schieben oder ziehen</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(leer)</translation>
    </message>
</context>
<context>
    <name>subsume::StepView</name>
    <message>
        <source>Premise</source>
        <translation>Prämisse</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothese</translation>
    </message>
    <message>
        <source>Threshold or α</source>
        <translation>Schwelle oder α</translation>
    </message>
    <message>
        <source>Note the class&apos;s guess, to compare it with the answer.</source>
        <translation>Die Vermutung der Klasse festhalten, um sie mit der Antwort zu vergleichen.</translation>
    </message>
    <message>
        <source>✓ as you guessed</source>
        <translation>✓ wie vermutet</translation>
    </message>
    <message>
        <source>You guessed %1</source>
        <translation>Vermutet: %1</translation>
    </message>
    <message>
        <source>Premises</source>
        <translation>Prämissen</translation>
    </message>
    <message>
        <source>**Task:** %1</source>
        <translation>**Aufgabe:** %1</translation>
    </message>
</context>
<context>
    <name>subsume::TeachPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Which entail which</source>
        <translation>Was folgt woraus</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Reset all steps</source>
        <translation>Alle Schritte zurücksetzen</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Back to the slides</source>
        <translation>Zurück zu den Folien</translation>
    </message>
    <message>
        <source>Edit this lesson or, if it is built in, a copy of it.</source>
        <translation>Diese Lektion bearbeiten oder, wenn sie eingebaut ist, eine Kopie davon.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>Mark a folder of answers…</source>
        <translation>Ordner mit Antworten bewerten…</translation>
    </message>
    <message>
        <source>The folder with the answer files</source>
        <translation>Der Ordner mit den Antwortdateien</translation>
    </message>
    <message>
        <source>Show the last marks</source>
        <translation>Letzte Bewertungen zeigen</translation>
    </message>
    <message>
        <source>Presenter&apos;s notes</source>
        <translation>Vortragsnotizen</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (meine Kopie)</translation>
    </message>
    <message>
        <source>Your last changes to the lesson could not be saved.</source>
        <translation>Ihre letzten Änderungen an der Lektion konnten nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>subsume::TeachRecord</name>
    <message>
        <source>your work in Teach cannot be kept in this file</source>
        <translation>Ihre Arbeit in Lehren kann in dieser Datei nicht aufbewahrt werden</translation>
    </message>
</context>
<context>
    <name>subsume::ThresholdPanel</name>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision-recall</source>
        <translation>Präzision–Recall</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Drag on a plot to move the threshold. Click a count to list its pairs. A metric&apos;s own verdicts are under “Three classes”.</source>
        <translation>Ziehen Sie im Diagramm, um die Schwelle zu verschieben. Ein Klick auf eine Anzahl listet ihre Paare. Die eigenen Urteile einer Metrik stehen unter „Drei Klassen“.</translation>
    </message>
    <message>
        <source>Yes from a score of</source>
        <translation>Ja ab dem Wert</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC-Kurven</translation>
    </message>
    <message>
        <source>Precision-recall curves</source>
        <translation>Präzision-Recall-Kurven</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>%1 against a threshold</source>
        <translation>%1 an einer Schwelle</translation>
    </message>
    <message>
        <source>Precision %1, recall %2
F1 %3, errors %4</source>
        <translation>Präzision %1, Recall %2
F1 %3, Fehler %4</translation>
    </message>
    <message>
        <source>entailed, %1 %2 %3</source>
        <translation>Folgerung, %1 %2 %3</translation>
    </message>
    <message>
        <source>not entailed, %1 %2 %3</source>
        <translation>keine Folgerung, %1 %2 %3</translation>
    </message>
</context>
<context>
    <name>subsume::VerdictPanel</name>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Before your edit: %1 (change %2).</source>
        <translation>Vor Ihrer Änderung: %1 (Differenz %2).</translation>
    </message>
    <message>
        <source>Before your edit: %1.</source>
        <translation>Vor Ihrer Änderung: %1.</translation>
    </message>
    <message>
        <source>Click Parse above for this pair, or choose Data &gt; Parse missing graphs for all.</source>
        <translation>Klicken Sie für dieses Paar oben auf Parsen, oder wählen Sie für alle Daten &gt; Fehlende Graphen parsen.</translation>
    </message>
    <message>
        <source>This metric runs from −1 to 1.</source>
        <translation>Diese Metrik reicht von −1 bis 1.</translation>
    </message>
    <message>
        <source>Scored as following</source>
        <translation>Als Folgerung gewertet</translation>
    </message>
    <message>
        <source>Scored as not following</source>
        <translation>Nicht als Folgerung gewertet</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>Its threshold is %1. A score proves nothing.</source>
        <translation>Die Schwelle ist %1. Ein Wert beweist nichts.</translation>
    </message>
    <message>
        <source>gold agrees</source>
        <translation>Gold stimmt zu</translation>
    </message>
    <message>
        <source>gold: %1</source>
        <translation>Gold: %1</translation>
    </message>
</context>
<context>
    <name>subsume::Workbench</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
</context>
</TS>
