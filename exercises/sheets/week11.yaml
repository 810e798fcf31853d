title:
  en: The VC inequality
  de: Die VC-Ungleichung
# due: 2027-03-26 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        The proof replaces the true error by the error on a second sample. Then only the dichotomies on
        $2N$ points matter, and the union bound over them is finite. You compute both steps, and put
        the proof together.

        **By hand:** q3 and q4. **On the computer:** q1 and q2, which need binomial and hypergeometric
        probabilities.
      de: |
        Der Beweis ersetzt den wahren Fehler durch den Fehler auf einer zweiten Lernmenge. Dann zählen
        nur noch die Dichotomien auf $2N$ Punkten, und die Vereinigungsschranke über sie ist endlich. Sie rechnen
        beide Schritte nach und setzen den Beweis zusammen.

        **Von Hand:** q3 und q4. **Am Rechner:** q1 und q2; dort brauchen Sie die Binomialverteilung
        und die hypergeometrische Verteilung.
  - id: q1
    points: 5
    title: {en: The ghost sample, de: Die Geisterstichprobe}
    draw:
      N: {from: 30, to: 90}
      eps: {from: 0.18, to: 0.32, step: 0.01}
    let:
      low: N (1/2 - eps)
      gap: N eps / 2
    # The lemma gives P(B) <= 2 P(A), and no count lies on an event's edge.
    where: [2 ln(4) <= eps^2 N <= 4, low != floor(low), gap != floor(gap)]
    ask:
      en: |
        A class has a single hypothesis, with the true error $1/2$. Its errors on two
        independent samples of $N = << N >>$ points each are $\mathrm{Err}_{\mathrm{in}}$ and
        $\mathrm{Err}'_{\mathrm{in}}$. For $\varepsilon = << eps >>$, consider two events:

        - $B$: $|\mathrm{Err}_{\mathrm{in}} - 1/2| > \varepsilon$.
        - $A$: $|\mathrm{Err}_{\mathrm{in}} - \mathrm{Err}'_{\mathrm{in}}| > \varepsilon/2$.

        The first step of the proof says that $(1 - 2e^{-\varepsilon^2 N/2})\, P(B) \le P(A)$.
      de: |
        Eine Klasse hat nur eine Hypothese, mit dem wahren Fehler $1/2$. Ihre Fehler auf zwei
        unabhängigen Lernmengen von je $N = << N >>$ Punkten sind $\mathrm{Err}_{\mathrm{in}}$ und
        $\mathrm{Err}'_{\mathrm{in}}$. Für $\varepsilon = << eps >>$ betrachten wir zwei Ereignisse:

        - $B$: $|\mathrm{Err}_{\mathrm{in}} - 1/2| > \varepsilon$.
        - $A$: $|\mathrm{Err}_{\mathrm{in}} - \mathrm{Err}'_{\mathrm{in}}| > \varepsilon/2$.

        Der erste Beweisschritt besagt $(1 - 2e^{-\varepsilon^2 N/2})\, P(B) \le P(A)$.
    parts:
      - ask: {en: Compute $P(B)$., de: Berechnen Sie $P(B)$.}
        points: 2
        number: 2 sum(C(N, i), i, 0, floor(low)) / 2^N
        solution:
          en: |
            The number of errors is $i$ with probability $b_i = \binom{N}{i} 2^{-N}$. Add these up for
            $i < << low >>$ and for $i > << N - low >>$.
          de: |
            Die Fehlerzahl ist $i$ mit Wahrscheinlichkeit $b_i = \binom{N}{i} 2^{-N}$. Wir
            summieren über $i < << low >>$ und über $i > << N - low >>$.
      - ask: {en: Compute $P(A)$., de: Berechnen Sie $P(A)$.}
        points: 2
        # The errors on one sample and the hits on the other add up to a binomial count of 2N.
        number: 1 - sum(C(2N, i), i, N - floor(gap), N + floor(gap)) / 4^N
        name: PA
        solution:
          en: The samples are independent. Add up $b_i b_j$ over all pairs with $|i - j| > << gap >>$.
          de: Die Lernmengen sind unabhängig. Wir summieren $b_i b_j$ über alle Paare mit $|i - j| > << gap >>$.
      - ask:
          en: Which upper bound on $P(B)$ does the first step give from your $P(A)$?
          de: Welche obere Schranke für $P(B)$ liefert der erste Beweisschritt aus Ihrem $P(A)$?
        number: PA / (1 - 2 exp(-eps^2 N / 2))
        solution:
          en: |
            Divide by $1 - 2e^{-\varepsilon^2 N/2}$, which is at least $1/2$ here. The bound is far above
            $P(B)$. That is the price for an event that depends on only $2N$ points.
          de: |
            Wir teilen durch $1 - 2e^{-\varepsilon^2 N/2}$, was hier mindestens $1/2$ ist. Die Schranke
            liegt weit über $P(B)$. Das ist der Preis für ein Ereignis, das nur von $2N$ Punkten abhängt.
  - {id: q2, exercise: split-deviation, points: 5, settings: {max_n: 120}}
  - {id: q3, exercise: vc-proof, points: 4, settings: {false_steps: 7}}
  - id: q4
    points: 6
    written:
      en: |
        Points are drawn uniformly from $[0, 1]$, and every point has the true label $+1$. The class $H$
        holds all hypotheses that label finitely many points with $+1$ and the rest with $-1$. Let
        $0 < \varepsilon < 1$.

        (a) Show that for every sample, some hypothesis in $H$ has training error $0$ and true error $1$.

        (b) Determine $m_H$. Why does (a) not contradict the bound
        $4\, m_H(2N)\, e^{-\varepsilon^2 N/8}$ of the VC inequality?

        (c) Someone objects: "Each single $h \in H$ deviates by more than $\varepsilon$ with
        probability $0$. So by the union bound, some $h \in H$ does so with probability $0$." Which of
        the two sentences is true, and what is wrong with the other?
      de: |
        Punkte werden gleichverteilt aus $[0, 1]$ gezogen, und jeder hat das wahre Label $+1$. Die Klasse
        $H$ enthält alle Hypothesen, die endlich vielen Punkten das Label $+1$ geben und den übrigen
        $-1$. Es sei $0 < \varepsilon < 1$.

        (a) Zeigen Sie, dass es zu jeder Lernmenge eine Hypothese in $H$ mit Trainingsfehler $0$ und
        wahrem Fehler $1$ gibt.

        (b) Bestimmen Sie $m_H$. Warum widerspricht (a) nicht der Schranke
        $4\, m_H(2N)\, e^{-\varepsilon^2 N/8}$ aus der VC-Ungleichung?

        (c) Jemand wendet ein: „Jedes einzelne $h \in H$ weicht mit Wahrscheinlichkeit $0$ um mehr als
        $\varepsilon$ ab. Nach der Vereinigungsschranke hat also auch das Ereignis, dass irgendein $h \in H$ das
        tut, die Wahrscheinlichkeit $0$.“ Welcher der beiden Sätze stimmt, und was ist am anderen falsch?
    solution:
      en: |
        (a) Let $h$ label just the points of the sample with $+1$. It makes no error on them. It errs
        everywhere else, and a finite set has probability $0$. So its true error is $1$.

        (b) Every subset of $N$ points is finite, so $H$ produces all dichotomies: $m_H(N) = 2^N$. The
        bound is then $4 e^{N (\ln 4 - \varepsilon^2/8)} > 1$. It is true, and says nothing.

        (c) The first is true. A fixed $h$ has true error $1$. With probability $1$, the sample misses
        its finitely many positive points, and then its training error is $1$ too. The second is false,
        as (a) shows. The union bound holds for countably many events, but $H$ is uncountable. This is
        why the proof first passes to the finitely many dichotomies on $2N$ points.
      de: |
        (a) Die Hypothese $h$ gebe genau den Punkten der Lernmenge das Label $+1$. Auf ihnen macht sie
        keinen Fehler. Überall sonst irrt sie, und eine endliche Menge hat die Wahrscheinlichkeit $0$.
        Ihr wahrer Fehler ist also $1$.

        (b) Jede Teilmenge von $N$ Punkten ist endlich, also erzeugt $H$ alle Dichotomien:
        $m_H(N) = 2^N$. Die Schranke ist dann $4 e^{N (\ln 4 - \varepsilon^2/8)} > 1$. Sie stimmt, sagt
        aber nichts aus.

        (c) Der erste stimmt. Ein festes $h$ hat den wahren Fehler $1$. Mit Wahrscheinlichkeit $1$
        verfehlt die Lernmenge seine endlich vielen positiven Punkte, und dann ist auch der
        Trainingsfehler $1$. Der zweite ist falsch, wie (a) zeigt. Die Vereinigungsschranke gilt für abzählbar
        viele Ereignisse, $H$ ist aber überabzählbar. Deshalb geht der Beweis zuerst zu den endlich
        vielen Dichotomien auf $2N$ Punkten über.
    rubric:
      - id: memorise
        points: 2
        text:
          en: (a) Gives the hypothesis, and justifies both errors
          de: (a) Gibt die Hypothese an und begründet beide Fehler
      - id: growth
        points: 1
        text:
          en: (b) Shows $m_H(N) = 2^N$
          de: (b) Zeigt $m_H(N) = 2^N$
      - id: vacuous
        points: 1
        text:
          en: (b) Shows that the bound exceeds $1$
          de: (b) Zeigt, dass die Schranke größer als $1$ ist
      - id: single
        points: 1
        text:
          en: (c) Justifies the first sentence
          de: (c) Begründet den ersten Satz
      - id: uncountable
        points: 1
        text:
          en: (c) Says that the union is uncountable
          de: (c) Erkennt, dass die Vereinigung überabzählbar ist
