title:
  en: When no halfspace fits
  de: Wenn kein Halbraum passt
# due: 2027-01-22 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: >-
        Not every sample can be separated. You prove which case holds, remove the threshold by
        adding a coordinate, and then settle for as few errors as possible.
      de: >-
        Nicht jede Trainingsmenge lässt sich trennen. Sie weisen nach, welcher Fall vorliegt, ersetzen
        den Schwellenwert durch eine weitere Koordinate und suchen dann einen Halbraum mit möglichst
        wenigen Fehlern.
  - {id: q1, exercise: separable-or-not, points: 4}
  - {id: q2, exercise: homogeneous-lift, points: 4}
  - {id: q3, exercise: fewest-errors, points: 4}
  - text:
      en: >-
        Minimising the number of errors is NP-hard if the dimension is part of the input. The proof
        starts from the following problem.
      de: >-
        Die Anzahl der Fehler zu minimieren ist NP-schwer, wenn die Dimension Teil der Eingabe ist.
        Der Beweis geht vom folgenden Problem aus.
  - {id: q4, exercise: max-e2-sat, points: 4}
  # For marking: (a) a halfspace and its complement are both convex, so a common point would get
  # both labels (2 points); (b) the diagonals of a square meet in its centre (2 points).
  - id: q5
    points: 4
    written:
      en: |
        Consider a finite sample in $\mathbb{R}^d$ with labels $\pm 1$, and the halfspaces that label $x$ with $+1$ exactly if $\langle w, x \rangle \ge u$.

        (a) Prove: if the convex hull of the positive points meets that of the negative points, then every halfspace makes at least one error.

        (b) Use this to give four points in the plane, no three on a line, with labels that no halfspace produces.
      de: |
        Betrachten Sie eine endliche Trainingsmenge im $\mathbb{R}^d$ mit Labels $\pm 1$ und die Halbräume, die $x$ genau dann das Label $+1$ geben, wenn $\langle w, x \rangle \ge u$ gilt.

        (a) Zeigen Sie: Schneidet die konvexe Hülle der positiven Punkte die der negativen Punkte, so macht jeder Halbraum mindestens einen Fehler.

        (b) Geben Sie damit vier Punkte in der Ebene an, von denen keine drei auf einer Geraden liegen, und Labels, die kein Halbraum erzeugt.
