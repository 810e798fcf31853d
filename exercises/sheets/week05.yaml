title:
  en: Using the VC inequality
  de: Die VC-Ungleichung anwenden
# due: 2027-02-12 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: >-
        The VC inequality ties together the sample size $N$, the accuracy $\varepsilon$ and the
        failure probability $\delta$. You solve it for each of the three in turn.
      de: >-
        Die VC-Ungleichung verknüpft den Umfang $N$ der Lernmenge, die Genauigkeit $\varepsilon$ und
        die Irrtumswahrscheinlichkeit $\delta$. Sie lösen sie nacheinander nach jeder der drei
        Größen auf.
  - {id: q1, exercise: failure-probability, points: 3}
  - {id: q2, exercise: generalization-bound, points: 3}
  - {id: q3, exercise: sample-size, points: 4}
  - text:
      en: A richer class fits the sample better, but pays for it with a weaker guarantee.
      de: Eine reichere Klasse passt besser zur Lernmenge, liefert aber eine schwächere Garantie.
  - {id: q4, exercise: choose-model, points: 5}
  # For marking: (a) the class was chosen from the data, so the bound for a class fixed in advance
  # does not apply; the class that counts is all that could have been chosen (2 points).
  # (b) Hoeffding on the fresh points: 2 exp(-2 ε² 1000) = 0.05 gives ε ≈ 0.043 (3 points).
  - id: q5
    points: 5
    written:
      en: |
        Someone studies a sample, then designs a hypothesis $g$ that makes no error on it. They argue: "The class $\{g\}$ has only one member, so its growth function is $1$, and the VC inequality guarantees a small error on new data."

        (a) Which assumption of the inequality is violated, and which class would have to be used?

        (b) Now $g$ is tested on $1000$ new, independently drawn points. Which inequality applies, and which bound on the difference between test error and true error does it give with probability at least $0.95$?
      de: |
        Jemand untersucht eine Lernmenge, entwirft dann eine Hypothese $g$, die darauf keinen Fehler macht, und argumentiert: „Die Klasse $\{g\}$ hat nur ein Element. Ihre Wachstumsfunktion ist also $1$, und die VC-Ungleichung garantiert einen kleinen Fehler auf neuen Daten.“

        (a) Welche Voraussetzung der Ungleichung ist verletzt, und welche Klasse müsste man betrachten?

        (b) Nun wird $g$ auf $1000$ neuen, unabhängig gezogenen Punkten getestet. Welche Ungleichung ist anwendbar, und welche Schranke für den Abstand zwischen Testfehler und wahrem Fehler liefert sie mit Wahrscheinlichkeit mindestens $0.95$?
