title:
  en: Proving the VC inequality
  de: Der Beweis der VC-Ungleichung
# due: 2027-02-19 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: >-
        The proof replaces the unknown true error by the error on a second sample. Then only the
        labellings of $2N$ points matter, and a union bound over them is finite. You compute both
        steps on small cases.
      de: >-
        Der Beweis ersetzt den unbekannten wahren Fehler durch den Fehler auf einer zweiten
        Lernmenge. Dann zählen nur noch die endlich vielen Dichotomien auf $2N$ Punkten, über die
        sich summieren lässt. Beide Schritte rechnen Sie an kleinen Beispielen nach.
  - {id: q1, exercise: ghost-sample, points: 6}
  - {id: q2, exercise: split-deviation, points: 6}
  - {id: q3, exercise: vc-proof, points: 4}
  # For marking: (a) the indicator of the sample has training error 0 and, as a finite set has
  # probability 0, true error 1 (2 points). (b) Every finite set is shattered, so m(2N) = 4^N and
  # the bound 4 exp(N (ln 4 - ε²/8)) exceeds 1: it holds, and says nothing (2 points).
  - id: q4
    points: 4
    written:
      en: |
        Points are drawn uniformly from $[0, 1]$, and every point has the true label $+1$. The class $H$ holds all hypotheses that label finitely many points with $+1$ and the rest with $-1$.

        (a) Show that for every sample some hypothesis in $H$ has training error $0$ and true error $1$.

        (b) Determine the growth function $m_H$. Why does (a) not contradict the bound $4\, m_H(2N)\, e^{-\varepsilon^2 N / 8}$ of the VC inequality?
      de: |
        Punkte werden gleichverteilt aus $[0, 1]$ gezogen, und jeder Punkt hat das wahre Label $+1$. Die Klasse $H$ enthält alle Hypothesen, die endlich vielen Punkten das Label $+1$ geben und allen übrigen $-1$.

        (a) Zeigen Sie, dass es zu jeder Lernmenge eine Hypothese in $H$ mit Trainingsfehler $0$ und wahrem Fehler $1$ gibt.

        (b) Bestimmen Sie die Wachstumsfunktion $m_H$. Warum widerspricht (a) nicht der Schranke $4\, m_H(2N)\, e^{-\varepsilon^2 N / 8}$ aus der VC-Ungleichung?
