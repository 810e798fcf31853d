title:
  en: Learning without a perfect hypothesis
  de: Lernen ohne perfekte Hypothese
# due: 2027-02-26 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        A training error is only an estimate, and the least of many is too low on average. You measure
        by how much, and see that without any assumption a sample says nothing about other points.

        **By hand:** q2 to q5, with a calculator. **On the computer:** q1.
      de: |
        Ein Trainingsfehler ist nur eine Schätzung, und der kleinste von vielen ist im Mittel zu
        niedrig. Sie messen, um wie viel, und sehen, dass Beispiele ohne jede Annahme nichts über andere
        Punkte verraten.

        **Von Hand:** q2 bis q5, mit Taschenrechner. **Am Rechner:** q1.
  - id: q1
    points: 3
    title: {en: "How tight is Hoeffding's inequality?", de: "Wie scharf ist die Hoeffding-Ungleichung?"}
    draw:
      N: {from: 40, to: 70}
      p: {from: 0.2, to: 0.32, step: 0.01}
      k: {from: 5, to: 12}
    let: {t: p - k/N}
    where: 0.1 <= t <= 0.18
    ask:
      en: |
        A fixed hypothesis has the true error $p = << p >>$. We test it on $N = << N >>$ independent
        examples, and ask how likely it is to make at most $<< k >>$ errors.
      de: |
        Eine feste Hypothese hat den wahren Fehler $p = << p >>$. Wir testen sie auf $N = << N >>$
        unabhängigen Beispielen und fragen, wie wahrscheinlich sie höchstens $<< k >>$ Fehler macht.
    parts:
      - ask:
          en: Compute this probability.
          de: Berechnen Sie diese Wahrscheinlichkeit.
        points: 2
        number: sum(C(N, i) p^i (1 - p)^(N - i), i, 0, k)
        mistakes:
          - number: sum(C(N, i) p^i (1 - p)^(N - i), i, 0, k - 1)
            feedback:
              en: Exactly $<< k >>$ errors count too.
              de: Auch genau $<< k >>$ Fehler zählen mit.
        solution:
          en: The number of errors is binomial, so it is $\sum_{i=0}^{<< k >>} \binom{N}{i} p^i (1-p)^{N-i}$.
          de: Die Fehlerzahl ist binomialverteilt, also ist es $\sum_{i=0}^{<< k >>} \binom{N}{i} p^i (1-p)^{N-i}$.
      - ask:
          en: |
            By Hoeffding's inequality, the share of errors is at most $p - t$ with probability at most
            $e^{-2t^2 N}$, for every $t > 0$. What is the best bound that this gives here?
          de: |
            Nach der Hoeffding-Ungleichung ist der Fehleranteil für jedes $t > 0$ mit
            Wahrscheinlichkeit höchstens $e^{-2t^2 N}$ kleiner oder gleich $p - t$. Welches ist die
            beste Schranke, die das hier liefert?
        number: exp(-2 t^2 N)
        mistakes:
          - number: 2 exp(-2 t^2 N)
            feedback:
              en: Only a deviation to one side is asked for.
              de: Gefragt ist nur die Abweichung nach einer Seite.
        solution:
          en: Take $t = p - << k >>/N \approx << t | sig(5) >>$. The bound is far above (a), but needs only $t$ and $N$.
          de: Wir wählen $t = p - << k >>/N \approx << t | sig(5) >>$. Die Schranke liegt weit über (a), braucht aber nur $t$ und $N$.
  - {id: q2, exercise: coins-and-bins, points: 4, settings: {flips: 4}}
  - {id: q3, exercise: finite-class-bound, points: 3, settings: {case: agnostic, unknown: epsilon}}
  - {id: q4, exercise: no-free-lunch, points: 4, settings: {points: 12, neighbours: 1}}
  - id: q5
    points: 6
    written:
      en: |
        Write $\mathrm{Err}_{\mathrm{in}}$ for the training error and $\mathrm{Err}_{\mathrm{out}}$ for
        the true error. Let $g$ have the least training error in a class $H$ of $M$ hypotheses.

        (a) Suppose that $|\mathrm{Err}_{\mathrm{in}}(h) - \mathrm{Err}_{\mathrm{out}}(h)| \le \alpha$
        for all $h \in H$. Prove that
        $\mathrm{Err}_{\mathrm{out}}(g) \le \min_{h \in H} \mathrm{Err}_{\mathrm{out}}(h) + 2\alpha$.

        (b) Derive a number $N$ of independent examples with which, with probability at least
        $1 - \delta$, the true error of $g$ is within $\varepsilon$ of the best in $H$.

        (c) Someone argues: "In the end I use only $g$. So I may take the class $\{g\}$, and $M = 1$."
        What is wrong? How could they get a valid bound with $M = 1$?
      de: |
        Wir schreiben $\mathrm{Err}_{\mathrm{in}}$ für den Trainingsfehler und
        $\mathrm{Err}_{\mathrm{out}}$ für den wahren Fehler. In einer Klasse $H$ von $M$ Hypothesen habe
        $g$ den kleinsten Trainingsfehler.

        (a) Es gelte $|\mathrm{Err}_{\mathrm{in}}(h) - \mathrm{Err}_{\mathrm{out}}(h)| \le \alpha$ für
        alle $h \in H$. Zeigen Sie
        $\mathrm{Err}_{\mathrm{out}}(g) \le \min_{h \in H} \mathrm{Err}_{\mathrm{out}}(h) + 2\alpha$.

        (b) Leiten Sie eine Anzahl $N$ unabhängiger Beispiele her, bei der der wahre Fehler von $g$ mit
        Wahrscheinlichkeit mindestens $1 - \delta$ höchstens $\varepsilon$ über dem besten in $H$ liegt.

        (c) Jemand argumentiert: „Am Ende benutze ich nur $g$. Also darf ich die Klasse $\{g\}$ und
        $M = 1$ nehmen.“ Was ist daran falsch? Wie käme man zu einer gültigen Schranke mit $M = 1$?
    solution:
      en: |
        (a) Let $h^*$ have the least true error in $H$. By the assumption, the choice of $g$, and the
        assumption again,

        $$\mathrm{Err}_{\mathrm{out}}(g) \le \mathrm{Err}_{\mathrm{in}}(g) + \alpha \le \mathrm{Err}_{\mathrm{in}}(h^*) + \alpha \le \mathrm{Err}_{\mathrm{out}}(h^*) + 2\alpha.$$

        (b) Take $\alpha = \varepsilon/2$. By Hoeffding's inequality and the union bound, the assumption
        of (a) fails with probability at most $2M e^{-2\alpha^2 N} = 2M e^{-\varepsilon^2 N/2}$. This is
        at most $\delta$ for $N \ge 2 \ln(2M/\delta)/\varepsilon^2$.

        (c) Hoeffding's inequality needs a hypothesis that is fixed before the examples are drawn. But
        $g$ was chosen for its few errors on them, like the best coin in q2. On new, independent test
        examples $g$ is fixed, so for its error on those the bound with $M = 1$ holds.
      de: |
        (a) Sei $h^*$ eine Hypothese in $H$ mit kleinstem wahren Fehler. Aus der Annahme, der Wahl von
        $g$ und nochmals der Annahme folgt

        $$\mathrm{Err}_{\mathrm{out}}(g) \le \mathrm{Err}_{\mathrm{in}}(g) + \alpha \le \mathrm{Err}_{\mathrm{in}}(h^*) + \alpha \le \mathrm{Err}_{\mathrm{out}}(h^*) + 2\alpha.$$

        (b) Wir setzen $\alpha = \varepsilon/2$. Nach der Hoeffding-Ungleichung und der Vereinigungsschranke ist
        die Annahme aus (a) mit Wahrscheinlichkeit höchstens
        $2M e^{-2\alpha^2 N} = 2M e^{-\varepsilon^2 N/2}$ verletzt. Das ist für
        $N \ge 2 \ln(2M/\delta)/\varepsilon^2$ höchstens $\delta$.

        (c) Die Hoeffding-Ungleichung verlangt eine Hypothese, die feststeht, bevor die Beispiele
        gezogen werden. Aber $g$ wurde wegen seiner wenigen Fehler auf ihnen gewählt, wie die beste
        Münze in q2. Für neue, unabhängige Testbeispiele steht $g$ fest; für seinen Fehler auf diesen
        gilt die Schranke mit $M = 1$.
    rubric:
      - id: chain
        points: 2
        text:
          en: (a) Compares $g$ with the best hypothesis by way of their training errors
          de: (a) Vergleicht $g$ über die Trainingsfehler mit der besten Hypothese
      - id: union
        points: 1
        text:
          en: (b) Applies Hoeffding's inequality and the union bound
          de: (b) Wendet Hoeffding-Ungleichung und Vereinigungsschranke an
      - id: size
        points: 1
        text:
          en: (b) Solves for $N$, with $\alpha = \varepsilon/2$
          de: (b) Löst mit $\alpha = \varepsilon/2$ nach $N$ auf
      - id: depends
        points: 1
        text:
          en: (c) Says that $g$ depends on the sample
          de: (c) Erkennt, dass $g$ von den Beispielen abhängt
      - id: test
        points: 1
        text:
          en: (c) Proposes independent test examples
          de: (c) Schlägt unabhängige Testbeispiele vor
