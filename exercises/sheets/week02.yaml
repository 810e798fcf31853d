title:
  en: Margins and features
  de: Margin und Merkmale
# due: 2027-01-22 23:59    # in the time zone of course.yaml
questions:
  - text:
      en: |
        The wider the gap between the classes, the sooner the perceptron stops. You prove this, find
        the widest gap, and make one with new features where there is none.

        **By hand:** q2 to q5, with a calculator and squared paper. **On the computer:** q1.
      de: |
        Je breiter die Lücke zwischen den Klassen, desto früher hält das Perzeptron. Sie beweisen das,
        suchen die breiteste Lücke und schaffen mit neuen Merkmalen eine, wo keine ist.

        **Von Hand:** q2 bis q5, mit Taschenrechner und kariertem Papier. **Am Rechner:** q1.
  - id: q1
    exercise: perceptron-run
    points: 3
    mode: function
    settings: {dimension: 3, size: 6, updates: 8}
  - {id: q2, exercise: mistake-bound, points: 4, settings: {size: 6, updates: 6}}
  - {id: q3, exercise: maximum-margin, points: 4, settings: {size: 7, support: 3}}
  - {id: q4, exercise: feature-map, points: 3, settings: {features: circle, size: 12}}
  - id: q5
    points: 6
    written:
      en: |
        The perceptron starts at $w_0 = 0$. Whenever it meets an example with
        $y \langle w_t, x \rangle \le 0$, it updates to $w_{t+1} = w_t + yx$. Suppose that all examples
        have $\|x\| \le R$, and that a unit vector $w^*$ has $y \langle w^*, x \rangle \ge \gamma > 0$
        for all of them.

        (a) Prove that there are at most $(R/\gamma)^2$ updates. Follow $\langle w^*, w_t \rangle$ and
        $\|w_t\|^2$ from one update to the next.

        (b) Show that this bound cannot be improved: for every $d \ge 1$, give a sample in
        $\mathbb{R}^d$ and a $w^*$ with $(R/\gamma)^2 = d$, on which there are $d$ updates.
      de: |
        Das Perzeptron beginnt mit $w_0 = 0$. Trifft es auf ein Beispiel mit
        $y \langle w_t, x \rangle \le 0$, so setzt es $w_{t+1} = w_t + yx$. Für alle Beispiele gelte
        $\|x\| \le R$ und, mit einem festen Einheitsvektor $w^*$, auch
        $y \langle w^*, x \rangle \ge \gamma > 0$.

        (a) Zeigen Sie, dass es höchstens $(R/\gamma)^2$ Updates gibt. Verfolgen Sie dazu
        $\langle w^*, w_t \rangle$ und $\|w_t\|^2$ von einem Update zum nächsten.

        (b) Zeigen Sie, dass die Schranke scharf ist: Geben Sie für jedes $d \ge 1$ eine Trainingsmenge
        im $\mathbb{R}^d$ und ein $w^*$ mit $(R/\gamma)^2 = d$ an, bei der es $d$ Updates gibt.
    solution:
      en: |
        (a) An update on $(x, y)$ raises $\langle w^*, w_t \rangle$ by
        $y \langle w^*, x \rangle \ge \gamma$. So $\langle w^*, w_t \rangle \ge t\gamma$ after $t$
        updates. It happens only if $y \langle w_t, x \rangle \le 0$, so

        $$\|w_{t+1}\|^2 = \|w_t\|^2 + 2y \langle w_t, x \rangle + \|x\|^2 \le \|w_t\|^2 + R^2.$$

        Hence $\|w_t\|^2 \le tR^2$. By Cauchy–Schwarz,
        $t\gamma \le \langle w^*, w_t \rangle \le \|w_t\| \le \sqrt{t}\, R$, so $t \le (R/\gamma)^2$.

        (b) Take the unit vectors $e_1, \dots, e_d$, all labelled $+1$, and
        $w^* = (1, \dots, 1)/\sqrt{d}$. Then $R = 1$ and $\gamma = 1/\sqrt{d}$. When the perceptron
        first meets $e_i$, its weights are a sum of other unit vectors. Their inner product with $e_i$
        is $0$, so each of the $d$ points causes an update.
      de: |
        (a) Ein Update mit $(x, y)$ erhöht $\langle w^*, w_t \rangle$ um
        $y \langle w^*, x \rangle \ge \gamma$. Nach $t$ Updates ist also
        $\langle w^*, w_t \rangle \ge t\gamma$. Es findet nur bei $y \langle w_t, x \rangle \le 0$
        statt, daher gilt

        $$\|w_{t+1}\|^2 = \|w_t\|^2 + 2y \langle w_t, x \rangle + \|x\|^2 \le \|w_t\|^2 + R^2.$$

        Somit ist $\|w_t\|^2 \le tR^2$. Mit Cauchy–Schwarz folgt
        $t\gamma \le \langle w^*, w_t \rangle \le \|w_t\| \le \sqrt{t}\, R$, also $t \le (R/\gamma)^2$.

        (b) Wir nehmen die Einheitsvektoren $e_1, \dots, e_d$, alle mit Label $+1$, und
        $w^* = (1, \dots, 1)/\sqrt{d}$. Dann ist $R = 1$ und $\gamma = 1/\sqrt{d}$. Trifft das
        Perzeptron zum ersten Mal auf $e_i$, so sind seine Gewichte eine Summe anderer
        Einheitsvektoren. Ihr Skalarprodukt mit $e_i$ ist $0$, also löst jeder der $d$ Punkte ein
        Update aus.
    rubric:
      - id: progress
        points: 1
        text:
          en: (a) Shows $\langle w^*, w_t \rangle \ge t\gamma$
          de: (a) Zeigt $\langle w^*, w_t \rangle \ge t\gamma$
      - id: length
        points: 2
        text:
          en: (a) Shows $\|w_t\|^2 \le tR^2$, using the condition for an update
          de: (a) Zeigt $\|w_t\|^2 \le tR^2$ mit der Bedingung für ein Update
      - id: combine
        points: 1
        text:
          en: (a) Joins the two by Cauchy–Schwarz
          de: (a) Verbindet beides mit Cauchy–Schwarz
      - id: sample
        points: 1
        text:
          en: (b) Gives a sample and $w^*$ with $(R/\gamma)^2 = d$
          de: (b) Gibt eine Trainingsmenge und $w^*$ mit $(R/\gamma)^2 = d$ an
      - id: updates
        points: 1
        text:
          en: (b) Shows that there are $d$ updates
          de: (b) Zeigt, dass es $d$ Updates gibt
