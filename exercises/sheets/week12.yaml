title:
  en: Choosing a model
  de: Modellwahl
# due: 2027-04-02 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        A richer class fits the sample better, but has a weaker guarantee. You weigh the two, and meet
        a measure of richness that looks at the sample itself.

        **By hand:** q3, with a calculator, and q4. **On the computer:** q1 and q2. Work with
        logarithms there, as the growth function can overflow.
      de: |
        Eine reichere Klasse passt besser zur Lernmenge, liefert aber eine schwächere Garantie. Sie wägen
        beides ab und lernen ein Komplexitätsmaß kennen, das die Lernmenge selbst betrachtet.

        **Von Hand:** q3 mit Taschenrechner, und q4. **Am Rechner:** q1 und q2. Rechnen Sie dort mit
        Logarithmen, sonst kann die Wachstumsfunktion überlaufen.
  - {id: q1, exercise: sample-size, points: 5, mode: function, settings: {growth: sauer}}
  - {id: q2, exercise: choose-model, points: 4, settings: {growth: euler, models: 4}}
  - id: q3
    exercise: rademacher-complexity
    points: 4
    settings: {points: 4, functions: 4, entries: integers}
  - id: q4
    points: 7
    written:
      en: |
        Classes $H_1, H_2, \dots$ are fixed before $N$ independent examples are drawn. For each $k$ and
        $\delta$, the VC inequality gives an $\Omega(N, H_k, \delta)$: with probability at least
        $1 - \delta$, the training error and the true error of every $h \in H_k$ differ by at most that.

        (a) In q2 you used the same $\delta$ for four classes, and then chose one. With which probability
        does the union bound guarantee the chosen bound?

        (b) Put $\Omega_k = \Omega(N, H_k, \delta_k)$ with $\delta_k = \delta/(k(k+1))$. Prove that with
        probability at least $1 - \delta$, the two errors differ by at most $\Omega_k$ for all $k$ and
        all $h \in H_k$ at once.

        (c) Let $j$ and $g \in H_j$ minimise $\mathrm{Err}_{\mathrm{in}}(g) + \Omega_j$. Prove that with
        probability at least $1 - \delta$, all $k$ and $h \in H_k$ satisfy
        $\mathrm{Err}_{\mathrm{out}}(g) \le \mathrm{Err}_{\mathrm{out}}(h) + 2\Omega_k$.
      de: |
        Die Klassen $H_1, H_2, \dots$ stehen fest, bevor $N$ unabhängige Beispiele gezogen werden. Zu
        jedem $k$ und $\delta$ liefert die VC-Ungleichung ein $\Omega(N, H_k, \delta)$: Mit
        Wahrscheinlichkeit mindestens $1 - \delta$ unterscheiden sich Trainingsfehler und wahrer Fehler
        jedes $h \in H_k$ höchstens um diesen Wert.

        (a) In q2 haben Sie für vier Klassen dasselbe $\delta$ benutzt und dann eine gewählt. Mit welcher
        Wahrscheinlichkeit garantiert die Vereinigungsschranke die gewählte Schranke?

        (b) Sei $\Omega_k = \Omega(N, H_k, \delta_k)$ mit $\delta_k = \delta/(k(k+1))$. Zeigen Sie: Mit
        Wahrscheinlichkeit mindestens $1 - \delta$ unterscheiden sich die beiden Fehler für alle $k$ und
        alle $h \in H_k$ zugleich höchstens um $\Omega_k$.

        (c) Nun seien $j$ und $g \in H_j$ so gewählt, dass $\mathrm{Err}_{\mathrm{in}}(g) + \Omega_j$
        minimal ist. Zeigen Sie: Mit Wahrscheinlichkeit mindestens $1 - \delta$ gilt
        $\mathrm{Err}_{\mathrm{out}}(g) \le \mathrm{Err}_{\mathrm{out}}(h) + 2\Omega_k$ für alle $k$ und
        $h \in H_k$.
    solution:
      en: |
        (a) The choice depends on the sample, so it may fall on any class whose bound fails. Each of the
        four fails with probability at most $\delta$. So the guarantee is $1 - 4\delta$.

        (b) The claim fails for $H_k$ with probability at most $\delta_k$. By the union bound, it fails
        for some $k$ with probability at most

        $$\sum_{k=1}^{\infty} \frac{\delta}{k(k+1)} = \delta \sum_{k=1}^{\infty} \left( \frac{1}{k} - \frac{1}{k+1} \right) = \delta.$$

        (c) Suppose that the event of (b) occurs, and let $h \in H_k$. By (b) for $g$, the choice of $g$,
        and (b) for $h$,

        $$\mathrm{Err}_{\mathrm{out}}(g) \le \mathrm{Err}_{\mathrm{in}}(g) + \Omega_j \le \mathrm{Err}_{\mathrm{in}}(h) + \Omega_k \le \mathrm{Err}_{\mathrm{out}}(h) + 2\Omega_k.$$
      de: |
        (a) Die Wahl hängt von der Lernmenge ab und kann auf jede Klasse fallen, deren Schranke verletzt
        ist. Für jede der vier geschieht das mit Wahrscheinlichkeit höchstens $\delta$. Garantiert ist
        also $1 - 4\delta$.

        (b) Für $H_k$ ist die Aussage mit Wahrscheinlichkeit höchstens $\delta_k$ verletzt. Nach der
        Vereinigungsschranke ist sie für irgendein $k$ verletzt mit Wahrscheinlichkeit höchstens

        $$\sum_{k=1}^{\infty} \frac{\delta}{k(k+1)} = \delta \sum_{k=1}^{\infty} \left( \frac{1}{k} - \frac{1}{k+1} \right) = \delta.$$

        (c) Das Ereignis aus (b) trete ein, und es sei $h \in H_k$. Aus (b) für $g$, der Wahl von $g$ und
        (b) für $h$ folgt

        $$\mathrm{Err}_{\mathrm{out}}(g) \le \mathrm{Err}_{\mathrm{in}}(g) + \Omega_j \le \mathrm{Err}_{\mathrm{in}}(h) + \Omega_k \le \mathrm{Err}_{\mathrm{out}}(h) + 2\Omega_k.$$
    rubric:
      - id: four
        points: 2
        text:
          en: (a) Finds $1 - 4\delta$, and says why all four bounds must hold
          de: (a) Findet $1 - 4\delta$ und begründet, warum alle vier Schranken gelten müssen
      - id: union
        points: 1
        text:
          en: (b) Applies the union bound over the classes
          de: (b) Wendet die Vereinigungsschranke über die Klassen an
      - id: series
        points: 1
        text:
          en: (b) Shows that the $\delta_k$ add up to $\delta$
          de: (b) Zeigt, dass die $\delta_k$ die Summe $\delta$ haben
      - id: choice
        points: 1
        text:
          en: (c) Uses the choice of $g$ to pass from $g$ to $h$
          de: (c) Nutzt die Wahl von $g$, um von $g$ zu $h$ zu kommen
      - id: chain
        points: 2
        text:
          en: (c) Uses (b) for both $g$ and $h$, and completes the chain
          de: (c) Nutzt (b) für $g$ und für $h$ und schließt die Kette
