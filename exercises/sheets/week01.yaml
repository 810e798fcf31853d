title:
  en: Halfspaces and linear programs
  de: Halbräume und lineare Programme
# due: 2027-01-15 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: >-
        A halfspace labels a point $x$ with $+1$ if $\langle w, x \rangle \ge u$, and with $-1$
        otherwise. You first apply a given halfspace, then find one that fits a sample.
      de: >-
        Ein Halbraum gibt einem Punkt $x$ das Label $+1$, falls $\langle w, x \rangle \ge u$ gilt,
        und sonst $-1$. Sie wenden zuerst einen gegebenen Halbraum an und suchen dann selbst einen,
        der zu einer Trainingsmenge passt.
  - {id: q1, exercise: classify-points, points: 3}
  - {id: q2, exercise: separating-hyperplane, points: 4}
  - text:
      en: >-
        A drawing only helps in the plane. In any dimension, a linear program finds a separating
        halfspace if there is one. The remaining questions show how.
      de: >-
        Eine Zeichnung hilft nur in der Ebene. Ein lineares Programm findet in jeder Dimension einen
        trennenden Halbraum, sofern es einen gibt. Die übrigen Aufgaben zeigen, wie das geht.
  - {id: q3, exercise: lp-outcome, points: 4}
  - {id: q4, exercise: separation-lp, points: 4}
  - {id: q5, exercise: rescale-separator, points: 5}
