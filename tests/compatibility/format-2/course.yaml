format: 1
id: theory
title: Learning theory
timezone: Europe/Berlin
late: {grace_minutes: 0, penalty_per_day: 10%}
admission: 50%
limits: {seconds: 30}
seed: fixed-for-tests
