title: The union bound
draw: {M: {from: 3, to: 40}, p: {from: 0.001, to: 0.02, step: 0.001}}
ask: Each of << M >> events has probability << p >>. Bound the probability that one occurs.
number: M p
