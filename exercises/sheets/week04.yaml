title:
  en: When no halfspace fits
  de: Wenn kein Halbraum passt
# due: 2027-02-05 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        On the last sheet you proved that a Farkas vector rules out separation. Now you look for such
        a witness, and then settle for as few errors as possible. Question q3 prepares next week's
        proof that this is hard.

        **By hand:** q1, from a drawing, and q4. **On the computer:** q2 and q3, by trying all
        candidates. For q2, think first about which finitely many lines are enough.
      de: |
        Auf dem letzten Blatt haben Sie gezeigt, dass ein Farkas-Vektor eine Trennung ausschließt. Nun
        suchen Sie einen solchen Nachweis und begnügen sich dann mit möglichst wenigen Fehlern. Aufgabe
        q3 bereitet den Beweis der nächsten Woche vor, dass das schwer ist.

        **Von Hand:** q1 mit einer Zeichnung, und q4. **Am Rechner:** q2 und q3, durch Ausprobieren
        aller Kandidaten. Überlegen Sie bei q2 zuerst, welche endlich vielen Geraden genügen.
  - id: q1
    exercise: separable-or-not
    points: 4
    settings: {dimension: 2, size: 8, difficulty: medium, outcome: inseparable}
  - {id: q2, exercise: fewest-errors, points: 5, settings: {dimension: 2, size: 16, flips: 3}}
  - {id: q3, exercise: max-e2-sat, points: 4, settings: {variables: 10, clauses: 30}}
  - id: q4
    points: 7
    written:
      en: |
        A linear program can still be used on a sample that is not separable. It minimises
        $\sum_i \xi_i$ over $w$, $u$ and $\xi_i \ge 0$, subject to
        $y^{(i)} (\langle w, x^{(i)} \rangle - u) \ge 1 - \xi_i$ for all $i$.

        (a) Prove that for every feasible $(w, u, \xi)$, the halfspace $h_{w,u}$ makes at most
        $\sum_i \xi_i$ errors.

        (b) A sample on the real line has five examples $(x, y)$: twice $(1, +1)$, twice $(-1, -1)$,
        and once $(-10, +1)$. What is the least number of errors that a halfspace makes on it?

        (c) Prove that on this sample no optimal solution of the program has the least number of
        errors. Compare with $w = 0$.
      de: |
        Auch ohne Separierbarkeit lässt sich ein lineares Programm einsetzen. Es minimiert
        $\sum_i \xi_i$ über $w$, $u$ und $\xi_i \ge 0$ unter den Bedingungen
        $y^{(i)} (\langle w, x^{(i)} \rangle - u) \ge 1 - \xi_i$ für alle $i$.

        (a) Zeigen Sie: Für jedes zulässige $(w, u, \xi)$ macht der Halbraum $h_{w,u}$ höchstens
        $\sum_i \xi_i$ Fehler.

        (b) Eine Trainingsmenge auf der reellen Achse hat fünf Beispiele $(x, y)$: zweimal $(1, +1)$,
        zweimal $(-1, -1)$ und einmal $(-10, +1)$. Wie viele Fehler macht ein bester Halbraum auf ihr?

        (c) Zeigen Sie, dass hier keine optimale Lösung des Programms die kleinste Fehlerzahl erreicht.
        Vergleichen Sie mit $w = 0$.
    solution:
      en: |
        (a) If $h_{w,u}$ errs on example $i$, then $y^{(i)} (\langle w, x^{(i)} \rangle - u) \le 0$, so
        $\xi_i \ge 1$. All other $\xi_i$ are at least $0$.

        (b) One. The halfspace $x \ge 0$ errs only at $-10$. None is without error, because the
        negative point $-1$ lies between the positive points $-10$ and $1$.

        (c) With $w = 0$ and $u = -1$, the positive examples need $\xi_i = 0$ and the two negative ones
        $\xi_i = 2$. So the optimum is at most $4$.

        Now let $(w, u, \xi)$ be feasible with only one error. The points $1$ and $-1$ count twice, so
        both are classified correctly: $-w < u \le w$, and hence $w > 0$. The constraints give

        $$\sum_i \xi_i \ge 2(1 - w + u) + 2(1 - w - u) + (1 + 10w + u) = 5 + 6w + u > 5 + 5w > 4.$$

        So it is not optimal.
      de: |
        (a) Irrt $h_{w,u}$ bei Beispiel $i$, so ist $y^{(i)} (\langle w, x^{(i)} \rangle - u) \le 0$,
        also $\xi_i \ge 1$. Alle übrigen $\xi_i$ sind mindestens $0$.

        (b) Einen. Der Halbraum $x \ge 0$ irrt nur bei $-10$. Fehlerfrei ist keiner, denn der negative
        Punkt $-1$ liegt zwischen den positiven Punkten $-10$ und $1$.

        (c) Mit $w = 0$ und $u = -1$ genügt $\xi_i = 0$ für die positiven Beispiele und $\xi_i = 2$ für
        die beiden negativen. Das Optimum ist also höchstens $4$.

        Sei nun $(w, u, \xi)$ zulässig mit nur einem Fehler. Die Punkte $1$ und $-1$ zählen doppelt,
        werden also beide korrekt klassifiziert: $-w < u \le w$ und damit $w > 0$. Die Bedingungen
        ergeben

        $$\sum_i \xi_i \ge 2(1 - w + u) + 2(1 - w - u) + (1 + 10w + u) = 5 + 6w + u > 5 + 5w > 4.$$

        Diese Lösung ist also nicht optimal.
    rubric:
      - id: slack
        points: 2
        text:
          en: (a) Shows that an error forces $\xi_i \ge 1$, and sums
          de: (a) Zeigt, dass ein Fehler $\xi_i \ge 1$ erzwingt, und summiert
      - id: least
        points: 1
        text:
          en: (b) Shows that one error is possible and unavoidable
          de: (b) Zeigt, dass ein Fehler möglich und unvermeidlich ist
      - id: upper
        points: 1
        text:
          en: (c) Gives a feasible solution of small value, such as $4$
          de: (c) Gibt eine zulässige Lösung mit kleinem Wert an, etwa $4$
      - id: shape
        points: 1
        text:
          en: (c) Describes all halfspaces with one error
          de: (c) Beschreibt alle Halbräume mit einem Fehler
      - id: lower
        points: 2
        text:
          en: (c) Shows that each of them has a larger value
          de: (c) Zeigt, dass jeder von ihnen einen größeren Wert hat
