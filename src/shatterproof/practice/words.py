"""What the quizzes themselves say, in English and German."""

from functools import cache

from shatterproof.core.texts import LANGUAGES

_WORDS = {
    "practice": ("Practice", "Üben"),
    "headline": ("Practise learning theory", "Lerntheorie üben"),
    "welcome": (
        "Every exercise comes with new numbers each time, and every answer is checked at once. "
        "Nothing here counts towards a mark.",
        "Jede Aufgabe kommt jedes Mal mit neuen Zahlen, und jede Antwort wird sofort geprüft. "
        "Nichts davon geht in eine Note ein.",
    ),
    "all": ("All exercises", "Alle Aufgaben"),
    "topics": ("Topics", "Themen"),
    "sheets": ("Sheets", "Übungsblätter"),
    "topic-halfspaces": ("Halfspaces and linear programs", "Halbräume und lineare Programme"),
    "topic-hardness": ("Hardness of learning", "Schwere Lernprobleme"),
    "topic-vc-dimension": ("Growth and VC dimension", "Wachstum und VC-Dimension"),
    "topic-bounds": ("Generalization bounds", "Generalisierungsschranken"),
    "start-all": ("Practise everything", "Alles üben"),
    "start": ("Practise", "Üben"),
    "mastered": ("Solved: {done} of {count}", "Gelöst: {done} von {count}"),
    "solved": ("solved", "gelöst"),
    "revisit": ("try again", "wiederholen"),
    "privacy": (
        "Your progress is stored in this browser and nowhere else.",
        "Ihr Fortschritt wird nur in diesem Browser gespeichert.",
    ),
    "forget": ("Reset progress", "Fortschritt löschen"),
    "forget-really": ("Reset all your progress?", "Den gesamten Fortschritt löschen?"),
    "needs-script": (
        "Checking an answer needs JavaScript.",
        "Zum Prüfen einer Antwort wird JavaScript benötigt.",
    ),
    "variant": ("Variant", "Variante"),
    "share": ("Copy link", "Link kopieren"),
    "shared": ("Link copied", "Link kopiert"),
    "figure": ("Figure for this exercise", "Abbildung zur Aufgabe"),
    "answer-figure": ("Figure with your answer", "Abbildung mit Ihrer Antwort"),
    "answer": ("Your answer", "Ihre Antwort"),
    "to-answer": ("Skip to the answer", "Zur Antwort springen"),
    "or-type": ("or type", "oder tippen"),
    "read-as": ("Read as", "Gelesen als"),
    "check": ("Check", "Prüfen"),
    "hint": ("Hint", "Hinweis"),
    "solution": ("Worked solution", "Musterlösung"),
    "another": ("New numbers", "Neue Zahlen"),
    "next": ("Next question", "Nächste Aufgabe"),
    "attempt": ("Attempt {count}", "{count}. Versuch"),
    "free-attempt": ("This does not count as an attempt.", "Das zählt nicht als Versuch."),
    "correct": ("Correct", "Richtig"),
    "partial": ("Partly correct", "Teilweise richtig"),
    "wrong": ("Not yet correct", "Noch nicht richtig"),
    "invalid": ("Could not be read", "Nicht lesbar"),
    "missing": ("No answer", "Keine Antwort"),
    "needs-review": ("Could not be checked", "Nicht prüfbar"),
    "our-fault": (
        "The fault is ours. Please tell your instructor which variant this is.",
        "Der Fehler liegt bei uns. Bitte melden Sie diese Variante Ihrer Kursleitung.",
    ),
    "settings": ("Size and difficulty", "Größe und Schwierigkeit"),
    "apply": ("Apply", "Übernehmen"),
    "yes": ("yes", "ja"),
    "no": ("no", "nein"),
    "drag": (
        "Drag the handles, or select one and use the arrow keys. The shaded side is positive.",
        "Ziehen Sie die Griffe, oder wählen Sie einen aus und nutzen Sie die Pfeiltasten. "
        "Die gefärbte Seite ist die positive.",
    ),
    "turn-line": ("Turn the line, handle {number}", "Gerade drehen, Griff {number}"),
    "shift-line": ("Shift the line", "Gerade verschieben"),
    "flip": ("Swap sides", "Seiten tauschen"),
    "wrong-side": ("Points on the wrong side: {count}", "Punkte auf der falschen Seite: {count}"),
    "satisfied": (
        "Clauses satisfied: {count} of {total}",
        "Erfüllte Klauseln: {count} von {total}",
    ),
    "chosen": ("Chosen, in order", "Gewählt, in dieser Reihenfolge"),
    "none-chosen": (
        "Add entries from the list below.",
        "Fügen Sie Einträge aus der Liste unten hinzu.",
    ),
    "repeated-list": (
        "Show the list here (it is also under “Your answer”)",
        "Liste hier anzeigen (sie steht auch unter „Ihre Antwort“)",
    ),
    "left-out": ("Left out", "Weggelassen"),
    "add": ("Add {option}", "{option} hinzufügen"),
    "remove": ("Leave out {option}", "{option} weglassen"),
    "up": ("Move {option} up", "{option} nach oben"),
    "down": ("Move {option} down", "{option} nach unten"),
    "rows": (
        "One row per line, or rows in brackets: (1, 2), (3, 4)",
        "Zeilenweise oder in Klammern: (1, 2), (3, 4)",
    ),
    "offline": (
        "The server did not answer. Your input is still here; please try again.",
        "Der Server antwortet nicht. Ihre Eingabe bleibt erhalten; versuchen Sie es noch einmal.",
    ),
    "error-400": ("This request cannot be used.", "Diese Anfrage ist nicht verwendbar."),
    "error-404": ("There is no such page.", "Diese Seite gibt es nicht."),
    "error-413": ("This answer is too long.", "Diese Antwort ist zu lang."),
    "error-500": (
        "Something went wrong on our side. Please try another variant.",
        "Bei uns ist etwas schiefgegangen. Bitte versuchen Sie eine andere Variante.",
    ),
    "error-503": (
        "The server is busy. Please try again in a moment.",
        "Der Server ist ausgelastet. Bitte versuchen Sie es gleich noch einmal.",
    ),
    "commands": (
        "Type your answer, or :hint, :solution, :skip or :quit.",
        "Geben Sie Ihre Antwort ein oder :hinweis, :lösung, :weiter oder :ende.",
    ),
    "keep": (
        "Enter alone keeps a part as it was, and three dots (...) clear it.",
        "Enter allein übernimmt einen Teil unverändert, drei Punkte (...) leeren ihn.",
    ),
    "may-skip": (
        "Enter alone leaves a part blank.",
        "Enter allein lässt einen Teil leer.",
    ),
    "question": ("Question {count}", "Aufgabe {count}"),
    "no-more-hints": ("There are no more hints.", "Es gibt keine weiteren Hinweise."),
    "go-on": (
        "Enter: next question, :solution, :quit",
        "Enter: nächste Aufgabe, :lösung, :ende",
    ),
    "summary": ("Summary", "Zusammenfassung"),
    "exercise": ("Exercise", "Aufgabe"),
    "result": ("Result", "Ergebnis"),
    "attempts": ("Attempts", "Versuche"),
    "hints": ("Hints", "Hinweise"),
    "skipped": ("Skipped", "Übersprungen"),
    "revealed": ("Solution shown", "Lösung angesehen"),
}


@cache
def words(language: str) -> dict[str, str]:
    return {key: pair[LANGUAGES.index(language)] for key, pair in _WORDS.items()}
