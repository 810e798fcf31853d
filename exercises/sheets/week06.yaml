title:
  en: PAC learning
  de: PAC-Lernen
# due: 2027-02-19 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        So far a hypothesis only had to fit the sample. What counts is its error on new points. Here
        the target belongs to the class, and you ask how many examples make a consistent learner
        probably approximately correct (PAC).

        **By hand:** q1, q2, q4 and q5, with a calculator. **On the computer:** q3.
      de: |
        Bisher musste eine Hypothese nur zur Trainingsmenge passen. Entscheidend ist aber ihr Fehler
        auf neuen Punkten. Hier liegt die Zielfunktion in der Klasse, und Sie fragen, ab wie vielen
        Beispielen ein konsistentes Lernverfahren wahrscheinlich annähernd korrekt (PAC) ist.

        **Von Hand:** q1, q2, q4 und q5, mit Taschenrechner. **Am Rechner:** q3.
  - {id: q1, exercise: true-error, points: 3, settings: {hypothesis: halfplane, law: uniform}}
  - id: q2
    exercise: consistent-learner
    points: 3
    settings: {family: rectangles, dimension: 2, examples: 16}
  - id: q3
    exercise: consistent-learner
    points: 4
    mode: function
    settings: {family: conjunctions, variables: 7, examples: 16}
  - {id: q4, exercise: finite-class-bound, points: 3, settings: {case: realisable, unknown: n}}
  - id: q5
    points: 7
    written:
      en: |
        The ray $h_a$ labels $x \in \mathbb{R}$ with $+1$ if $x \ge a$, and with $-1$ otherwise. The
        target is an unknown ray $h_t$. A learner gets $N$ independent examples from a distribution $P$
        with a density. It returns $h_a$, where $a$ is the smallest positive example, or $a = \infty$
        if there is none. Let $0 < \varepsilon, \delta < 1$.

        (a) On which points does $h_a$ differ from the target?

        (b) Prove that its true error exceeds $\varepsilon$ with probability at most
        $(1 - \varepsilon)^N$.

        (c) Deduce a sample size from which on this probability is at most $\delta$, whatever $P$ and
        $t$ are. Why does the bound of q4 not give one?
      de: |
        Der Strahl $h_a$ gibt $x \in \mathbb{R}$ das Label $+1$, falls $x \ge a$ gilt, und sonst $-1$.
        Die Zielfunktion ist ein unbekannter Strahl $h_t$. Ein Lernverfahren erhält $N$ unabhängige Beispiele
        aus einer Verteilung $P$ mit Dichte. Es gibt $h_a$ aus, wobei $a$ das kleinste positive
        Beispiel ist, oder $a = \infty$, falls es keines gibt. Es sei $0 < \varepsilon, \delta < 1$.

        (a) Auf welchen Punkten weicht $h_a$ von der Zielfunktion ab?

        (b) Zeigen Sie, dass der wahre Fehler von $h_a$ mit Wahrscheinlichkeit höchstens $(1 - \varepsilon)^N$
        größer als $\varepsilon$ ist.

        (c) Folgern Sie, ab welchem $N$ diese Wahrscheinlichkeit für alle $P$ und $t$ höchstens
        $\delta$ ist. Warum liefert die Schranke aus q4 kein solches $N$?
    solution:
      en: |
        (a) Every positive example is at least $t$, so $a \ge t$. The two differ exactly on $[t, a)$.

        (b) If $P([t, \infty)) \le \varepsilon$, the error never exceeds $\varepsilon$. Otherwise there
        is a $b$ with $P([t, b]) = \varepsilon$, because $P([t, b])$ is continuous in $b$ and starts at
        $0$. If some example falls into $[t, b]$, it is positive. Then $a \le b$, and the error is
        $P([t, a)) \le \varepsilon$. So a larger error needs all $N$ examples to miss $[t, b]$. As they
        are independent, this has probability $(1 - \varepsilon)^N$.

        (c) We have $(1 - \varepsilon)^N \le e^{-\varepsilon N}$, which is at most $\delta$ for
        $N \ge \ln(1/\delta)/\varepsilon$. The bound of q4 sums over all hypotheses, and there are
        infinitely many rays.
      de: |
        (a) Jedes positive Beispiel ist mindestens $t$, also gilt $a \ge t$. Die beiden unterscheiden
        sich genau auf $[t, a)$.

        (b) Ist $P([t, \infty)) \le \varepsilon$, so ist der Fehler nie größer als $\varepsilon$. Sonst
        gibt es ein $b$ mit $P([t, b]) = \varepsilon$, denn $P([t, b])$ ist stetig in $b$ und beginnt
        bei $0$. Fällt ein Beispiel in $[t, b]$, so ist es positiv. Dann gilt $a \le b$, und der Fehler
        ist $P([t, a)) \le \varepsilon$. Für einen größeren Fehler müssen also alle $N$ Beispiele
        $[t, b]$ verfehlen. Wegen der Unabhängigkeit hat das die Wahrscheinlichkeit
        $(1 - \varepsilon)^N$.

        (c) Es gilt $(1 - \varepsilon)^N \le e^{-\varepsilon N}$, und das ist für
        $N \ge \ln(1/\delta)/\varepsilon$ höchstens $\delta$. Die Schranke aus q4 summiert über alle
        Hypothesen, und es gibt unendlich viele Strahlen.
    rubric:
      - id: region
        points: 1
        text:
          en: (a) Finds the interval from $t$ to $a$
          de: (a) Findet das Intervall von $t$ bis $a$
      - id: strip
        points: 2
        text:
          en: (b) Fixes an interval of probability $\varepsilon$ that does not depend on the sample
          de: (b) Wählt unabhängig von den Beispielen ein Intervall der Wahrscheinlichkeit $\varepsilon$
      - id: miss
        points: 2
        text:
          en: (b) Shows that a large error needs all examples to miss it, and uses independence
          de: (b) Zeigt, dass bei großem Fehler alle Beispiele es verfehlen, und nutzt die Unabhängigkeit
      - id: size
        points: 1
        text:
          en: (c) Derives a sample size
          de: (c) Leitet ein $N$ her
      - id: infinite
        points: 1
        text:
          en: (c) Says that the class is infinite
          de: (c) Erkennt, dass die Klasse unendlich ist
      - id: light
        points: -0.5
        text:
          en: (b) Overlooks that the positive points may have a probability below $\varepsilon$
          de: (b) Übersieht, dass die positiven Punkte eine Wahrscheinlichkeit unter $\varepsilon$ haben können
