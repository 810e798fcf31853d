# A sample. Its written questions and their solutions are public, so replace them for a real exam.
title:
  en: Sample exam
  de: Probeklausur
exam: true
duration: 90
# due: 2027-04-16 23:59    # its day goes on the cover
questions:
  - text:
      en: |
        Everything is done **by hand**. You may use a calculator that cannot be programmed, and nothing
        else. Half of the points are enough to pass.
      de: |
        Alles wird **von Hand** gelöst. Erlaubt ist nur ein nicht programmierbarer Taschenrechner. Zum
        Bestehen genügt die Hälfte der Punkte.
  - {id: q1, exercise: perceptron-run, points: 6, settings: {dimension: 2, size: 4, updates: 4}}
  - {id: q2, exercise: maximum-margin, points: 8, settings: {size: 6, support: 3}}
  - {id: q3, exercise: clause-cases, points: 8, settings: {variables: 3, cases: 5}}
  - {id: q4, exercise: true-error, points: 6, settings: {hypothesis: rectangle, law: uniform}}
  - id: q5
    points: 8
    title: {en: Learning conjunctions, de: Konjunktionen lernen}
    draw:
      n: {from: 5, to: 20}
      eps: [0.02, 0.04, 0.05, 0.08, 0.1]
      delta: [0.01, 0.02, 0.05]
    tolerance: 0
    ask:
      en: |
        A conjunction over $<< n >>$ Boolean variables contains each variable plain, negated or not at
        all. The empty conjunction counts too. The target is one of them, and a learner returns a
        conjunction that fits $N$ independent examples.
      de: |
        Eine Konjunktion über $<< n >>$ booleschen Variablen enthält jede Variable positiv, negiert oder
        gar nicht. Auch die leere Konjunktion zählt. Die Zielfunktion ist eine von ihnen, und ein Lernverfahren
        gibt eine Konjunktion aus, die zu $N$ unabhängigen Beispielen passt.
    parts:
      - ask: {en: "How many conjunctions are there?", de: "Wie viele Konjunktionen gibt es?"}
        points: 2
        number: 3^n
        name: M
        solution:
          en: There are three choices for each variable, so $M = 3^{<< n >>}$.
          de: Für jede Variable gibt es drei Möglichkeiten, also ist $M = 3^{<< n >>}$.
      - ask:
          en: Which is the least whole upper bound on their VC dimension that follows from this number alone?
          de: Welches ist die kleinste ganzzahlige obere Schranke für ihre VC-Dimension, die allein aus dieser Anzahl folgt?
        points: 2
        number: floor(log2(3^n))
        solution:
          en: Shattering $d$ points takes $2^d$ hypotheses, so $d \le \lfloor \log_2 M \rfloor$.
          de: Alle Dichotomien auf $d$ Punkten erfordern $2^d$ Hypothesen, also ist $d \le \lfloor \log_2 M \rfloor$.
      - ask:
          en: |
            A fixed hypothesis with a true error above $\varepsilon$ fits all examples with probability
            at most $e^{-\varepsilon N}$. From which $N$ on does the union bound over all conjunctions
            guarantee a true error of at most $<< eps >>$ with probability at least $<< 1 - delta >>$?
          de: |
            Eine feste Hypothese mit wahrem Fehler über $\varepsilon$ passt mit Wahrscheinlichkeit
            höchstens $e^{-\varepsilon N}$ zu allen Beispielen. Ab welchem $N$ garantiert die Vereinigungsschranke
            über alle Konjunktionen mit Wahrscheinlichkeit mindestens $<< 1 - delta >>$ einen wahren
            Fehler von höchstens $<< eps >>$?
        points: 4
        number: ceil(ln(M/delta) / eps)
        solution:
          en: We need $M e^{-\varepsilon N} \le << delta >>$, that is, $N \ge \ln(M / << delta >>) / << eps >>$.
          de: Wir brauchen $M e^{-\varepsilon N} \le << delta >>$, also $N \ge \ln(M / << delta >>) / << eps >>$.
  - {id: q6, exercise: shatter-your-points, points: 8, settings: {family: rectangles, proof: true}}
  - id: q7
    points: 16
    written:
      en: |
        For $k \ge 1$, a hypothesis in $H_k$ is a union of at most $k$ closed intervals of the real line.
        It labels the points of this union with $+1$, and all others with $-1$.

        **(a)** (8 points) Determine the VC dimension of $H_k$, and prove both bounds.

        **(b)** (4 points) Is the growth function of $H_k$ bounded by a polynomial in $N$? What follows for the bound
        $4\, m_{H_k}(2N)\, e^{-\varepsilon^2 N/8}$ as $N$ grows, for fixed $k$ and $\varepsilon > 0$?

        **(c)** (4 points) A learner takes the least $k$ for which a hypothesis in $H_k$ fits its sample, and returns
        that hypothesis. May it claim the bound of (b) for this $k$? Give a reason, and say what the VC
        inequality gives for the union of all $H_k$.
      de: |
        Für $k \ge 1$ ist eine Hypothese in $H_k$ eine Vereinigung von höchstens $k$ abgeschlossenen
        Intervallen der reellen Achse. Sie gibt deren Punkten das Label $+1$ und allen anderen $-1$.

        **(a)** (8 Punkte) Bestimmen Sie die VC-Dimension von $H_k$, und beweisen Sie beide Schranken.

        **(b)** (4 Punkte) Ist die Wachstumsfunktion von $H_k$ durch ein Polynom in $N$ beschränkt? Was folgt für die
        Schranke $4\, m_{H_k}(2N)\, e^{-\varepsilon^2 N/8}$ bei wachsendem $N$, wenn $k$ und
        $\varepsilon > 0$ fest sind?

        **(c)** (4 Punkte) Ein Lernverfahren wählt das kleinste $k$, für das eine Hypothese in $H_k$ zu seiner Lernmenge passt,
        und gibt diese aus. Darf es die Schranke aus (b) für dieses $k$ beanspruchen? Begründen Sie das,
        und geben Sie an, was die VC-Ungleichung für die Vereinigung aller $H_k$ liefert.
    solution:
      en: |
        (a) It is $2k$. Take any $2k$ distinct points with any labels. The positive ones form blocks of
        consecutive points, with a negative point between any two blocks. So $b$ blocks need at least
        $2b - 1$ points, and $b \le k$. One interval for each block gives the labelling.

        Now take any $2k + 1$ points, and label them $+1, -1, +1, \dots, +1$ from left to right. Two of
        the $k + 1$ positive points would have to share an interval, which then holds a negative point
        between them. So no $2k + 1$ points are shattered.

        (b) Yes: by Sauer's lemma, $m_{H_k}(N) \le \sum_{i=0}^{2k} \binom{N}{i} \le N^{2k} + 1$. The
        exponential factor falls faster than any polynomial grows, so the bound tends to $0$.

        (c) No. The inequality is for a class that is fixed before the sample is drawn, but $k$ depends
        on the sample. The union of all $H_k$ is fixed, but shatters every finite set. Its bound
        $4 \cdot 4^N e^{-\varepsilon^2 N/8}$ exceeds $1$ for $\varepsilon \le 1$, and so says nothing.
      de: |
        (a) Sie ist $2k$. Gegeben seien $2k$ verschiedene Punkte mit beliebigen Labels. Die positiven
        bilden Blöcke aufeinanderfolgender Punkte, und zwischen je zwei Blöcken liegt ein negativer. Für
        $b$ Blöcke braucht man also mindestens $2b - 1$ Punkte, daher ist $b \le k$. Ein Intervall je
        Block erzeugt die Dichotomie.

        Beliebigen $2k + 1$ Punkten geben wir von links nach rechts die Labels $+1, -1, +1, \dots, +1$.
        Zwei der $k + 1$ positiven Punkte müssten im selben Intervall liegen, das dann auch einen
        negativen Punkt zwischen ihnen enthält. Diese Dichotomie fehlt also.

        (b) Ja: Nach dem Lemma von Sauer ist $m_{H_k}(N) \le \sum_{i=0}^{2k} \binom{N}{i} \le N^{2k} + 1$.
        Der Exponentialfaktor fällt schneller, als jedes Polynom wächst, also geht die Schranke gegen $0$.

        (c) Nein. Die Ungleichung gilt für eine Klasse, die vor dem Ziehen der Lernmenge feststeht, aber
        $k$ hängt von der Lernmenge ab. Die Vereinigung aller $H_k$ steht fest, erzeugt aber auf jeder
        endlichen Menge alle Dichotomien. Ihre Schranke $4 \cdot 4^N e^{-\varepsilon^2 N/8}$ ist für
        $\varepsilon \le 1$ größer als $1$ und sagt daher nichts aus.
    rubric:
      - id: value
        points: 1
        text:
          en: (a) States $2k$
          de: (a) Nennt $2k$
      - id: lower
        points: 3
        text:
          en: (a) Produces every labelling of $2k$ points
          de: (a) Erzeugt jede Dichotomie auf $2k$ Punkten
      - id: alternating
        points: 2
        text:
          en: (a) Names an impossible labelling of any $2k + 1$ points
          de: (a) Nennt für beliebige $2k + 1$ Punkte eine unmögliche Dichotomie
      - id: impossible
        points: 2
        text:
          en: (a) Proves that it is impossible
          de: (a) Beweist, dass sie unmöglich ist
      - id: polynomial
        points: 2
        text:
          en: (b) Bounds the growth function by a polynomial, with a reason
          de: (b) Beschränkt die Wachstumsfunktion mit Begründung durch ein Polynom
      - id: limit
        points: 2
        text:
          en: (b) Concludes that the bound tends to $0$
          de: (b) Folgert, dass die Schranke gegen $0$ geht
      - id: depends
        points: 2
        text:
          en: (c) Says no, because $k$ depends on the sample
          de: (c) Verneint, weil $k$ von der Lernmenge abhängt
      - id: union
        points: 2
        text:
          en: (c) Shows that the bound for the union says nothing
          de: (c) Zeigt, dass die Schranke für die Vereinigung nichts aussagt
