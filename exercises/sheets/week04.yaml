title:
  en: Growth functions and VC dimension
  de: Wachstumsfunktion und VC-Dimension
# due: 2027-02-05 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: >-
        A class with infinitely many hypotheses still labels $N$ points in only finitely many ways.
        Counting these labellings measures how rich the class is.
      de: >-
        Auch eine Klasse mit unendlich vielen Hypothesen erzeugt auf $N$ Punkten nur endlich viele
        Dichotomien. Ihre Anzahl misst, wie reichhaltig die Klasse ist.
  - {id: q1, exercise: count-dichotomies, points: 3}
  - {id: q2, exercise: growth-function, points: 3}
  - {id: q3, exercise: sauer-bound, points: 3}
  - text:
      en: >-
        Halfspaces in $\mathbb{R}^d$ have VC dimension $d + 1$. The next two questions carry out the
        two halves of the proof on concrete points.
      de: >-
        Halbräume im $\mathbb{R}^d$ haben die VC-Dimension $d + 1$. In den nächsten beiden Aufgaben
        führen Sie die beiden Teile des Beweises an konkreten Punkten durch.
  - {id: q4, exercise: shatter-points, points: 3}
  - {id: q5, exercise: unrealisable-labelling, points: 4}
  # For marking: the four points (±1, 0), (0, ±1) are shattered (2 points). Among any five, a
  # rectangle that holds a leftmost, a rightmost, a lowest and a highest point holds them all, and
  # at least one point is none of those chosen (2 points; ties must be covered).
  - id: q6
    points: 4
    written:
      en: >-
        A closed rectangle $[a, b] \times [c, d]$ labels the points in it with $+1$ and the rest of
        the plane with $-1$. Determine the VC dimension of the class of all such rectangles, and
        prove both the lower and the upper bound.
      de: >-
        Ein abgeschlossenes Rechteck $[a, b] \times [c, d]$ gibt den Punkten darin das Label $+1$
        und dem Rest der Ebene $-1$. Bestimmen Sie die VC-Dimension der Klasse aller solchen
        Rechtecke, und beweisen Sie die untere und die obere Schranke.
